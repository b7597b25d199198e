// What the schema cannot say. The reader and the editor both hold levels to it.
import { HALF_WIDTH, PADDLE } from '../../contracts/breakout/court';
import {
  anchorOf,
  type Brick,
  type BrickKind,
  type Level,
  MAX_BRICKS,
  MAX_JOINTS,
  MAX_LEVELS,
} from '../../contracts/breakout/level';
import { InputError } from '../../document/input-error';

/** No brick's centre is lower than this, which leaves the paddle room to serve. */
export const LOWEST_BRICK = PADDLE.y + 3;

const MAX_HITS: Partial<Record<BrickKind, number>> = { tough: 3, healing: 3, invisible: 4 };

/** How a message names a brick. */
export const brickPlace = ({ x, y }: Brick): string =>
  `the brick at (${Number(x.toFixed(2))}, ${Number(y.toFixed(2))})`;

function faultOf(brick: Brick, height: number, ids: ReadonlySet<number>): string | undefined {
  const { id, kind, hits, x, y, loose, spin, slide, joints = [] } = brick;
  if (Math.abs(x) > HALF_WIDTH) return `is beyond the walls, which are at x = ±${HALF_WIDTH}`;
  if (y > height) return `is above the ceiling, which is at y = ${height}`;
  if (y < LOWEST_BRICK) return `is in the paddle's way, below y = ${LOWEST_BRICK}`;
  const most = MAX_HITS[kind] ?? 1;
  if (hits > most) return `is ${kind}, so its hits must be at most ${most}, not ${hits}`;
  if (loose && (spin || slide)) return 'is loose, so it can neither spin nor slide; use a motor';
  if (!loose && joints.length > 0) return `has a ${joints[0].type}, so it must be loose`;
  for (const joint of joints) {
    const other = anchorOf(joint);
    if (other === id) return `has a ${joint.type} to itself`;
    if (typeof other === 'number' && !ids.has(other))
      return `has a ${joint.type} to the id ${other}, which no brick has`;
  }
  return undefined;
}

function checkCount(count: number, limit: number, what: string): void {
  if (count > limit) throw new InputError(`${count} ${what} are over the limit of ${limit}`);
}

export const checkLevelCount = (count: number): void => checkCount(count, MAX_LEVELS, 'levels');
export const checkBrickCount = (count: number): void => checkCount(count, MAX_BRICKS, 'bricks');

/** Throws InputError for the first fault. */
export function checkLevel({ bricks, height }: Level): void {
  checkBrickCount(bricks.length);
  checkCount(bricks.flatMap(({ joints = [] }) => joints).length, MAX_JOINTS, 'joints');
  const ids = new Set<number>();
  for (const { id } of bricks) {
    if (ids.has(id)) throw new InputError(`two bricks have the id ${id}`);
    ids.add(id);
  }
  for (const brick of bricks) {
    const fault = faultOf(brick, height, ids);
    if (fault) throw new InputError(`${brickPlace(brick)} ${fault}`);
  }
}

/** How a message names a level, such as `level 3 ("Towers")`. */
export const levelPlace = (index: number, name: unknown): string =>
  typeof name === 'string' && name !== ''
    ? `level ${index + 1} (${JSON.stringify(name.slice(0, 40))})`
    : `level ${index + 1}`;
