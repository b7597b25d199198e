import type { HP_ShapeId, Result } from '@babylonjs/havok';
import { samplesAcross } from '../../../core/geometry/grid-mesh';
import { outerPoints } from '../../../core/geometry/outer-points';
import { facetPoints } from '../../../core/geometry/revolution';
import { scaleShape } from '../../../core/geometry/scale-shape';
import type { HeightField, ShapeDef } from '../../../core/geometry/shape';
import { NO_ROTATION, ZERO } from '../../../core/math/vectors';
import { notFitted } from '../../world/fitting';
import { type Havok, made, toQuaternion, toVector, withCopy } from './api';
import { CYLINDER_SIDES, FINE_RADIUS, THIN } from './tuning';

type Made = [Result, HP_ShapeId];

const hull = (havok: Havok, points: Float32Array): Made =>
  withCopy(havok, points, (address) => havok.HP_Shape_CreateConvexHull(address, points.length / 3));

/** Havok's rows run along z. */
function heightField(havok: Havok, field: HeightField): Made {
  const across = samplesAcross(field);
  const cell = field.size / (across - 1);
  const transposed = field.heights.map(
    (_, at) => field.heights[(at % across) * across + Math.floor(at / across)],
  );
  return withCopy(havok, transposed, (address) =>
    havok.HP_Shape_CreateHeightField(across, across, [cell, 1, cell], address),
  );
}

function create(havok: Havok, shape: ShapeDef): Made {
  switch (shape.type) {
    case 'box':
      if (Math.min(...shape.size) < THIN) return hull(havok, outerPoints(shape));
      return havok.HP_Shape_CreateBox(
        toVector(ZERO),
        toQuaternion(NO_ROTATION),
        toVector(shape.size),
      );
    case 'sphere':
      return havok.HP_Shape_CreateSphere(toVector(ZERO), shape.radius);
    case 'capsule': {
      const end = shape.height / 2 - shape.radius;
      return havok.HP_Shape_CreateCapsule([0, -end, 0], [0, end, 0], shape.radius);
    }
    case 'cylinder':
      return hull(havok, facetPoints(shape, CYLINDER_SIDES));
    case 'taperedCapsule':
    case 'taperedCylinder':
      return hull(havok, facetPoints(shape));
    case 'hull':
      return hull(havok, shape.points);
    case 'mesh': {
      const { positions, indices } = shape;
      return withCopy(havok, positions, (vertices) =>
        withCopy(havok, indices, (triangles) =>
          havok.HP_Shape_CreateMesh(vertices, positions.length / 3, triangles, indices.length / 3),
        ),
      );
    }
    case 'heightField':
      return heightField(havok, shape);
    case 'plane':
    case 'compound':
    case 'empty':
      throw notFitted(shape);
  }
}

/** How many times its size a shape is made. Shrinking it again leaves its edges as round as a box's. */
const enlargementOf = (shape: ShapeDef): number =>
  shape.type === 'cylinder' && Math.min(2 * shape.radius, shape.height) >= THIN
    ? Math.max(1, FINE_RADIUS / shape.radius)
    : 1;

/** Havok's shape for any but a compound or a plane, and the scale at which a container must hold it. The caller releases it. */
export interface Geometry {
  id: HP_ShapeId;
  scale: number;
}

export const createShape = (havok: Havok, shape: ShapeDef): HP_ShapeId =>
  made(havok, create(havok, shape), `a shape of the type "${shape.type}"`);

export function createGeometry(havok: Havok, shape: ShapeDef): Geometry {
  const by = enlargementOf(shape);
  return {
    id: createShape(havok, by > 1 ? scaleShape(shape, by) : shape),
    scale: 1 / by,
  };
}
