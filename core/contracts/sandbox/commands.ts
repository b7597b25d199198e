// Everything that changes a Sandbox world. A replay stores these, so they have schemas.
import { z } from 'zod';
import {
  bodySchema,
  jointSchema,
  MAX_DISTANCE,
  rainSchema,
  sceneFile,
  terrainSchema,
  vector,
} from '../../document/schema';

/** A body's or a joint's identity, which outlasts undo and rewinding. */
const key = z.int().min(0);
const point = vector(10 * MAX_DISTANCE);
const direction = vector(1);
/** Shrinks a poke for a table-top: its lengths by this, and its speeds by the square root. */
const scale = z.number().min(0.01).max(1).optional();
/** Commands in a row with the same gesture, such as one drag of a slider, are undone as one. */
const gesture = z.string().max(100).optional();

/** The same fields, all optional, and with no default put in for one that is left out. */
function changeOf<T extends z.ZodObject>(schema: T): z.ZodType<Partial<z.infer<T>>> {
  const fields = Object.entries(schema.shape as Record<string, z.ZodType>).map(([name, field]) => [
    name,
    (field instanceof z.ZodDefault ? (field.unwrap() as z.ZodType) : field).optional(),
  ]);
  return z.strictObject(Object.fromEntries(fields)) as unknown as z.ZodType<Partial<z.infer<T>>>;
}

const jointSettings = jointSchema.omit({ a: true, b: true });
const command = <T extends string, F extends z.ZodRawShape>(
  type: T,
  fields: F,
): z.ZodObject<{ type: z.ZodLiteral<T> } & F, z.core.$strict> =>
  z.strictObject({ type: z.literal(type), ...fields });

/** These change the scene: what is saved, and what a reset starts from. */
const EDITS = [
  /** Sets a new body down on a surface. */
  command('place', {
    shape: bodySchema.shape.shape,
    color: bodySchema.shape.color,
    point,
    normal: direction,
  }),
  command('remove', { key }),
  command('duplicate', { key }),
  command('change', { key, change: changeOf(bodySchema), gesture }),
  command('join', { a: key, b: key.optional(), joint: changeOf(jointSettings) }),
  command('change-joint', { key, change: changeOf(jointSettings), gesture }),
  command('unjoin', { key }),
  /** null takes the terrain, the rain or the count of substeps away. */
  command('configure', {
    gravity: sceneFile.shape.gravity.unwrap().optional(),
    accuracy: sceneFile.shape.accuracy.unwrap().optional(),
    substeps: sceneFile.shape.substeps.nullable(),
    /** Takes the place of all that there were. */
    engineSettings: sceneFile.shape.engineSettings,
    terrain: terrainSchema.nullish(),
    rain: rainSchema.nullish(),
    gesture,
  }),
  /** Makes where the bodies are now the place where they start. */
  command('keep', {}),
] as const;

/** These only disturb the world. */
const POKES = [
  command('shoot', { origin: point, direction, scale }),
  command('explode', { point, scale }),
  command('push', { key, direction, scale }),
  command('grab', { key, point, scale }),
] as const;

export const workbenchCommand = z.discriminatedUnion('type', [
  ...EDITS,
  ...POKES,
  /** Where the grabbed point is pulled to. */
  command('drag', { target: point }),
  command('release', {}),
  command('undo', {}),
  command('redo', {}),
]);

export type Edit = z.infer<(typeof EDITS)[number]>;
export type Poke = z.infer<(typeof POKES)[number]>;
export type WorkbenchCommand = z.infer<typeof workbenchCommand>;
export type JointSettings = z.infer<typeof jointSettings>;
