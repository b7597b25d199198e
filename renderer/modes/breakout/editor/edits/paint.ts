// The tools that work on whatever they pass over.
import { BRICK_SIZE } from '../../../../../core/formats/levels/level-file';
import type { Level, Point } from '../../../../../core/contracts/breakout/level';
import { addBrick, type Ids, mapBricks, patchBrick, removeBricks } from './bricks';
import {
  bearing,
  brickAt,
  centreOf,
  contains,
  distance,
  intoCourt,
  snap,
  snapPoint,
  stepOf,
  turnStepOf,
} from './geometry';
import { cellAt, gridTop } from './grid';
import { type ApplyStroke, endsOf, type Stroke } from './stroke';

function idsAlong(level: Level, { path }: Stroke): Ids {
  return new Set(path.flatMap((point) => brickAt(level, point)?.id ?? []));
}

/** A brick that is in the cell already changes its type, and keeps its bonus and its joints. */
function paintCell(level: Level, [x, y]: Point, { type, stage }: Stroke): Level {
  const there = level.bricks.findLast((brick) => contains(brick, [x, y]));
  if (there) {
    const isInCell = distance(centreOf(there), [x, y]) < 0.01;
    return isInCell ? patchBrick(level, there.id, { ...type, stage }) : level;
  }
  const [width, height] = level.cell.map((size) => size - level.gap);
  return addBrick(level, { ...type, stage, x, y, width, height });
}

const paintCells: ApplyStroke = (level, stroke) => {
  const top = gridTop(level);
  const cells = stroke.path.map((point) => cellAt(level, top, point)).filter((cell) => !!cell);
  const distinct = new Map(cells.map((cell) => [cell.join(), cell]));
  return [...distinct.values()].reduce((painted, cell) => paintCell(painted, cell, stroke), level);
};

/** One brick where the stroke starts, turned towards its end. */
const placeFreely: ApplyStroke = (level, stroke) => {
  const { from, to } = endsOf(stroke);
  const [x, y] = intoCourt(snapPoint(from, stepOf(false)), level);
  const angle = to && snap(bearing(from, to), turnStepOf(false));
  return addBrick(level, { ...stroke.type, stage: stroke.stage, ...BRICK_SIZE, x, y, angle });
};

export const paintBricks: ApplyStroke = (level, stroke) =>
  (stroke.snaps ? paintCells : placeFreely)(level, stroke);

export const paintBonuses: ApplyStroke = (level, stroke) => {
  const ids = idsAlong(level, stroke);
  return mapBricks(level, (brick) =>
    ids.has(brick.id) && brick.bonus !== stroke.bonus ? { ...brick, bonus: stroke.bonus } : brick,
  );
};

export const erase: ApplyStroke = (level, stroke) => removeBricks(level, idsAlong(level, stroke));
