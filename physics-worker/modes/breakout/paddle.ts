import type { BodyId } from '../../../core/physics/ids';
import { clamp, type Vec3 } from '../../../core/math/vectors';
import { BreakoutModel, DEPTH, HALF_WIDTH, PADDLE } from '../../../core/contracts/breakout/court';
import { Group, positionOf, type Table, TICK, ticksIn } from './table';

/** In m/s. A mouse gets across the court in a ninth of a second. */
const AIM_SPEED = 240;
/** A key starts slowly enough to pick a zone, and within RAMP_SECONDS outruns any ball. */
const STEER_SPEED = { start: 12, top: 40 };
const RAMP_SECONDS = 0.2;
const WIDTHS = { min: 2.5, max: 10 };
const GHOST_DELAY = ticksIn(0.25);
/** How far the paddle may press into a ball beside it: enough for the engine to see the hit. */
const PRESS = 0.04;

export interface PaddleConditions {
  frozen: boolean;
  /** It vanishes while it is still. */
  ghost: boolean;
  /** The centres of the balls that are in flight. */
  balls: readonly Vec3[];
}

export class Paddle {
  #body: BodyId;
  #x = 0;
  #nextX = 0;
  #width: number;
  #solid = true;
  #frozen = false;
  #target: number | undefined;
  #direction = 0;
  #steeredTicks = 0;
  #stillTicks = 0;

  constructor(
    private readonly table: Table,
    private readonly normalWidth: number,
  ) {
    this.#width = normalWidth;
    this.#body = this.#build();
  }

  get body(): BodyId {
    return this.#body;
  }

  get width(): number {
    return this.#width;
  }

  /** Where it is before this tick's step, and where it will be after. */
  get x(): number {
    return this.#x;
  }

  get nextX(): number {
    return this.#nextX;
  }

  aim(x: number): void {
    this.#target = x;
    this.#direction = 0;
  }

  steer(direction: number): void {
    if (Math.sign(direction) !== Math.sign(this.#direction)) this.#steeredTicks = 0;
    this.#direction = clamp(direction, -1, 1);
    this.#target = undefined;
  }

  /** Without a width, back to the normal one. */
  resize(width = this.normalWidth): void {
    this.#width = clamp(width, WIDTHS.min, WIDTHS.max);
    this.#rebuild();
  }

  /** Sets the velocity for this tick. */
  move({ frozen, ghost, balls }: PaddleConditions): void {
    const from = (this.#x = positionOf(this.table, this.#body)[0]);
    const wanted = frozen ? from : this.#withinWalls(from + this.#wantedTravel(from));
    const to = this.#solid ? balls.reduce((x, ball) => this.#shortOfBall(x, ball), wanted) : wanted;
    const isStill = Math.abs(to - from) < 1e-4;
    this.#stillTicks = isStill ? this.#stillTicks + 1 : 0;

    const solid = !ghost || this.#stillTicks < GHOST_DELAY;
    if (solid !== this.#solid || frozen !== this.#frozen) {
      this.#solid = solid;
      this.#frozen = frozen;
      this.#rebuild();
    }
    this.#nextX = isStill ? from : to;
    this.table.stage.world.setVelocity(this.#body, [(this.#nextX - from) / TICK, 0, 0]);
  }

  #wantedTravel(from: number): number {
    if (this.#target !== undefined)
      return clamp(this.#target - from, -AIM_SPEED * TICK, AIM_SPEED * TICK);
    const ramp = Math.min(1, (this.#steeredTicks++ * TICK) / RAMP_SECONDS);
    return (
      this.#direction * (STEER_SPEED.start + ramp * (STEER_SPEED.top - STEER_SPEED.start)) * TICK
    );
  }

  #withinWalls(x: number): number {
    const reach = HALF_WIDTH - this.#width / 2;
    return clamp(x, -reach, reach);
  }

  /** Nothing stops a kinematic body, so the paddle stops itself at a ball beside it. */
  #shortOfBall(to: number, [x, y]: Vec3): number {
    const radius = this.table.level.ballRadius;
    const half = this.#width / 2;
    const past = Math.max(0, Math.abs(y - PADDLE.y) - PADDLE.height / 2);
    if (past >= radius || Math.abs(x - this.#x) < half) return to;

    // Measured towards the ball. It keeps room between the paddle and the wall too.
    const side = Math.sign(x - this.#x);
    const edge =
      Math.min(side * x + PRESS, HALF_WIDTH - radius) - Math.sqrt(radius ** 2 - past ** 2);
    return side * Math.min(side * to, Math.max(side * this.#x, edge - half));
  }

  #rebuild(): void {
    this.#x = this.#withinWalls(positionOf(this.table, this.#body)[0]);
    this.table.stage.remove(this.#body);
    this.#body = this.#build();
  }

  #build(): BodyId {
    const size: Vec3 = [this.#width, PADDLE.height, DEPTH];
    const color = !this.#solid ? 0x2a3240 : this.#frozen ? 0x7fb8ff : 0xffffff;
    return this.table.stage.add(
      {
        shape: { type: 'box', size },
        motion: 'kinematic',
        position: [this.#x, PADDLE.y, 0],
        friction: 0.3,
        restitution: 1,
        group: Group.paddle,
        mask: this.#solid ? Group.ball | Group.small : 0,
      },
      { model: BreakoutModel.paddle, size, color },
    );
  }
}
