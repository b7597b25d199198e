import { HALF_WIDTH } from '../../../../../core/contracts/breakout/court';
import type { Level, Point } from '../../../../../core/contracts/breakout/level';
import { columnsOf } from '../../../../../core/formats/levels/brick-grid';
import { cellOf, isWhole, SMALLEST_GRID } from '../../../../../core/formats/levels/grid-cells';
import { LOWEST_BRICK } from '../../../../../core/formats/levels/level-rules';
import { tidy } from './geometry';

/** The upper edge of the grid's first row: the ceiling, unless most painted bricks say otherwise. */
export function gridTop(level: Level): number {
  const counts = new Map<string, { phase: number; count: number }>();
  for (const brick of level.bricks) {
    const row = cellOf(brick, level)?.row;
    if (row === undefined) continue;
    const phase = isWhole(row) ? 0 : tidy(row - Math.floor(row));
    const key = phase.toFixed(3);
    counts.set(key, { phase, count: 1 + (counts.get(key)?.count ?? 0) });
  }
  const most = [...counts.values()].sort((a, b) => b.count - a.count).at(0);
  return level.height - (most && most.count >= SMALLEST_GRID ? most.phase : 0) * level.cell[1];
}

/** The centre of the cell at a point, if a brick may be there. */
export function cellAt(level: Level, top: number, [x, y]: Point): Point | undefined {
  const [width, height] = level.cell;
  const [column, row] = [Math.floor((x + HALF_WIDTH) / width), Math.floor((top - y) / height)];
  const centre: Point = [(column + 0.5) * width - HALF_WIDTH, top - (row + 0.5) * height];
  const isInside = column >= 0 && column < columnsOf(level.cell) && row >= 0;
  return isInside && centre[1] >= LOWEST_BRICK ? centre : undefined;
}
