// What keeps a game from stalling. None of it touches a ball while play moves on.
import { DEGREE } from '../../../core/math/scalars';
import { dot, length, subtract, type Vec3 } from '../../../core/math/vectors';
import type { Random } from '../../../core/math/random';
import type { Ball } from './ball';
import { bent, turned } from './bounce';
import { TICK, ticksIn } from './table';

/** A ball within 17° of level sinks after 1.5 s, until it is steeper. */
const FLAT = Math.sin(17 * DEGREE);
const FLAT_TICKS = ticksIn(1.5);
const SINK_RATE = 30 * DEGREE;
/** After this long without a brick being damaged, bounces are knocked a little off their line. */
const LOOP_TICKS = ticksIn(8);
/** After this long, a rising ball bends towards the nearest brick; sooner for the last few. */
const HOMING_TICKS = { many: ticksIn(14), few: ticksIn(5) };
const FEW_BRICKS = 3;
const HOMING_RATE = 50 * DEGREE;
/** A ball that meets neither the paddle nor a breakable brick for this long is trapped. */
export const TRAPPED_TICKS = ticksIn(18);

export function sinkIfFlat(ball: Ball): void {
  const isFlat = Math.abs(ball.heading[1]) < FLAT;
  ball.flatTicks = isFlat ? ball.flatTicks + 1 : 0;
  if (ball.flatTicks > FLAT_TICKS) ball.heading = bent(ball.heading, [0, -1, 0], SINK_RATE * TICK);
}

export function wantsHoming(fruitlessTicks: number, bricksLeft: number): boolean {
  return fruitlessTicks > (bricksLeft <= FEW_BRICKS ? HOMING_TICKS.few : HOMING_TICKS.many);
}

/** Only a rising ball homes, and only on what is above it, so that it still comes back. */
export function home(ball: Ball, targets: readonly Vec3[]): void {
  if (ball.heading[1] <= 0) return;
  const ways = targets.map((target) => subtract(target, ball.position)).filter((way) => way[1] > 0);
  if (ways.length === 0) return;
  const nearest = ways.reduce((best, way) => (length(way) < length(best) ? way : best));
  ball.heading = bent(ball.heading, nearest, HOMING_RATE * TICK);
}

/** A bounce's heading, off its line by 4° to 12° if the ball may be in a loop. */
export function outOfLoop(
  heading: Vec3,
  normal: Vec3,
  fruitlessTicks: number,
  random: Random,
): Vec3 {
  if (fruitlessTicks < LOOP_TICKS) return heading;
  const nudged = turned(heading, random.pick([-1, 1]) * random.between(4, 12) * DEGREE);
  return dot(nudged, normal) > 0.05 ? nudged : heading;
}
