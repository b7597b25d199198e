import type { Engine } from '../world/backend';
import type { EngineId } from '../../core/contracts/engines/engines';

/** What a frame is written from: a live stage, or a moment of the past. */
export interface Picture {
  readonly slotCount: number;
  /** Render instance records by slot. */
  readonly looks: Float32Array;
  readonly looksVersion: number;
  readonly drawnCount: number;
  /** If it has one, the poses are the same for as long as this is. */
  readonly posesVersion?: number;
  /** Fills `slotCount` pose records, and returns how many bodies are awake. */
  writePoses(out: Float32Array): number;
  /** The slots whose bodies appeared or were teleported since the last call. */
  takeJumpedSlots(): number[];
}

/** What a host drives. */
export interface Simulation<Command> {
  readonly timestep: number;
  readonly tickCount: number;
  readonly picture: Picture;
  /** Queues a command for the start of the next tick. */
  send(command: Command): void;
  /** The first part of a tick. Doing it early changes no result. */
  applyCommands(): void;
  tick(): void;
  /** The same, without bringing the page up to date. */
  tickUnreported?(): void;
  /** Brings the page up to date between ticks: after commands, and on pausing. */
  settle?(): void;
  moveTo(engine: Engine, id: EngineId): void;
  dispose(): void;
}

/** The engines that a simulation may use: the one to start on, and others that a replay moves to. */
export interface Engines {
  current: EngineId;
  get(id: EngineId): Engine;
}
