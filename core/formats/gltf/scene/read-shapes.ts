// Implicit shapes, at the scale of their nodes.
import type { Matrix4 } from 'three';
import type { ColliderShape } from '../../../document/schema';
import { MIN_EXTENT } from '../../../document/schema-values';
import { transformPoints } from '../../../geometry/meshes';
import { outerPoints } from '../../../geometry/outer-points';
import { type Vec3, vec3At } from '../../../math/vectors';
import { MAX_SHEET } from '../../../physics/collision-shape';
import { axisScales, isSameScale } from './node-tree';
import type { ShapeJson } from './physics-json';

type Solid = Exclude<ColliderShape, { type: 'model' | 'hull' | 'plane' }>;

const atLeastThin = (metres: number): number => Math.max(MIN_EXTENT, metres);

function round(
  type: 'capsule' | 'cylinder',
  json: ShapeJson['capsule'],
  [across, along]: Vec3,
): Solid {
  const [radiusTop, radiusBottom] = [json.radiusTop * across, json.radiusBottom * across];
  const shaft = atLeastThin(json.height * along);
  if (radiusTop !== radiusBottom)
    return {
      type: type === 'capsule' ? 'taperedCapsule' : 'taperedCylinder',
      radiusTop,
      radiusBottom,
      shaft,
    };
  const radius = atLeastThin(radiusTop);
  return { type, radius, height: type === 'capsule' ? shaft + 2 * radius : shaft };
}

function solidOf(json: ShapeJson, scales: Vec3): Solid | undefined {
  switch (json.type) {
    case 'box':
      return {
        type: 'box',
        size: vec3At(
          json.box.size.map((side, i) => atLeastThin(side * scales[i])),
          0,
        ),
      };
    case 'sphere':
      return { type: 'sphere', radius: atLeastThin(json.sphere.radius * scales[0]) };
    case 'capsule':
    case 'cylinder':
      return round(json.type, json[json.type], scales);
    default:
      return undefined;
  }
}

/** Whether a shape is still of its kind at these scales. */
export function keepsKind(type: string, [x, y, z]: Vec3): boolean {
  if (type === 'box' || type === 'plane') return true;
  return isSameScale(x, z) && (type === 'cylinder' || isSameScale(x, y));
}

/** Undefined for an unknown type. One that `scale` stretches out of its kind becomes a hull. */
export function readShape(json: ShapeJson, scale: Matrix4): ColliderShape | undefined {
  const signed = axisScales(scale);
  const scales = signed && vec3At(signed.map(Math.abs), 0);
  if (json.type === 'plane') {
    const { sizeX, sizeZ, doubleSided } = json.plane;
    const side = (metres: number | undefined, axis: number): number =>
      metres === undefined ? MAX_SHEET : atLeastThin(metres * (scales?.[axis] ?? 1));
    const size = (sizeX ?? sizeZ) && ([side(sizeX, 0), side(sizeZ, 2)] as const);
    return { type: 'plane', ...(size && { size }), ...(doubleSided && { doubleSided }) };
  }
  if (scales && keepsKind(json.type, scales)) return solidOf(json, scales);
  const unscaled = solidOf(json, [1, 1, 1]);
  return (
    unscaled && {
      type: 'hull',
      points: [...transformPoints(outerPoints(unscaled), scale.elements)],
    }
  );
}
