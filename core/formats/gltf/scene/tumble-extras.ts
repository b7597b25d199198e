// What the extensions have no words for travels in `extras.tumble`, with a scene file's fields.
import type { GLTF, Property } from '@gltf-transform/core';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { z } from 'zod';
import { type BodyInput, bodySchema, sceneFile } from '../../../document/schema';
import { modelSchema } from '../../../document/shape-schema';
import { encodeText } from '../../files/text';
import { type NodePhysics, PHYSICS_EXTENSIONS, RIGID_BODIES } from './physics-json';

export const sceneExtras = sceneFile
  .omit({
    format: true,
    version: true,
    groups: true,
    bodies: true,
    joints: true,
    assets: true,
  })
  .extend({ fingerprint: z.string().optional() });

const bodyExtras = bodySchema.pick({
  density: true,
  rollingFriction: true,
  spinningFriction: true,
  linearDamping: true,
  angularDamping: true,
  locks: true,
  continuous: true,
  asleep: true,
  hidden: true,
  locked: true,
  keyframes: true,
  release: true,
  fracture: true,
  glue: true,
});

/** What a model's colliders and mass were worked out from, which the extension only has the results of. */
const recipe = bodySchema
  .pick({ mass: true, centreOfMass: true, inertia: true, inertiaOrientation: true })
  .extend(modelSchema.pick({ collider: true, quality: true }).shape);

/** `isStatic` marks a body that would read as another thing: one without a mesh, or under a moving one. */
export const nodeExtras = bodyExtras.extend({
  isStatic: z.boolean().optional(),
  isTerrain: z.boolean().optional(),
  recipe: recipe.optional(),
});

/** Of a file's motions and colliders. Once another program has changed them, recipes no longer count. */
export function fingerprintOf({ nodes = [], extensions = {} }: GLTF.IGLTF): string {
  const ofNodes = nodes.flatMap(({ extensions: own, translation, rotation, scale, matrix }) => {
    const { motion, collider } = (own?.[RIGID_BODIES] ?? {}) as NodePhysics;
    return (motion ?? collider)
      ? [[motion, collider, !motion && [translation, rotation, scale, matrix]]]
      : [];
  });
  const lists = PHYSICS_EXTENSIONS.map((name) => extensions[name]);
  return bytesToHex(sha256(encodeText(JSON.stringify([ofNodes, lists])))).slice(0, 16);
}

/** The body with the collider that it was exported from, in place of that collider's parts. */
export function withRecipe(
  body: BodyInput,
  { collider, quality, ...spread }: z.infer<typeof recipe>,
): BodyInput {
  if (body.shape.type !== 'model') return body;
  const { mass, centreOfMass, inertia, inertiaOrientation } = spread;
  const shape = { ...body.shape, collider, quality };
  return { ...body, shape, colliders: undefined, mass, centreOfMass, inertia, inertiaOrientation };
}

export const isMarkedStatic = (node: Property): boolean =>
  (node.getExtras().tumble as { isStatic?: unknown } | null | undefined)?.isStatic === true;

/** Undefined if there are none. Another program may have changed them, so a fault only warns. */
export function readExtras<T>(
  owner: Property | undefined,
  schema: z.ZodType<T>,
  warn: (text: string) => void,
): T | undefined {
  const { tumble } = owner?.getExtras() ?? {};
  if (tumble === undefined) return undefined;
  const { data, success } = schema.safeParse(tumble);
  if (!success) warn('Some of the settings in extras.tumble are damaged, and are passed over.');
  return data;
}
