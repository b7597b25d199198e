import type { ImpactEvent } from '../world/impact-events';
import type { Engine } from '../world/backend';
import type { World } from '../world/world';
import type { Simulation } from './simulation';
import type { Stage } from './stage';

/** What makes a mode. Rules read no clock, and never ask which engine they are on. */
export interface Rules<Command> {
  apply(command: Command): void;
  beforeStep(): void;
  /** The contacts come in a fixed order. */
  afterStep(impacts: readonly ImpactEvent[]): void;
}

/** A world and the rules that run it. The window, the command line, tests and benchmarks all use this. */
export class Session<
  Command,
  R extends Rules<Command> = Rules<Command>,
> implements Simulation<Command> {
  #tickCount: number;
  #commands: Command[] = [];

  constructor(
    readonly stage: Stage,
    readonly rules: R,
    firstTick = 0,
  ) {
    this.#tickCount = firstTick;
  }

  get picture(): Stage {
    return this.stage;
  }

  get timestep(): number {
    return this.world.def.timestep;
  }

  get world(): World {
    return this.stage.world;
  }

  get tickCount(): number {
    return this.#tickCount;
  }

  send(command: Command): void {
    this.#commands.push(command);
  }

  applyCommands(): void {
    const commands = this.#commands;
    this.#commands = [];
    for (const command of commands) this.rules.apply(command);
  }

  tick(): void {
    this.applyCommands();
    this.rules.beforeStep();
    this.world.step();
    this.rules.afterStep(this.world.impacts());
    this.#tickCount++;
  }

  moveTo(engine: Engine): void {
    if (engine !== this.world.engine) this.world.moveTo(engine);
  }

  dispose(): void {
    this.world.dispose();
  }
}
