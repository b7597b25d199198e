import { z } from 'zod';
import { ENGINE_IDS, type EngineId } from '../engines/engines';
import { command, takeCommand } from './commands';
import { version1Command } from './version-1-commands';

export const REPLAY_FORMAT = 'tumble-replay';
export const REPLAY_VERSION = 2;
/** Hex digits in each tick's hash. */
export const TICK_HASH_DIGITS = 8;

const OF_THE_TIMELINE = [
  /** The user scrubbed back to this tick and went another way: the world is built anew from it. */
  command('branch', {}),
  command('engine', { engine: z.enum(ENGINE_IDS) }),
] as const;

const step = z.discriminatedUnion('type', [
  ...takeCommand.options,
  ...OF_THE_TIMELINE,
  command('version-1', { command: version1Command }),
]);

const version1Step = z
  .discriminatedUnion('type', [...version1Command.options, ...OF_THE_TIMELINE])
  .transform((old): RecordedCommand =>
    old.type === 'branch' || old.type === 'engine' ? old : { type: 'version-1', command: old },
  );

/** What happened in a run, apart from the scene that it started from, which holds the seeds. */
export const recordingSchema = z.object({
  engine: z.enum(ENGINE_IDS),
  steps: z.int().min(0),
  /** The state hash at the end. */
  hash: z.string(),
  /** In order. Each takes effect after its tick. */
  commands: z.array(z.strictObject({ tick: z.int().min(0), command: step })),
  /** A short hash after each tick, all in one string. */
  hashes: z.string().regex(/^[0-9a-f]*$/, 'must be hex digits'),
});

export const version1RecordingSchema = recordingSchema.extend({
  commands: z.array(z.strictObject({ tick: z.int().min(0), command: version1Step })),
});

export interface Recording extends z.infer<typeof recordingSchema> {
  /** Set for a version-1 file, whose motion today's physics may not repeat. */
  earlierPhysics?: boolean;
}

export type RecordedCommand = z.infer<typeof step>;

/** Every engine that a recording runs on. */
export function enginesOf({ engine, commands }: Recording): Set<EngineId> {
  return new Set([
    engine,
    ...commands.flatMap(({ command }) => (command.type === 'engine' ? [command.engine] : [])),
  ]);
}

export interface ReplayStatus {
  steps: number;
  finished: boolean;
  /** The first tick whose hash was not the recorded one. */
  differsAt?: number;
  /** Set if it differs and was recorded with earlier physics, which explains that. */
  earlierPhysics?: boolean;
}
