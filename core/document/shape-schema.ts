// What a body looks like, and what it collides and senses with.
import { z } from 'zod';
import { QUALITIES } from '../geometry/decomposition';
import { FITTED_KINDS } from '../geometry/fit';
import type { Vec3 } from '../math/vectors';
import { COMBINE_RULES } from '../physics/colliders';
import { MAX_FRICTION } from '../physics/defs';
import { between, extent, MAX_DISTANCE, name, numbers, placement, pose } from './schema-values';

export const modelSchema = z.strictObject({
  type: z.literal('model'),
  file: name,
  collider: z.enum([...FITTED_KINDS, 'hull', 'parts', 'concave', 'mesh']).default('hull'),
  /** Of a concave collider. */
  quality: z.enum(QUALITIES).optional(),
  ...placement,
});

const box = z.strictObject({
  type: z.literal('box'),
  size: numbers<Vec3>(3, extent).default([1, 1, 1]),
});
const sphere = z.strictObject({ type: z.literal('sphere'), radius: extent.default(0.5) });
/** It stands along y. */
const cylinder = z.strictObject({
  type: z.literal('cylinder'),
  radius: extent.default(0.5),
  height: extent.default(1),
});

/** Where a field or an emitter acts, about its group. */
export const volumeSchema = z.discriminatedUnion('type', [box, sphere, cylinder]);

/** Those that can be both drawn and collided with. */
const SOLIDS = [
  box,
  sphere,
  // It stands along y, and its height includes its round ends.
  z
    .strictObject({
      type: z.literal('capsule'),
      radius: extent.default(0.5),
      height: extent.default(2),
    })
    .refine(({ radius, height }) => height > 2 * radius, {
      path: ['height'],
      error: 'must be more than twice the radius',
    }),
  cylinder,
  modelSchema,
] as const;

export const shapeSchema = z.discriminatedUnion('type', [
  ...SOLIDS,
  z.strictObject({ type: z.literal('empty') }),
]);

const radius = between(0, MAX_DISTANCE);
const tapered = { radiusTop: radius, radiusBottom: radius, shaft: extent };

const colliderShape = z.discriminatedUnion('type', [
  ...SOLIDS,
  z.strictObject({ type: z.literal('taperedCapsule'), ...tapered }),
  z.strictObject({ type: z.literal('taperedCylinder'), ...tapered }),
  z.strictObject({
    type: z.literal('hull'),
    points: z
      .array(between(-MAX_DISTANCE, MAX_DISTANCE))
      .refine(
        ({ length }) => length >= 12 && length % 3 === 0,
        'must be x, y and z of at least four points',
      ),
  }),
  z.strictObject({
    type: z.literal('plane'),
    size: numbers<readonly [number, number]>(2, extent).optional(),
    doubleSided: z.boolean().optional(),
  }),
]);

const systems = z.array(z.string()).readonly().optional();
const filter = z
  .strictObject({ systems, collideWith: systems, notCollideWith: systems })
  .optional();

/** What a body, or one of its colliders, may add to its friction and restitution. */
export const contactRules = {
  staticFriction: between(0, MAX_FRICTION).optional(),
  frictionCombine: z.enum(COMBINE_RULES).optional(),
  restitutionCombine: z.enum(COMBINE_RULES).optional(),
  filter,
};

/** In its body's space. What it leaves out, it has from its body. */
export const colliderSchema = z.strictObject({
  name: name.optional(),
  shape: colliderShape,
  ...pose,
  friction: between(0, MAX_FRICTION).optional(),
  restitution: between(0, 1).optional(),
  ...contactRules,
});

/** In its body's space. Those of one body that have the same name report as one. */
export const sensorSchema = z.strictObject({ name, shape: colliderShape, ...pose, filter });
