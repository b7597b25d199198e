// Moving, turning and mirroring. The points that a brick's joints hold on to go with it.
import { HALF_WIDTH } from '../../../../../core/contracts/breakout/court';
import {
  anchorOf,
  type Brick,
  type Joint,
  type Level,
  type Point,
} from '../../../../../core/contracts/breakout/level';
import { LOWEST_BRICK } from '../../../../../core/formats/levels/level-rules';
import { clamp } from '../../../../../core/math/vectors';
import { addCopies, bricksIn, type Ids, mapBricks, mapJoints } from './bricks';
import { boxAround, centreOf, contains, intoCourt, middleOf, tidy, turnAbout } from './geometry';

export function withAnchor(joint: Joint, [x, y]: Point): Joint {
  const point: Point = [tidy(x), tidy(y)];
  if (joint.type === 'weld') return joint;
  return 'to' in joint ? { ...joint, to: point } : { ...joint, at: point };
}

function carried(brick: Brick, level: Level, carry: (point: Point) => Point): Brick {
  const [x, y] = intoCourt(carry(centreOf(brick)), level);
  return mapJoints({ ...brick, x, y }, (joint) => {
    const anchor = anchorOf(joint);
    return typeof anchor === 'object' ? withAnchor(joint, carry(anchor)) : joint;
  });
}

/** All by the same offset, which is cut short where one would leave the court. */
export function moved(bricks: readonly Brick[], level: Level, offset: Point): Brick[] {
  const { left, right, bottom, top } = boxAround(bricks.map(centreOf));
  const dx = clamp(offset[0], -HALF_WIDTH - left, HALF_WIDTH - right);
  const dy = clamp(offset[1], LOWEST_BRICK - bottom, level.height - top);
  return bricks.map((brick) => carried(brick, level, ([x, y]) => [x + dx, y + dy]));
}

function mirrored(brick: Brick, level: Level, axis: number): Brick {
  const { angle, spin, slide } = brick;
  const image = {
    ...carried(brick, level, ([x, y]) => [2 * axis - x, y]),
    ...(angle && { angle: -angle }),
    ...(spin && { spin: -spin }),
    ...(slide && { slide: { ...slide, reach: 0 - slide.reach } }),
  };
  return mapJoints(image, (joint) =>
    joint.type === 'motor' ? { ...joint, speed: 0 - joint.speed } : joint,
  );
}

function replaced(level: Level, bricks: readonly Brick[]): Level {
  const byId = new Map(bricks.map((brick) => [brick.id, brick]));
  return mapBricks(level, (brick) => byId.get(brick.id) ?? brick);
}

export const moveBricks = (level: Level, ids: Ids, offset: Point): Level =>
  replaced(level, moved(bricksIn(level, ids), level, offset));

export function turnBricks(level: Level, ids: Ids, by: number): Level {
  const bricks = bricksIn(level, ids);
  const middle = middleOf(bricks);
  const turned = (brick: Brick): Brick => {
    const angle = ((brick.angle ?? 0) + by) % (2 * Math.PI);
    const placed = carried(brick, level, (point) => turnAbout(point, middle, by));
    return { ...placed, angle: tidy(angle) === 0 ? undefined : angle };
  };
  return replaced(level, bricks.map(turned));
}

export function flipBricks(level: Level, ids: Ids): Level {
  const bricks = bricksIn(level, ids);
  const [axis] = middleOf(bricks);
  return replaced(
    level,
    bricks.map((brick) => mirrored(brick, level, axis)),
  );
}

/** Adds the bricks' images in the court's other half, where there is not a brick already. */
export function mirrorBricks(level: Level, ids: Ids): Level {
  const images = bricksIn(level, ids)
    .map((brick) => mirrored(brick, level, 0))
    .filter((image) => !level.bricks.some((other) => contains(other, centreOf(image))));
  const onAxis = level.bricks.filter((brick) => contains(brick, [0, brick.y]));
  return addCopies(level, images, new Set(onAxis.map(({ id }) => id)));
}

/** The bricks keep their distance from the ceiling, and so their places on the grid. */
export function withHeight(level: Level, height: number): Level {
  const rise = height - level.height;
  // Unbounded, so that the rules refuse a ceiling that would push a brick down to the paddle.
  return mapBricks({ ...level, height }, (brick) => ({
    ...carried(brick, level, ([x, y]) => [x, y + rise]),
    y: tidy(brick.y + rise),
  }));
}
