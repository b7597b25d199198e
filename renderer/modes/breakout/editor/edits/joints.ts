// The tools that add joints. A brick that gets one becomes loose.
import {
  anchorOf,
  type Brick,
  type Joint,
  type Level,
  MAX_BRICK_JOINTS,
  type Point,
} from '../../../../../core/contracts/breakout/level';
import { BRICK_SIZE } from '../../../../../core/formats/levels/level-file';
import { addBrick, patchBrick } from './bricks';
import { brickAt, centreOf, distance, intoCourt, snapPoint, stepOf } from './geometry';
import { type ApplyStroke, endsOf, type Stroke } from './stroke';

/** In kg/m³. Engines hold joints best if what carries other bricks outweighs them. */
const STEEL_DENSITY = { pivot: 4000, motor: 60_000 };
const MOTOR_SPEED = 0.8;
const SPRING_FREQUENCY = 0.8;
/** A pivot within this many m of a brick's centre goes there, and an anchor above or below it. */
const CENTRING = 0.5;

const isAxle = ({ type }: Joint): boolean => type === 'pivot' || type === 'motor';

/** It takes the place of a joint that holds the brick in the same way. */
function join(level: Level, brick: Brick, joint: Joint, more: Partial<Brick> = {}): Level {
  const others = (brick.joints ?? []).filter((other) =>
    isAxle(joint) ? !isAxle(other) : String(anchorOf(other)) !== String(anchorOf(joint)),
  );
  return patchBrick(level, brick.id, {
    loose: brick.loose ?? 'falls',
    ...(brick.spin && { spin: undefined }),
    ...(brick.slide && { slide: undefined }),
    joints: [...others, joint].slice(-MAX_BRICK_JOINTS),
    ...more,
  });
}

function anchorFor(level: Level, brick: Brick, point: Point, { snaps }: Stroke): Point {
  const [x, y] = intoCourt(snapPoint(point, stepOf(snaps)), level);
  return [snaps && Math.abs(x - brick.x) < CENTRING ? brick.x : x, y];
}

/** Of two bricks the lower hangs, unless the upper is a weight that the other holds back. */
function byRole(a: Brick, b: Brick): [hanging: Brick, holding: Brick] {
  const [lower, upper] = a.y <= b.y ? [a, b] : [b, a];
  return upper.round && upper.loose && !lower.loose ? [upper, lower] : [lower, upper];
}

/** A click hangs a brick from the ceiling. Where neither end has a brick, the lower gets one. */
function hang(level: Level, stroke: Stroke, jointTo: (to: number | Point) => Joint): Level {
  const { from, to } = endsOf(stroke);
  const [first, second] = [brickAt(level, from), to && brickAt(level, to)];
  if (first && second) {
    const [hanging, holding] = byRole(first, second);
    return first === second ? level : join(level, hanging, jointTo(holding.id));
  }
  const brick = first ?? second;
  if (brick) {
    const point: Point = (first ? to : from) ?? [brick.x, level.height];
    return join(level, brick, jointTo(to ? anchorFor(level, brick, point, stroke) : point));
  }
  const [lower, upper] = to && to[1] < from[1] ? [to, from] : [from, to];
  const [x, y] = intoCourt(snapPoint(lower, stepOf(stroke.snaps)), level);
  const built = addBrick(level, { ...stroke.type, stage: stroke.stage, ...BRICK_SIZE, x, y });
  const added = built.bricks[level.bricks.length];
  const anchor: Point = upper ? anchorFor(level, added, upper, stroke) : [x, level.height];
  return join(built, added, jointTo(anchor));
}

export const addRope: ApplyStroke = (level, stroke) =>
  hang(level, stroke, (to) => ({ type: 'rope', to }));

export const addSpring: ApplyStroke = (level, stroke) =>
  hang(level, stroke, (to) => ({ type: 'spring', to, frequency: SPRING_FREQUENCY }));

/** The brick with no joint yet is welded to the other, and falls or floats as that does. */
export const addWeld: ApplyStroke = (level, stroke) => {
  const { from, to } = endsOf(stroke);
  const [first, second] = [brickAt(level, from), to && brickAt(level, to)];
  if (!first || !second || first === second) return level;
  const [brick, base] = first.joints && !second.joints ? [second, first] : [first, second];
  return join(level, brick, { type: 'weld', to: base.id }, { loose: base.loose ?? 'falls' });
};

/** About the point of a click, or the end of a drag. */
function addAxle(level: Level, stroke: Stroke, joint: Joint & { type: 'pivot' | 'motor' }): Level {
  const { from, to = from } = endsOf(stroke);
  const brick = brickAt(level, from);
  if (!brick) return level;
  const isCentred = distance(to, centreOf(brick)) < CENTRING;
  const at = intoCourt(snapPoint(to, stepOf(stroke.snaps)), level);
  return join(level, brick, isCentred ? joint : { ...joint, at }, {
    ...(brick.kind === 'wall' && { density: STEEL_DENSITY[joint.type] }),
    ...(joint.type === 'motor' && { loose: 'floats' }),
  });
}

export const addPivot: ApplyStroke = (level, stroke) => addAxle(level, stroke, { type: 'pivot' });

export const addMotor: ApplyStroke = (level, stroke) =>
  addAxle(level, stroke, { type: 'motor', speed: stroke.isMirrored ? -MOTOR_SPEED : MOTOR_SPEED });
