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
});

/** `isStatic` marks a body that would read as another thing: one without a mesh, or under a moving one. */
export const nodeExtras = bodyExtras.extend({
  isStatic: z.boolean().optional(),
  isTerrain: z.boolean().optional(),
});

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
