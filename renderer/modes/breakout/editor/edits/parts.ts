// The tools that add loose bricks, towers, shelves and weights. Each rests on what is just below it.
import { HALF_WIDTH } from '../../../../../core/contracts/breakout/court';
import type { Brick, Level, Point } from '../../../../../core/contracts/breakout/level';
import { usualType } from '../../../../../core/formats/levels/brick-grid';
import { BRICK_SIZE } from '../../../../../core/formats/levels/level-file';
import { LOWEST_BRICK } from '../../../../../core/formats/levels/level-rules';
import { clamp } from '../../../../../core/math/vectors';
import { addBrick } from './bricks';
import {
  bearing,
  boxOf,
  distance,
  intoCourt,
  overlap,
  snap,
  snapPoint,
  stepOf,
  tidy,
  turnStepOf,
} from './geometry';
import { type ApplyStroke, endsOf, type Stroke } from './stroke';

type Draft = Omit<Brick, 'id'>;

/** In m: how far a part is let down to find a support. */
const REACH = 1.5;
const SHELF = { ...usualType('wall'), width: 4, height: 0.5 };
const WEIGHT = { ...usualType('wall'), color: 0xaebbd0, round: true, density: 900 };
const WEIGHT_SIZES = { usual: 2, least: 1, most: 6 };
const TOWER_BRICKS = 3;

/** A part at the stroke's start, clear of the walls. */
function placed(level: Level, stroke: Stroke, part: Omit<Draft, 'x' | 'y'>): Draft {
  const [x, y] = snapPoint(stroke.path[0], stepOf(stroke.snaps));
  const { right, top } = boxOf({ ...part, x: 0, y: 0 });
  return {
    ...part,
    x: tidy(clamp(x, right - HALF_WIDTH, HALF_WIDTH - right)),
    y: tidy(clamp(y, LOWEST_BRICK + 1, level.height - top)),
  };
}

/** The same part on top of what is under it or in its way. Undefined if there is nothing. */
function rested(level: Level, part: Draft): Draft | undefined {
  const boxes = level.bricks.map(boxOf);
  const rise = part.y - boxOf(part).bottom;
  let resting: Draft | undefined;
  let room = { ...boxOf(part), bottom: part.y - rise - REACH };
  for (;;) {
    const tops = boxes.filter((box) => overlap(box, room)).map(({ top }) => top);
    if (tops.length === 0) return resting;
    resting = { ...part, y: tidy(Math.max(...tops) + rise) };
    room = boxOf(resting);
  }
}

const fits = (level: Level, part: Draft): boolean => boxOf(part).top <= level.height + 1e-4;

function addResting(level: Level, part: Draft): Level {
  const resting = rested(level, part) ?? part;
  return fits(level, resting) ? addBrick(level, resting) : level;
}

const looseBrick = ({ type, stage }: Stroke): Omit<Draft, 'x' | 'y'> => ({
  ...type,
  ...BRICK_SIZE,
  stage,
  loose: 'falls',
});

/** A drag turns it. */
export const addLooseBrick: ApplyStroke = (level, stroke) => {
  const { from, to } = endsOf(stroke);
  const angle = to && snap(bearing(from, to), turnStepOf(stroke.snaps));
  return addResting(level, placed(level, stroke, { ...looseBrick(stroke), angle }));
};

/** Bricks on end, as high as the drag goes. In mid-air it gets a shelf to stand on. */
export const addTower: ApplyStroke = (level, stroke) => {
  const rise = BRICK_SIZE.width;
  const wanted = placed(level, stroke, { ...looseBrick(stroke), angle: Math.PI / 2 });
  const supported = rested(level, wanted);
  const base = supported ?? { ...wanted, y: Math.max(wanted.y, LOWEST_BRICK + 2) };
  const floor = base.y - rise / 2;
  const { to } = endsOf(stroke);
  const count = to ? Math.max(1, Math.round((to[1] - floor) / rise)) : TOWER_BRICKS;
  let built = supported
    ? level
    : addBrick(level, { ...SHELF, width: 1.5, x: base.x, y: floor - SHELF.height / 2 });
  for (let i = 0; i < count; i++) {
    const brick = { ...base, y: tidy(base.y + i * rise) };
    const isBlocked = level.bricks.some((other) => overlap(boxOf(other), boxOf(brick)));
    if (isBlocked || !fits(level, brick)) break;
    built = addBrick(built, brick);
  }
  return built;
};

/** From one end of the drag to the other. */
export const addShelf: ApplyStroke = (level, stroke) => {
  const { from, to } = endsOf(stroke);
  if (!to) return addBrick(level, placed(level, stroke, SHELF));
  const step = stepOf(stroke.snaps);
  const start = intoCourt(snapPoint(from, step), level);
  const end = intoCourt(to, level);
  const heading = snap(bearing(start, end), turnStepOf(stroke.snaps));
  const width = Math.max(SHELF.height, tidy(snap(distance(start, end), 2 * step)));
  const middle: Point = [
    start[0] + (width / 2) * Math.cos(heading),
    start[1] + (width / 2) * Math.sin(heading),
  ];
  const [x, y] = intoCourt(middle, level);
  const angle = heading - snap(heading, Math.PI);
  return addBrick(level, { ...SHELF, x, y, width, angle: tidy(angle) === 0 ? undefined : angle });
};

/** A drag sets its size. */
export const addWeight: ApplyStroke = (level, stroke) => {
  const { from, to } = endsOf(stroke);
  const { usual, least, most } = WEIGHT_SIZES;
  const width = to ? tidy(clamp(snap(2 * distance(from, to), 0.2), least, most)) : usual;
  return addResting(
    level,
    placed(level, stroke, { ...WEIGHT, width, height: width, loose: 'falls' }),
  );
};
