// Plays by looking at the court and giving a player's inputs. It changes nothing itself.
import { add, dot, normalize, scale, type Vec3 } from '../../../core/math/vectors';
import { BONUSES } from '../../../core/contracts/breakout/bonuses';
import { HALF_WIDTH, PADDLE, ZONE_ANGLES } from '../../../core/contracts/breakout/court';
import type { PlayerInput } from '../../../core/contracts/breakout/game';
import { mustBreak } from '../../../core/contracts/breakout/level';
import { Random } from '../../../core/math/random';
import type { Ball } from './ball';
import { headingAt } from './bounce';
import type { Round } from './round';
import { Group, positionOf, TICK, ticksIn } from './table';

const PADDLE_TOP = PADDLE.y + PADDLE.height / 2;
/** It moves a mouse at this many m/s, which looks like a hand. */
const MOUSE_SPEED = 70;
const KEY_DEAD_ZONE = 0.3;
const THINKING_TICKS = ticksIn(0.5);
/** With a ball due sooner than this many s, it has no eyes for drops. */
const BUSY_SECONDS = 0.7;
const LOOK_AHEAD_BOUNCES = 4;

interface Landing {
  x: number;
  seconds: number;
}

/** Where a falling ball will reach the paddle, if only the side walls are in its way. */
function landingOf({ position: [x, y], heading }: Ball, speed: number, radius: number): Landing {
  const distance = Math.max(0, y - PADDLE_TOP - radius) / -heading[1];
  const reach = HALF_WIDTH - radius;
  // Unfolding the bounces makes the path a straight line through mirrored courts.
  const unfolded = Math.abs(x + heading[0] * distance + reach) % (4 * reach);
  return { x: reach - Math.abs(unfolded - 2 * reach), seconds: distance / speed };
}

/** Whether a ball sent this way looks as if it would reach a brick that counts. */
function looksPromising({ table, field }: Round, from: Vec3, degrees: number): boolean {
  let [origin, heading] = [from, headingAt(degrees)];
  for (let bounce = 0; bounce < LOOK_AHEAD_BOUNCES; bounce++) {
    const hit = table.stage.world.castRay(origin, scale(heading, 100), Group.border | Group.brick);
    if (!hit) return false;
    const brick = field.at(hit.body)?.def;
    if (brick && mustBreak(brick) && brick.kind !== 'invisible') return true;
    origin = add(hit.point, scale(hit.normal, table.level.ballRadius));
    const [x, y] = add(heading, scale(hit.normal, -2 * dot(heading, hit.normal)));
    heading = normalize([x, y, 0]);
  }
  return false;
}

export class Autoplayer {
  readonly #random: Random;
  #ticks = 0;
  /** Where on the paddle it means to take the next ball, as a share of the width from the middle. */
  #plan: { landingX: number; share: number } | undefined;
  #serveX: number;

  constructor(
    private readonly hands: 'mouse' | 'keys',
    seed: number,
  ) {
    this.#random = new Random(seed + 1);
    this.#serveX = this.#random.between(-9, 9);
  }

  play(round: Round): PlayerInput[] {
    const { paddle, effects, balls } = round;
    const isTimeToFire = ++this.#ticks % THINKING_TICKS === 0;
    if (isTimeToFire && balls.served) this.#serveX = this.#random.between(-9, 9);
    // A ghost paddle has to keep moving.
    const fidget = effects.has('ghost') ? 0.4 * Math.sin(this.#ticks / 4) : 0;
    const way = this.#target(round) + fidget - paddle.nextX;

    const move: PlayerInput =
      this.hands === 'keys'
        ? { type: 'steer', direction: Math.abs(way) < KEY_DEAD_ZONE ? 0 : Math.sign(way) }
        : {
            type: 'aim',
            x: paddle.nextX + Math.sign(way) * Math.min(Math.abs(way), MOUSE_SPEED * TICK),
          };
    return isTimeToFire || effects.has('gun') ? [move, { type: 'fire' }] : [move];
  }

  #target(round: Round): number {
    const { balls, paddle, table } = round;
    const landing = balls.flying
      .filter(({ heading, position }) => heading[1] < -0.01 && position[1] > PADDLE.y)
      .map((ball) => landingOf(ball, balls.speed, table.level.ballRadius))
      .sort((a, b) => a.seconds - b.seconds)
      .at(0);
    if (!landing) this.#plan = undefined;

    const isBusy = landing !== undefined && landing.seconds < BUSY_SECONDS;
    const idleX = balls.flying.at(0)?.position[0] ?? this.#serveX;
    const wanted = landing ? landing.x - this.#planFor(round, landing) * paddle.width : idleX;
    return isBusy ? wanted : (this.#mindDrops(round, wanted) ?? wanted);
  }

  #planFor(round: Round, { x }: Landing): number {
    if (this.#plan && Math.abs(this.#plan.landingX - x) < 1) return this.#plan.share;
    const { width } = round.paddle;
    const zones = ZONE_ANGLES.map((degrees, zone) => ({
      degrees,
      share: (zone + 0.5) / ZONE_ANGLES.length - 0.5,
    }));
    const reachable = zones.filter(
      ({ share }) => Math.abs(x - share * width) <= HALF_WIDTH - width / 2,
    );
    const promising = reachable.filter(({ degrees }) =>
      looksPromising(round, [x, PADDLE_TOP + 1, 0], degrees),
    );
    const { share } = this.#random.pick(
      [promising, reachable].find((some) => some.length > 0) ?? [zones[3]],
    );
    this.#plan = { landingX: x, share };
    return share;
  }

  /** Where to be for the lowest drop that is near: under a good one, clear of a bad one. */
  #mindDrops({ drops, table, paddle }: Round, wanted: number): number | undefined {
    const lowest = drops
      .all()
      .map(({ body, bonus }) => ({ position: positionOf(table, body), bonus }))
      .filter(({ position }) => position[1] > PADDLE.y - 1.5 && position[1] < PADDLE.y + 6)
      .sort((a, b) => a.position[1] - b.position[1])
      .at(0);
    if (!lowest) return undefined;
    const [x] = lowest.position;
    if (!BONUSES[lowest.bonus].harmful && lowest.bonus !== 'random') return x;
    const clearance = paddle.width / 2 + 1.5;
    const hasRoom = (side: number): boolean => side * x + clearance < HALF_WIDTH - paddle.width / 2;
    const nearSide = paddle.nextX < x ? -1 : 1;
    const side = hasRoom(nearSide) ? nearSide : -nearSide;
    return side * Math.max(side * wanted, side * x + clearance);
  }
}
