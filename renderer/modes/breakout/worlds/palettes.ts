import type { Level } from '../../../../core/contracts/breakout/level';
import type { WorldId } from '../../../../core/contracts/breakout/worlds';
import { cssColor } from '../../../ui/css-color';

/** Colours are 0xRRGGBB. */
export interface Palette {
  /** The court's lights, the ball's trail and the highlights of the panels. */
  accent: number;
  /** The court's lights fade to this towards the open end. */
  second: number;
  /** The backboard, from its top to its bottom. */
  board: readonly [number, number];
  /** The light from below. */
  bounce: number;
  /** Specks in the air: their colour, size in m, and velocity in m/s. */
  motes: { color: number; size: number; drift: readonly [x: number, y: number] };
}

export const PALETTES: Record<WorldId, Palette> = {
  neon: {
    accent: 0x4fe3ff,
    second: 0xff4fc3,
    board: [0x0a0926, 0x1d0b38],
    bounce: 0xd06ee0,
    motes: { color: 0xff8fe0, size: 0.25, drift: [0.2, 0.6] },
  },
  reef: {
    accent: 0x62ffd9,
    second: 0x3f9bff,
    board: [0x04304a, 0x020f26],
    bounce: 0x4fa9c9,
    motes: { color: 0x9fe9ff, size: 0.4, drift: [0, 2.2] },
  },
  dunes: {
    accent: 0xffcf6b,
    second: 0xff6f59,
    board: [0x1a1030, 0x33141f],
    bounce: 0xe0906a,
    motes: { color: 0xffd29a, size: 0.2, drift: [-5, 0.3] },
  },
  aurora: {
    accent: 0x8dffb8,
    second: 0xa58bff,
    board: [0x040f20, 0x0a2233],
    bounce: 0x8fb9e8,
    motes: { color: 0xffffff, size: 0.3, drift: [0.8, -2.4] },
  },
  forge: {
    accent: 0xffb347,
    second: 0xff3d1f,
    board: [0x100b0e, 0x2b0e0a],
    bounce: 0xff7a45,
    motes: { color: 0xff8c2e, size: 0.3, drift: [1, 4.5] },
  },
  orbit: {
    accent: 0xb9ccff,
    second: 0x6f6bff,
    board: [0x050714, 0x0c1233],
    bounce: 0x6f9bff,
    motes: { color: 0xcfdcff, size: 0.18, drift: [-1.2, -0.4] },
  },
};

export const worldOf = (level: Level | undefined): WorldId => level?.world ?? 'neon';

/** A level's palette as CSS variables. */
export function worldStyle(level: Level | undefined): Record<string, string> {
  const { accent, second, board } = PALETTES[worldOf(level)];
  return {
    '--world': cssColor(accent),
    '--world-second': cssColor(second),
    '--world-dark': cssColor(board[0]),
  };
}
