import type { CommandOf, EventOf, ModeId, SetupOf } from '../protocol/messages';
import type { Engines, Simulation } from '../sim/simulation';
import { startBreakout } from './breakout/game';
import { Lab } from './lab/lab';
import { Timeline } from './sandbox/timeline/timeline';

type StartMode<M extends ModeId> = (
  engines: Engines,
  setup: SetupOf<M>,
  emit: (event: EventOf<M>) => void,
) => Simulation<CommandOf<M>>;

const MODES: { [M in ModeId]: StartMode<M> } = {
  sandbox: (engines, setup, emit) => new Timeline(engines, setup, emit),
  breakout: (engines, setup, emit) => startBreakout(engines.get(engines.current), setup, emit),
  lab: (engines, setup, emit) => new Lab(engines.get(engines.current), setup, emit),
};

export function startMode<M extends ModeId>(
  mode: M,
  ...args: Parameters<StartMode<M>>
): Simulation<CommandOf<M>> {
  const start: StartMode<M> = MODES[mode];
  return start(...args);
}
