import type { ModeId } from '../physics-worker/protocol/messages';

/** The modes in menu order, with their names. */
export const MODE_NAMES: Record<ModeId, string> = {
  sandbox: 'Sandbox',
  breakout: 'Breakout',
  lab: 'Motion Lab',
};
export const MODE_IDS = Object.keys(MODE_NAMES) as ModeId[];

export type Screen = 'home' | ModeId;
export const SCREENS: [Screen, ...Screen[]] = ['home', ...MODE_IDS];
