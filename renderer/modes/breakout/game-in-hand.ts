// The game that is being played. Session storage is the window's, so it outlives a page that crashes.
import type { Checkpoint } from '../../../core/contracts/breakout/game';
import type { Match } from './match';

const KEY = 'breakout-game';

interface GameInHand extends Pick<Match, 'kind' | 'difficulty' | 'seed'> {
  set: string;
  from: Partial<Checkpoint>;
}

export function rememberGame(game: GameInHand | undefined): void {
  if (game) sessionStorage.setItem(KEY, JSON.stringify(game));
  else sessionStorage.removeItem(KEY);
}

export function recallGame(): GameInHand | undefined {
  const text = sessionStorage.getItem(KEY);
  return text === null ? undefined : (JSON.parse(text) as GameInHand);
}
