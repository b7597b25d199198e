import type { BodyId } from '../../../core/physics/ids';
import { clamp, scale, subtract, type Vec3 } from '../../../core/math/vectors';
import { BreakoutModel, HALF_WIDTH, PADDLE } from '../../../core/contracts/breakout/court';
import type { Paddle } from './paddle';
import { Group, IN_PLANE, positionOf, type Table, TICK } from './table';

/** In kg, whatever its size: about that of a loose brick, which it is meant to shove. */
const MASS = 1500;
/** A held ball hovers this many m above the paddle. */
const HOVER = 0.05;

export interface Hold {
  /** From the paddle's middle. */
  offset: number;
  ticks: number;
}

/** A dynamic sphere. Its spin is the engine's; its heading and speed are the rules'. */
export class Ball {
  readonly body: BodyId;
  /** Before this tick's step, while contacts are dealt with. */
  position: Vec3;
  heading: Vec3 = [0, 1, 0];
  /** Set while it sits on the paddle. */
  hold: Hold | undefined = { offset: 0, ticks: 0 };
  /** Ticks since it met the paddle or damaged a brick, and for which it has flown almost level. */
  idleTicks = 0;
  flatTicks = 0;
  #color = -1;

  /** It starts on the paddle. */
  constructor(
    private readonly table: Table,
    private readonly paddle: Paddle,
  ) {
    const radius = table.level.ballRadius;
    this.position = this.#seat(0);
    this.body = table.stage.add({
      shape: { type: 'sphere', radius },
      position: this.position,
      density: MASS / ((4 / 3) * Math.PI * radius ** 3),
      friction: 0.3,
      restitution: 1,
      angularDamping: 0.3,
      gravityScale: 0,
      locks: IN_PLANE,
      canSleep: false,
      group: Group.ball,
      mask: Group.border | Group.brick | Group.paddle,
      impactThreshold: 0.01,
    });
    this.paint(0xffffff);
  }

  paint(color: number): void {
    if (color === this.#color) return;
    this.#color = color;
    const size = scale([2, 2, 2], this.table.level.ballRadius);
    this.table.stage.setLook(this.body, { model: BreakoutModel.ball, size, color });
  }

  launch(heading: Vec3): void {
    this.hold = undefined;
    this.heading = heading;
    this.idleTicks = this.flatTicks = 0;
  }

  /** Puts it on the paddle at once, from wherever it is. */
  recall(): void {
    this.hold = { offset: 0, ticks: 0 };
    this.position = this.#seat(0);
    this.table.stage.teleport(this.body, { position: this.position });
  }

  /** Gives the body the velocity that the rules want, in place of what a collision left it. */
  drive(speed: number): void {
    const velocity = this.hold
      ? scale(subtract(this.#seat(this.hold.offset), this.position), 1 / TICK)
      : scale(this.heading, speed);
    this.table.stage.world.setVelocity(this.body, velocity);
  }

  /** Takes up the position that the step gave it. */
  follow(): void {
    this.position = positionOf(this.table, this.body);
  }

  #seat(offset: number): Vec3 {
    const radius = this.table.level.ballRadius;
    const reach = HALF_WIDTH - radius - HOVER;
    const half = this.paddle.width / 2;
    const x = clamp(this.paddle.nextX + clamp(offset, -half, half), -reach, reach);
    return [x, PADDLE.y + PADDLE.height / 2 + radius + HOVER, 0];
  }
}
