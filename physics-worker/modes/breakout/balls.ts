import type { BodyId } from '../../../core/physics/ids';
import type { Vec3 } from '../../../core/math/vectors';
import type { Bonus } from '../../../core/contracts/breakout/bonuses';
import { HALF_WIDTH } from '../../../core/contracts/breakout/court';
import { Ball } from './ball';
import { headingAt, zoneHeading } from './bounce';
import type { Effects } from './effects';
import type { Paddle } from './paddle';
import { cue, placeOf, type Table, ticksIn } from './table';
import type { Tally } from './tally';
import { sinkIfFlat, TRAPPED_TICKS } from './unstick';

const MAX_BALLS = 12;
const SERVE_DEGREES = 45;
/** In play, a ball that sits on the paddle goes by itself after this long. */
const HOLD_TICKS = ticksIn(3);
const SPEED_FACTORS: Partial<Record<Bonus, number>> = { slow: 0.65, fast: 1.45 };
const COLORS: Partial<Record<Bonus, number>> = {
  energy: 0x8fecff,
  explosive: 0xffc48a,
  weak: 0xaab0c0,
};

/** The balls of a level, from the serve until they are lost. */
export class Balls {
  #balls: Ball[] = [];
  #served = false;

  constructor(
    private readonly table: Table,
    private readonly paddle: Paddle,
    private readonly effects: Effects,
    private readonly normalSpeed: number,
  ) {}

  get all(): readonly Ball[] {
    return this.#balls;
  }

  get flying(): Ball[] {
    return this.#balls.filter((ball) => !ball.hold);
  }

  get served(): boolean {
    return this.#served;
  }

  /** In m/s, the same for all. */
  get speed(): number {
    return this.normalSpeed * (this.#byEffect(SPEED_FACTORS) ?? 1);
  }

  at(body: BodyId): Ball | undefined {
    return this.#balls.find((ball) => ball.body === body);
  }

  prepareServe(): void {
    this.#balls.push(new Ball(this.table, this.paddle));
    this.#served = false;
  }

  addExtra(): void {
    if (this.#balls.length >= MAX_BALLS) return;
    const ball = new Ball(this.table, this.paddle);
    ball.launch(headingAt(this.table.random.between(-SERVE_DEGREES, SERVE_DEGREES)));
    this.#balls.push(ball);
  }

  /** Lets go of every ball that sits on the paddle. */
  release(): void {
    for (const ball of this.#balls) this.#release(ball);
    this.#served = true;
  }

  removeAll(): void {
    for (const ball of this.#balls.splice(0)) this.table.stage.remove(ball.body);
  }

  beforeStep(): void {
    for (const ball of this.#balls) {
      if (!ball.hold) sinkIfFlat(ball);
      else if (this.#served && ++ball.hold.ticks > HOLD_TICKS) this.#release(ball);
      ball.paint(this.#byEffect(COLORS) ?? 0xffffff);
      ball.drive(this.speed);
    }
  }

  /** After the hits have been dealt with. */
  afterStep(tally: Tally): void {
    for (const ball of [...this.#balls]) {
      ball.follow();
      const escaped = this.#isOutside(ball.position);
      if (escaped) tally.escapes++;
      if (escaped || (!ball.hold && ++ball.idleTicks > TRAPPED_TICKS)) {
        ball.recall();
        cue(this.table, { type: 'recall', ...placeOf(ball.position) });
      }
      if (ball.position[1] >= 0) ball.drive(this.speed);
      else this.#lose(ball);
    }
  }

  #isOutside([x, y]: Vec3): boolean {
    return !(Math.abs(x) <= HALF_WIDTH && y <= this.table.level.height);
  }

  #release(ball: Ball): void {
    if (!ball.hold) return;
    ball.launch(
      this.#served ? zoneHeading(ball.hold.offset, this.paddle.width) : headingAt(SERVE_DEGREES),
    );
    cue(this.table, { type: 'serve', ...placeOf(ball.position) });
  }

  #lose(ball: Ball): void {
    this.table.stage.remove(ball.body);
    this.#balls = this.#balls.filter((other) => other !== ball);
    cue(this.table, {
      type: this.#balls.length > 0 ? 'ball-lost' : 'life-lost',
      ...placeOf(ball.position),
    });
  }

  #byEffect(values: Partial<Record<Bonus, number>>): number | undefined {
    const running = (Object.keys(values) as Bonus[]).find((bonus) => this.effects.has(bonus));
    return running && values[running];
  }
}
