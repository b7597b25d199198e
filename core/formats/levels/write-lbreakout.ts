import type { Level, LevelSet } from '../../contracts/breakout/level';
import { sameData } from '../../collections/same-data';
import { InputError, within } from '../../document/input-error';
import { encodeText } from '../files/text';
import { columnsOf } from './brick-grid';
import { type Cell, cellOf, drawRows, shareCell } from './grid-cells';
import { COLUMNS, LBREAKOUT_COURT, ROWS } from './lbreakout';
import { brickPlace, levelPlace } from './level-rules';

/** The level's bricks, centred in LBreakout's grid and raised as far as they must be to fit. */
function cellsOf(level: Level): Cell[] {
  const columns = columnsOf(level.cell);
  if (columns > COLUMNS)
    throw new InputError(`its grid has ${columns} columns, and LBreakout's has ${COLUMNS}`);
  const cells: Cell[] = [];
  for (const brick of level.bricks) {
    const exact = brick.stage ? undefined : cellOf(brick, level);
    if (!exact) throw new InputError(`${brickPlace(brick)} is not a plain one on the grid`);
    const column = exact.column + Math.floor((COLUMNS - columns) / 2);
    const cell = { ...exact, column, row: Math.max(0, Math.round(exact.row)) };
    if (cells.some((other) => shareCell(other, cell)))
      throw new InputError(`${brickPlace(brick)} shares its cell with another`);
    cells.push(cell);
  }
  const excess = Math.max(0, ...cells.map(({ row }) => row + 1 - ROWS));
  if (cells.some(({ row }) => row < excess))
    throw new InputError(`its bricks take more than LBreakout's ${ROWS} rows`);
  return cells.map((cell) => ({ ...cell, row: cell.row - excess }));
}

function linesOf(level: Level): string[] {
  const cells = cellsOf(level);
  const span = { first: 0, count: ROWS, columns: COLUMNS };
  return [
    'Level:',
    // LBreakout passes over an empty line.
    ...[level.author, level.name].map((text) => text.replace(/\s+/g, ' ').trim() || '-'),
    'Bricks:',
    ...drawRows(cells, 'symbol', span),
    'Bonus:',
    ...drawRows(cells, 'bonus', span),
  ];
}

/** Whether it has a setting that LBreakout's format cannot hold. */
function losesSettings(level: Level): boolean {
  const { hint, world, par, targetScore, exact } = level;
  const court = Object.entries(LBREAKOUT_COURT) as [keyof Level, unknown][];
  return (
    [hint, world, par, targetScore, exact].some(Boolean) ||
    court.some(([key, value]) => !sameData(level[key], value))
  );
}

/** Throws InputError, naming the level, unless all are plain grids. */
export function writeLBreakout({ levels }: LevelSet): { bytes: Uint8Array; warning?: string } {
  const lines = levels.flatMap((level, i) =>
    within(levelPlace(i, level.name), () => linesOf(level)),
  );
  return {
    bytes: encodeText(`${['Version: 1.00', ...lines].join('\n')}\n`),
    ...(levels.some(losesSettings) && {
      warning: 'It holds bricks, bonuses, names and authors. The other settings are left out.',
    }),
  };
}
