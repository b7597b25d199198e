// Everything that changes a take. A replay stores these, so they have schemas.
import { z } from 'zod';
import { changeSchema } from '../../document/fields';
import { bodySchema, MAX_DISTANCE, vector } from '../../document/schema';

/** Below 0 for a body that only the take has: a box of the rain, or a shot. */
const id = z.int();
export const point = vector(10 * MAX_DISTANCE);
export const direction = vector(1);
/** Shrinks a poke for a table-top: its lengths by this, and its speeds by the square root. */
export const scale = z.number().min(0.01).max(1).optional();
/** Commands in a row with the same gesture, such as those of one drag, are undone as one. */
export const gesture = z.string().max(100).optional();

export const command = <T extends string, F extends z.ZodRawShape>(
  type: T,
  fields: F,
): z.ZodObject<{ type: z.ZodLiteral<T> } & F, z.core.$strict> =>
  z.strictObject({ type: z.literal(type), ...fields });

const pose = z.strictObject({ id, position: point, rotation: bodySchema.shape.rotation });

/** These disturb the take and leave the document as it is. Each is a step to undo. */
const POKES = [
  command('shoot', { origin: point, direction, scale }),
  command('explode', { point, scale }),
  command('push', { id, others: z.array(id).optional(), direction, scale }),
  command('grab', { id, point, scale }),
  command('move', { poses: z.array(pose), gesture }),
  /** Removes bodies that only the take has. */
  command('discard', { ids: z.array(id) }),
] as const;

/** A vehicle's. -1 is full reverse, and full left. */
const controls = z.strictObject({
  throttle: z.number().min(-1).max(1),
  steer: z.number().min(-1).max(1),
  brake: z.boolean(),
});

export const takeCommand = z.discriminatedUnion('type', [
  ...POKES,
  /** The document has changed. Its new bodies take the place of the take's own in `replaces`. */
  command('change', { change: changeSchema, replaces: z.array(id).optional() }),
  /** Where the grabbed point is pulled to. */
  command('drag', { target: point }),
  command('release', {}),
  /** They hold until the next, for the vehicle with this chassis. */
  command('drive', { id, controls }),
  /** Of pokes. The page undoes an edit with another change. */
  command('undo', {}),
  command('redo', {}),
]);

export type Controls = z.infer<typeof controls>;
export type Poke = z.infer<(typeof POKES)[number]>;
export type TakeCommand = z.infer<typeof takeCommand>;
