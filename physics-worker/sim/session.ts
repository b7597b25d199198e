import type { Contact } from '../engine/contacts';
import type { World } from '../engine/world';
import type { Stage } from './stage';

/** What makes a mode. Rules read no clock, and never ask which engine they are on. */
export interface Rules<Command> {
  apply(command: Command): void;
  beforeStep(): void;
  /** The contacts come in a fixed order. */
  afterStep(contacts: readonly Contact[]): void;
}

/** A running simulation. The window, the command line, tests and benchmarks all drive this. */
export class Session<Command, R extends Rules<Command> = Rules<Command>> {
  #tickCount = 0;
  #commands: Command[] = [];

  constructor(
    readonly stage: Stage,
    readonly rules: R,
  ) {}

  get world(): World {
    return this.stage.world;
  }

  get tickCount(): number {
    return this.#tickCount;
  }

  /** Queues a command for the start of the next tick. */
  send(command: Command): void {
    this.#commands.push(command);
  }

  /** The first part of a tick. Doing it early changes no result. */
  applyCommands(): void {
    const commands = this.#commands;
    this.#commands = [];
    for (const command of commands) this.rules.apply(command);
  }

  tick(): void {
    this.applyCommands();
    this.rules.beforeStep();
    this.world.step();
    this.rules.afterStep(this.world.contacts());
    this.#tickCount++;
  }

  dispose(): void {
    this.world.dispose();
  }
}
