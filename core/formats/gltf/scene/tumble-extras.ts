// What the extensions have no words for travels in `extras.tumble`, with a scene file's fields.
import type { Property } from '@gltf-transform/core';
import { z } from 'zod';
import { bodySchema, sceneFile } from '../../../document/schema';

export const sceneExtras = sceneFile.omit({
  format: true,
  version: true,
  groups: true,
  bodies: true,
  joints: true,
  assets: true,
});

export const bodyExtras = bodySchema.pick({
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
});

/** A static body under a moving one is written as kinematic, or it would be part of that one. */
export const nodeExtras = bodyExtras.extend({
  isStatic: z.boolean().optional(),
  isTerrain: z.boolean().optional(),
});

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
