// What adapters need to know of a shape, for engines that work it out otherwise or not at all.
import { bulkOf, EMPTY_SIDE } from './bulk';
import { hullProperties } from './hull';
import { outerPoints, placedPoints } from './outer-points';
import type { PrincipalAxes } from './principal-axes';
import { isConvex, type ShapeDef } from './shape';
import { length, subtract, type Vec3, vec3At } from '../math/vectors';

interface Radii {
  /** Of a sphere that fits inside: about the centre of mass, or a compound's thickest part's. */
  innerRadius: number;
  /** Of a sphere about the centre of mass that holds it all. */
  outerRadius: number;
}

export type Solid = PrincipalAxes & Radii;

const SURFACE: Radii = { innerRadius: 0, outerRadius: Infinity };

function reachOf(points: Float32Array, centre: Vec3): number {
  let most = 0;
  for (let at = 0; at < points.length; at += 3)
    most = Math.max(most, length(subtract(vec3At(points, at), centre)));
  return most;
}

function radiiOf(shape: ShapeDef, centre: Vec3): Radii {
  switch (shape.type) {
    case 'box':
      return { innerRadius: Math.min(...shape.size) / 2, outerRadius: length(shape.size) / 2 };
    case 'sphere':
      return { innerRadius: shape.radius, outerRadius: shape.radius };
    case 'capsule':
      return { innerRadius: shape.radius, outerRadius: shape.height / 2 };
    case 'cylinder': {
      const [radius, half] = [shape.radius, shape.height / 2];
      return { innerRadius: Math.min(radius, half), outerRadius: Math.hypot(radius, half) };
    }
    case 'taperedCapsule':
    case 'taperedCylinder':
    case 'hull': {
      const points = outerPoints(shape);
      const { innerRadius } = hullProperties(points);
      return { innerRadius, outerRadius: reachOf(points, centre) };
    }
    case 'compound': {
      if (!shape.parts.every((part) => isConvex(part.shape))) return SURFACE;
      let [innerRadius, outerRadius] = [0, 0];
      for (const part of shape.parts) {
        innerRadius = Math.max(innerRadius, solidOf(part.shape).innerRadius);
        outerRadius = Math.max(outerRadius, reachOf(placedPoints(part), centre));
      }
      return { innerRadius, outerRadius };
    }
    case 'empty':
      return { innerRadius: EMPTY_SIDE / 2, outerRadius: EMPTY_SIDE / 2 };
    case 'mesh':
    case 'plane':
    case 'heightField':
      return SURFACE;
  }
}

export function solidOf(shape: ShapeDef): Solid {
  const { frame, unitInertia } = bulkOf(shape);
  return { frame, unitInertia, ...radiiOf(shape, frame.position) };
}
