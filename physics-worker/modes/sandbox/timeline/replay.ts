import type { EngineId } from '../../../../core/contracts/engines/engines';
import {
  type RecordedCommand,
  type Recording,
  type ReplayStatus,
  TICK_HASH_DIGITS,
} from '../../../../core/contracts/sandbox/replay';

const asHex = (hash: number): string => hash.toString(16).padStart(TICK_HASH_DIGITS, '0');

/** Notes what a run is told and what comes of it. */
export class Recorder {
  #commands: Recording['commands'] = [];
  readonly #hashes: number[] = [];

  constructor(private readonly engine: EngineId) {}

  get firstCommandTick(): number | undefined {
    return this.#commands.at(0)?.tick;
  }

  noteCommand(tick: number, command: RecordedCommand): void {
    this.#commands.push({ tick, command });
  }

  noteTick(hash: number): void {
    this.#hashes.push(hash);
  }

  /** Forgets what came after a tick, and returns the engine that the run was on then. */
  cutAfter(tick: number): EngineId {
    this.#commands = this.#commands.filter((entry) => entry.tick <= tick);
    this.#hashes.length = tick;
    return this.#commands.reduce(
      (id, { command }) => (command.type === 'engine' ? command.engine : id),
      this.engine,
    );
  }

  recording(hash: string): Recording {
    return {
      engine: this.engine,
      steps: this.#hashes.length,
      hash,
      commands: [...this.#commands],
      hashes: this.#hashes.map(asHex).join(''),
    };
  }
}

/** Feeds a recording's commands to a run, and holds the run against its hashes. */
export class Playback {
  status: ReplayStatus;
  #next = 0;

  constructor(private readonly recording: Recording) {
    this.status = { steps: recording.steps, finished: false };
  }

  takeCommands(tick: number): RecordedCommand[] {
    const { commands } = this.recording;
    const from = this.#next;
    while (this.#next < commands.length && commands[this.#next].tick <= tick) this.#next++;
    return commands.slice(from, this.#next).map(({ command }) => command);
  }

  checkTick(tick: number, hash: number): void {
    const recorded = this.recording.hashes.slice(
      (tick - 1) * TICK_HASH_DIGITS,
      tick * TICK_HASH_DIGITS,
    );
    if (recorded !== asHex(hash)) this.#differ(tick);
  }

  finish(stateHash: string): void {
    if (stateHash !== this.recording.hash) this.#differ(this.recording.steps);
    this.status = { ...this.status, finished: true };
  }

  #differ(tick: number): void {
    const { earlierPhysics } = this.recording;
    this.status = { differsAt: tick, ...(earlierPhysics && { earlierPhysics }), ...this.status };
  }
}
