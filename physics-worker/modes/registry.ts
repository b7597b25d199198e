import type { EngineId } from '../../core/contracts/engines/engines';
import type { CommandOf, EventOf, ModeId, SetupOf } from '../../core/contracts/messages';
import type { Engines, Simulation } from '../simulation/simulation';
import type { TestBed } from './compare/test-bed';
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

/** All but the one that the app starts in are loaded when they are first needed. */
const MODES: { [M in ModeId]: StartMode<M> } = {
  sandbox: (engines, setup, emit) => new Timeline(engines, setup, emit),
  async breakout(engines, setup, emit) {
    const { startBreakout } = await import('./breakout/game');
    return startBreakout(engines.get(engines.current), setup, emit);
  },
  async lab(engines, setup, emit) {
    const { Lab } = await import('./lab/lab');
    return new Lab(engines.get(engines.current), setup, emit);
  },
  async compare(engines, setup, emit) {
    const { Comparison } = await import('./compare/comparison');
    return new Comparison(await engines.testBed(setup.engines), setup, emit);
  },
};

export function startMode<M extends ModeId>(
  mode: M,
  ...args: Parameters<StartMode<M>>
): ReturnType<StartMode<M>> {
  const start: StartMode<M> = MODES[mode];
  return start(...args);
}
