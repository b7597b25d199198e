import type { EngineId } from '../../core/contracts/engines/engines';
import type { CommandOf, EventOf, ModeId, SetupOf } from '../../core/contracts/messages';
import type { Engines, Simulation } from '../simulation/simulation';
import { startBreakout } from './breakout/game';
import { Comparison } from './compare/comparison';
import type { TestBed } from './compare/test-bed';
import { Lab } from './lab/lab';
import { Timeline } from './sandbox/timeline/timeline';

/** What a host has for its modes. */
export interface Facilities extends Engines {
  /** With those of the engines that can run here. */
  testBed(ids: readonly EngineId[]): Promise<TestBed>;
}

type StartMode<M extends ModeId> = (
  engines: Facilities,
  setup: SetupOf<M>,
  emit: (event: EventOf<M>) => void,
) => Simulation<CommandOf<M>> | Promise<Simulation<CommandOf<M>>>;

const MODES: { [M in ModeId]: StartMode<M> } = {
  sandbox: (engines, setup, emit) => new Timeline(engines, setup, emit),
  breakout: (engines, setup, emit) => startBreakout(engines.get(engines.current), setup, emit),
  lab: (engines, setup, emit) => new Lab(engines.get(engines.current), setup, emit),
  compare: async (engines, setup, emit) =>
    new Comparison(await engines.testBed(setup.engines), setup, emit),
};

export function startMode<M extends ModeId>(
  mode: M,
  ...args: Parameters<StartMode<M>>
): ReturnType<StartMode<M>> {
  const start: StartMode<M> = MODES[mode];
  return start(...args);
}
