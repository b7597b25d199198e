// The commands in a replay of version 1.
import { z } from 'zod';
import {
  bodySchema,
  jointSchema,
  rainSchema,
  sceneFile,
  terrainSchema,
} from '../../document/schema';
import { command, direction, gesture, point, scale } from './commands';

/** A body's or a joint's identity, which outlasts undo and rewinding. */
const key = z.int().min(0);
/** The same fields, all optional, and with no default put in for one that is left out. */
function changeOf<T extends z.ZodObject>(schema: T): z.ZodType<Partial<z.infer<T>>> {
  const fields = Object.entries(schema.shape as Record<string, z.ZodType>).map(([name, field]) => [
    name,
    (field instanceof z.ZodDefault ? (field.unwrap() as z.ZodType) : field).optional(),
  ]);
  return z.strictObject(Object.fromEntries(fields)) as unknown as z.ZodType<Partial<z.infer<T>>>;
}

const jointSettings = jointSchema.omit({ id: true, name: true, a: true, b: true });
const bodySettings = bodySchema.omit({ id: true, parent: true, mass: true });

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
  command('change', { key, change: changeOf(bodySettings), gesture }),
  command('join', { a: key, b: key.optional(), joint: changeOf(jointSettings) }),
  command('change-joint', { key, change: changeOf(jointSettings), gesture }),
  command('unjoin', { key }),
  /** null takes the terrain or the rain away. */
  command('configure', {
    gravity: sceneFile.shape.gravity.unwrap().optional(),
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

export const version1Command = z.discriminatedUnion('type', [
  ...EDITS,
  ...POKES,
  /** Where the grabbed point is pulled to. */
  command('drag', { target: point }),
  command('release', {}),
  command('undo', {}),
  command('redo', {}),
]);

export type Version1Command = z.infer<typeof version1Command>;
export type Version1<T extends Version1Command['type']> = Extract<Version1Command, { type: T }>;
