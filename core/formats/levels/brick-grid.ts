// Bricks drawn as rows of characters, in LBreakout's legend.
import { type Bonus, BONUS_IDS, BONUSES } from '../../contracts/breakout/bonuses';
import { COURT_WIDTH, HALF_WIDTH } from '../../contracts/breakout/court';
import type { Brick, BrickKind, Level } from '../../contracts/breakout/level';

export type BrickType = Pick<Brick, 'kind' | 'hits' | 'points' | 'color'>;

/** Red, orange, green, blue, yellow, magenta, white and grey. */
export const PLAIN_COLORS = [
  0xf2495c, 0xff9640, 0x45d06e, 0x3d8bfd, 0xffd943, 0xd65cf0, 0xeef2f7, 0x9aa6b6,
];

const type = (kind: BrickKind, hits: number, points: number, color: number): BrickType => ({
  kind,
  hits,
  points,
  color,
});

export const plainBrick = (color: number): BrickType => type('plain', 1, 100, color);

const TOUGH = 0x8f7bff;
const HEALING = 0x2fd6c3;

const LEGEND: Record<string, BrickType> = {
  E: type('wall', 1, 0, 0x56637a),
  '#': type('hard', 1, 1000, 0x8c8573),
  '@': type('chaotic', 1, 1000, 0x8a6f8c),
  a: type('tough', 1, 100, TOUGH),
  b: type('tough', 2, 200, TOUGH),
  c: type('tough', 3, 300, TOUGH),
  v: type('invisible', 4, 400, TOUGH),
  x: type('healing', 1, 200, HEALING),
  y: type('healing', 2, 400, HEALING),
  z: type('healing', 3, 600, HEALING),
  '*': type('explosive', 1, 200, 0xff5a2b),
  '!': type('growing', 1, 200, 0xa6e04a),
  ...Object.fromEntries(PLAIN_COLORS.map((color, i) => ['defghijk'[i], plainBrick(color)])),
  // F to K are f to k again.
  ...Object.fromEntries(PLAIN_COLORS.slice(2).map((color, i) => ['FGHIJK'[i], plainBrick(color)])),
};

/** Undefined for an empty cell, which is any character that the legend lacks. */
export const brickTypeOf = (symbol: string): BrickType | undefined => LEGEND[symbol];

const SYMBOLS = Object.entries(LEGEND);

/** The first symbol that stands for exactly this type of brick. */
export function symbolOf({ kind, hits, points, color }: BrickType): string | undefined {
  return SYMBOLS.find(
    ([, type]) =>
      type.kind === kind && type.hits === hits && type.points === points && type.color === color,
  )?.[0];
}

/** The legend's type of a kind, with the points for that many hits. */
export function usualType(kind: BrickKind, hits?: number): BrickType {
  const ofKind = Object.values(LEGEND).filter((type) => type.kind === kind);
  const type = ofKind.find((each) => each.hits === hits) ?? ofKind[0];
  return { ...type, hits: hits ?? type.hits };
}

export const bonusOf = (symbol: string | undefined): Bonus | undefined =>
  BONUS_IDS.find((id) => BONUSES[id].symbol === symbol);

export const columnsOf = ([width]: Level['cell']): number => Math.round(COURT_WIDTH / width);

export interface Grid {
  cell: Level['cell'];
  /** The y of the first row's upper edge. */
  top: number;
  rows: readonly string[];
  /** In the same layout: what each cell's brick drops. */
  bonuses?: readonly string[];
  /** Between neighbouring bricks, in m. */
  gap?: number;
}

/** The rows start at the left wall. What would lie beyond the right one is dropped. */
export function bricksOnGrid({
  cell: [width, height],
  top,
  rows,
  bonuses = [],
  gap = 0,
}: Grid): Omit<Brick, 'id'>[] {
  const columns = columnsOf([width, height]);
  return rows.flatMap((symbols, row) =>
    Array.from({ length: columns }, (_, column) => {
      const brick = brickTypeOf(symbols.charAt(column));
      const bonus = bonusOf(bonuses.at(row)?.charAt(column));
      const place = { x: (column + 0.5) * width - HALF_WIDTH, y: top - (row + 0.5) * height };
      return brick
        ? [
            {
              ...brick,
              ...place,
              width: width - gap,
              height: height - gap,
              ...(bonus && { bonus }),
            },
          ]
        : [];
    }).flat(),
  );
}
