import { DEGREE } from '../../../core/math/scalars';
import {
  add,
  clamp,
  length,
  normalize,
  scale,
  subtract,
  dot,
  type Vec3,
} from '../../../core/math/vectors';
import { FORCE_CONE, PADDLE } from '../../../core/contracts/breakout/court';
import type { Status } from '../../../core/contracts/breakout/game';
import type { Ball } from './ball';
import { bent } from './bounce';
import type { LiveBrick } from './brick-field';
import type { Modifiers } from './modifiers';
import { type Table, TICK, ticksIn } from './table';

/** In s: how long a full charge lasts, and how long an empty one takes to come back. */
const CHARGE = { lasts: 2, refills: 8 };
const RECHARGE_DELAY = ticksIn(0.5);
/** The click or key that serves is often one that pushes too, and must not. */
const SERVE_TICKS = ticksIn(0.1);
/** In m/s² at the paddle, falling to nothing at `reach` m. Up among the bricks it is weaker than gravity. */
const PULL = { acceleration: 13, reach: 60 };
/** Things heavier than this many kg move less readily. */
const EASY_MASS = 3000;
/** It speeds no brick up beyond this many m/s. */
const TOP_SPEED = 12;
const BEND_RATE = 110 * DEGREE;
/** In m/s, added to a drop's fall. */
const DROP_SPEED = 16;
/** The charge is reported in this many steps. */
const GAUGE_STEPS = 50;

/** The cone above the paddle in which the player pushes and pulls, and its charge. */
export class ForceField {
  #wanted = 0;
  #direction = 0;
  #charge = 1;
  #restTicks = 0;
  #liveTicks = 0;
  /** The control has to be let go before it works again. */
  #isSpent = false;
  #origin: Vec3 = [0, PADDLE.y, 0];

  constructor(
    private readonly table: Table,
    private readonly modifiers: Modifiers,
  ) {}

  /** Undefined in a level without the field. */
  get status(): Status['force'] {
    if (!this.table.level.hasField) return undefined;
    const charge = Math.ceil(this.#charge * GAUGE_STEPS) / GAUGE_STEPS;
    return { direction: this.#direction, charge };
  }

  /** 1 pushes, -1 pulls and 0 lets go. */
  hold(direction: number): void {
    if (Math.sign(direction) !== this.#wanted) this.#isSpent = false;
    this.#wanted = this.table.level.hasField ? Math.sign(direction) : 0;
  }

  /** Drains or recharges for one tick. It works only while a ball `isInPlay`. */
  update(paddleX: number, isInPlay: boolean): void {
    this.#origin = [paddleX, PADDLE.y, 0];
    this.#liveTicks = isInPlay ? this.#liveTicks + 1 : 0;
    if (this.#liveTicks < SERVE_TICKS || this.#charge === 0) this.#isSpent = true;
    this.#direction = this.#isSpent ? 0 : this.#wanted;
    this.#restTicks = this.#direction === 0 ? this.#restTicks + 1 : 0;

    const { capacity, recharge } = this.modifiers;
    if (this.#direction !== 0) this.#charge -= TICK / (CHARGE.lasts * capacity);
    else if (this.#restTicks > RECHARGE_DELAY) this.#charge += (TICK * recharge) / CHARGE.refills;
    this.#charge = clamp(this.#charge, 0, 1);
  }

  /** Turns balls, whose speed stays the rules', and accelerates loose bricks. */
  act(balls: readonly Ball[], bricks: readonly LiveBrick[]): void {
    if (this.#direction === 0) return;
    const { strength } = this.modifiers;
    for (const ball of balls) {
      const way = this.#wayAt(ball.position);
      if (way) ball.heading = bent(ball.heading, way, BEND_RATE * strength * TICK);
    }
    const { world } = this.table.stage;
    for (const { body } of bricks) {
      const { position, velocity } = world.stateOf(body);
      const way = this.#wayAt(position);
      if (!way || dot(velocity, way) > TOP_SPEED) continue;
      const nearness = Math.max(0, 1 - length(subtract(position, this.#origin)) / PULL.reach);
      const mass = world.massOf(body);
      const feltMass = Math.min(mass, Math.sqrt(mass * EASY_MASS));
      world.applyForce(body, scale(way, feltMass * PULL.acceleration * strength * nearness));
    }
  }

  /** A drop's velocity, with what the field adds to it at that place. */
  carry(position: Vec3, velocity: Vec3): Vec3 {
    const way = this.#wayAt(position);
    return way ? add(velocity, scale(way, DROP_SPEED * this.modifiers.strength)) : velocity;
  }

  /** A unit vector. Undefined outside the cone, and while the field is off. */
  #wayAt(position: Vec3): Vec3 | undefined {
    const [x, y] = subtract(position, this.#origin);
    const isInside = y > 0 && Math.abs(x) < FORCE_CONE.halfWidth + FORCE_CONE.slope * y;
    if (this.#direction === 0 || !isInside) return undefined;
    return scale(normalize([x, y, 0]), this.#direction);
  }
}
