import type { Engine } from '../engine/engine';
import type { CommandOf, EventOf, ModeId, SetupOf } from '../protocol/messages';
import type { Session } from '../sim/session';
import { startBreakout } from './breakout/game';
import { sceneFromSettings } from './sandbox/from-settings';
import { startSandbox } from './sandbox/sandbox';

type StartMode<M extends ModeId> = (
  engine: Engine,
  setup: SetupOf<M>,
  emit: (event: EventOf<M>) => void,
) => Session<CommandOf<M>>;

const MODES: { [M in ModeId]: StartMode<M> } = {
  sandbox: (engine, settings, emit) => startSandbox(engine, sceneFromSettings(settings), emit),
  breakout: startBreakout,
};

export function startMode<M extends ModeId>(
  mode: M,
  ...args: Parameters<StartMode<M>>
): Session<CommandOf<M>> {
  const start: StartMode<M> = MODES[mode];
  return start(...args);
}
