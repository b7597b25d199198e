// What the page and the worker say to each other. Poses are not here: they travel in the frame.
import type { BreakoutProtocol } from './breakout/game';
import type { Level } from './breakout/level';
import type { CompareProtocol } from './compare';
import type { EngineId } from './engines/engines';
import type { LabProtocol } from './lab';
import type { SandboxProtocol, SandboxQueries } from './sandbox/messages';

/** For each mode: what starts a session, what it can be told, and what it reports. */
interface ModeProtocols {
  sandbox: SandboxProtocol;
  breakout: BreakoutProtocol;
  lab: LabProtocol;
  /** It has no screen of its own, but takes the Sandbox's. */
  compare: CompareProtocol;
}

export type ModeId = keyof ModeProtocols;
export type SetupOf<M extends ModeId> = ModeProtocols[M]['setup'];
export type CommandOf<M extends ModeId> = ModeProtocols[M]['command'];
export type EventOf<M extends ModeId> = ModeProtocols[M]['event'];

export type ToWorker =
  | {
      type: 'connect';
      frames: SharedArrayBuffer;
      /** Its one word counts the long tasks under way: work that may rightly take minutes. */
      longTasks: Int32Array<SharedArrayBuffer>;
      engine: EngineId;
      /** Not to be loaded, as they would crash the process. */
      brokenEngines: EngineId[];
    }
  | { type: 'set-engine'; engine: EngineId }
  /** Starts a mode's session in place of its last. Frames will carry the number `session`. */
  | { type: 'start'; mode: ModeId; session: number; setup: SetupOf<ModeId> }
  /** Ends a mode's session, and frees its worlds. */
  | { type: 'stop'; mode: ModeId }
  /** Chooses which mode's session runs and is published. The others wait as they are. */
  | { type: 'show'; mode: ModeId }
  | { type: 'command'; mode: ModeId; command: CommandOf<ModeId> }
  /** Simulated seconds for each real one. 0 pauses. */
  | { type: 'set-speed'; speed: number }
  /** One tick, while paused. */
  | { type: 'step' }
  /** These three are answered under their `id`, once all that came before them has been done. */
  | { type: 'ping'; id: number }
  | { type: 'check-level'; id: number; level: Level; control: Int32Array<SharedArrayBuffer> }
  | { type: 'ask'; id: number; name: keyof SandboxQueries; ask: unknown };

export interface EngineStatus {
  id: EngineId;
  threads: number;
  /** Why an engine cannot run here. */
  unavailable: Partial<Record<EngineId, string>>;
}

export type FromWorker =
  | { type: 'engine'; status: EngineStatus }
  | { type: 'event'; session: number; event: EventOf<ModeId> }
  | { type: 'answer'; id: number; value?: unknown; error?: string }
  /** Something could not be done, for a reason that the user can mend. The worker has paused. */
  | { type: 'failure'; message: string }
  /** Something threw that never should, so nothing in the worker can be trusted any more. */
  | { type: 'crash'; details: string };

/** Main tells the worker where the engines' binaries are with this process argument. */
export const ENGINES_FOLDER_FLAG = '--tumble-engines=';
