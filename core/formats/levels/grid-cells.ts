// The way back from bricks to rows of characters.
import { BONUSES } from '../../contracts/breakout/bonuses';
import { HALF_WIDTH } from '../../contracts/breakout/court';
import type { Brick, Level } from '../../contracts/breakout/level';
import { columnsOf, symbolOf } from './brick-grid';

/** Fewer bricks than this do not make a grid. */
export const SMALLEST_GRID = 3;

export interface Cell {
  column: number;
  /** Counted down from the ceiling. It has a fraction if the brick's grid does not start there. */
  row: number;
  symbol: string;
  bonus?: string;
}

/** To within what moving a brick about leaves of rounding. */
const isNear = (a: number, b: number): boolean => Math.abs(a - b) < 1e-4;
export const isWhole = (value: number): boolean => isNear(value, Math.round(value));

/** Undefined unless a character says all that there is to say of the brick, but for its stage. */
export function cellOf(brick: Brick, { cell, gap, height }: Level): Cell | undefined {
  const symbol = symbolOf(brick);
  const column = (brick.x + HALF_WIDTH) / cell[0] - 0.5;
  const isPlain = [brick.angle, brick.round, brick.spin, brick.slide, brick.loose].every(
    (detail) => !detail,
  );
  const fits = isNear(brick.width, cell[0] - gap) && isNear(brick.height, cell[1] - gap);
  if (!symbol || !isPlain || !fits || !isWhole(column) || Math.round(column) >= columnsOf(cell))
    return undefined;
  return {
    column: Math.round(column),
    row: (height - brick.y) / cell[1] - 0.5,
    symbol,
    bonus: brick.bonus && BONUSES[brick.bonus].symbol,
  };
}

/** The cells' symbols or bonuses, in `count` rows from the row `first`. */
export function drawRows(
  cells: readonly Cell[],
  layer: 'symbol' | 'bonus',
  { first, count, columns }: { first: number; count: number; columns: number },
): string[] {
  const rows = Array.from({ length: count }, () => Array<string>(columns).fill('.'));
  for (const cell of cells) rows[Math.round(cell.row - first)][cell.column] = cell[layer] ?? '.';
  return rows.map((row) => row.join(''));
}

export const shareCell = (a: Cell, b: Cell): boolean =>
  a.column === b.column && isNear(a.row, b.row);
