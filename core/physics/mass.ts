import { collisionShape } from './collision-shape';
import type { BodyDef, MassOverrides } from './defs';
import { bulkOf } from '../geometry/bulk';
import { type Solid, solidOf } from '../geometry/solid';
import { length, NO_ROTATION, scale, subtract, type Vec3 } from '../math/vectors';

export type Massive = Pick<BodyDef, 'shape' | 'density' | 'motion'> & MassOverrides;

/** In kg. A body that nothing can push has none, and an infinite mass counts as its shape's. */
export function massOf({ shape, density, motion, mass = 0 }: Massive): number {
  if (motion !== 'dynamic') return 0;
  return mass > 0 ? mass : density * bulkOf(collisionShape(shape, motion)).volume;
}

/** Relative to the shape's origin, which stands in for it in a surface. */
export function localCentreOfMass({ shape, motion, centreOfMass }: Massive): Vec3 {
  return centreOfMass ?? bulkOf(collisionShape(shape, motion)).frame.position;
}

/** Whether a body's mass is spread otherwise than its shape's. */
export const hasOwnSpread = ({ motion, centreOfMass, inertia }: Massive): boolean =>
  motion !== 'static' && (centreOfMass ?? inertia) !== undefined;

/** Its shape's solid, with the centre of mass and inertia that it was given. A moment of 0 is infinite. */
export function solidOfBody(def: Massive): Solid {
  const solid = solidOf(collisionShape(def.shape, def.motion));
  if (!hasOwnSpread(def)) return solid;
  const { centreOfMass: position = solid.frame.position, inertiaOrientation = NO_ROTATION } = def;
  const inertia = def.motion === 'dynamic' ? def.inertia : undefined;
  return {
    frame: { position, rotation: inertia ? inertiaOrientation : solid.frame.rotation },
    unitInertia: inertia ? scale(inertia, 1 / massOf(def)) : solid.unitInertia,
    innerRadius: solid.innerRadius,
    outerRadius: solid.outerRadius + length(subtract(position, solid.frame.position)),
  };
}
