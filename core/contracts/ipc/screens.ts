import type { ModeId } from '../messages';

export type MenuMode = Exclude<ModeId, 'compare'>;

/** The modes in menu order, with their names. */
export const MODE_NAMES: Record<MenuMode, string> = {
  sandbox: 'Sandbox',
  breakout: 'Breakout',
  lab: 'Motion Lab',
};
export const MODE_IDS = Object.keys(MODE_NAMES) as MenuMode[];

export type Screen = 'home' | MenuMode;
export const SCREENS: [Screen, ...Screen[]] = ['home', ...MODE_IDS];
