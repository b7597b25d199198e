// Puts bodies and joints in terms that one engine has, or refuses them by its name.
import type { BasicSlotJoint, Engine, SlotJoint } from './backend';
import { EMPTY_SIDE } from '../../core/geometry/bulk';
import type { ShapeDef } from '../../core/geometry/shape';
import { scale } from '../../core/math/vectors';
import { shortfallOf } from '../../core/physics/capabilities';
import { colliderOf } from '../../core/physics/colliders';
import { collisionShape } from '../../core/physics/collision-shape';
import type { BodyDef } from '../../core/physics/defs';
import { UnsupportedError } from '../../core/physics/errors';
import { nearestPreset } from '../../core/physics/joint-presets';
import { massOf, solidOfBody } from '../../core/physics/mass';
import { isPinned } from './resolve-body';

/** It is in no collision group. */
const EMPTY_STAND_IN: ShapeDef = { type: 'box', size: [EMPTY_SIDE, EMPTY_SIDE, EMPTY_SIDE] };
/** An infinite mass that moves is this many times its shape's, up to MOST_MASS kg. */
const AS_INFINITE = 1e6;
const MOST_MASS = 1e14;

function withFiniteMass(def: BodyDef): BodyDef {
  if (def.mass !== 0 || def.motion !== 'dynamic' || isPinned(def)) return def;
  const { frame, unitInertia } = solidOfBody(def);
  return {
    ...def,
    mass: Math.min(AS_INFINITE * massOf(def), MOST_MASS),
    inertia: scale(unitInertia, massOf(def)),
    inertiaOrientation: frame.rotation,
  };
}

/** An adapter gets no empty shape, no dynamic mesh, and only the plain plane. */
export function fitBody(def: BodyDef, { name, capabilities }: Engine): BodyDef {
  const shape = def.shape.type === 'empty' ? EMPTY_STAND_IN : collisionShape(def.shape, def.motion);
  const hasMeshPart =
    shape.type === 'compound' && shape.parts.some((part) => part.shape.type === 'mesh');
  if (hasMeshPart && !capabilities.includes('meshParts'))
    throw new UnsupportedError(shortfallOf(name, 'meshParts'));
  const fitted = withFiniteMass(shape === def.shape ? def : { ...def, shape });
  if (!def.parts || capabilities.includes('partMaterials')) return fitted;
  return { ...fitted, ...colliderOf(def, 0), parts: undefined };
}

/** For an adapter to throw. */
export const notFitted = ({ type }: { type: string }): Error =>
  new TypeError(`An adapter was given the type "${type}", which its manifest rules out.`);

/** For an engine that lacks the joint's own type. */
export function fitJoint(joint: SlotJoint, { name }: Engine): BasicSlotJoint {
  const nearest = nearestPreset(joint);
  if (nearest) return { ...nearest.joint, a: joint.a, b: joint.b };
  throw new UnsupportedError(
    `${name} cannot make a general joint that is unlike any ball, hinge, slider, spring or fixed one. Choose another engine.`,
  );
}
