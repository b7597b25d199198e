import type { ImpactEvent } from '../../world/impact-events';
import type { BodyId } from '../../../core/physics/ids';
import { scale, type Vec3 } from '../../../core/math/vectors';
import type { Bonus } from '../../../core/contracts/breakout/bonuses';
import { PADDLE } from '../../../core/contracts/breakout/court';
import type { PlayerInput } from '../../../core/contracts/breakout/game';
import { type Brick, mustBreak } from '../../../core/contracts/breakout/level';
import { applyBonus } from './apply-bonus';
import type { Ball } from './ball';
import { type Hit, resolveHits } from './ball-hits';
import { Balls } from './balls';
import { borderBody, FLOOR } from './border';
import { BrickField } from './brick-field';
import { CascadeCounter } from './cascade-counter';
import { type Cause, Damage } from './damage';
import { Debris } from './debris';
import { Drops } from './drops';
import { Effects } from './effects';
import { ForceField } from './force-field';
import { Gun } from './gun';
import type { Modifiers } from './modifiers';
import { Paddle } from './paddle';
import { cue, placeOf, type Table } from './table';
import type { Tally } from './tally';
import { home, wantsHoming } from './unstick';

/** A loose brick that the ball breaks pays this many times its points: less than in a collapse. */
const LOOSE_FACTOR = 5;

/** One level in play: its parts, and which of them hears of each contact. */
export class Round {
  readonly border: BodyId;
  readonly effects = new Effects();
  readonly paddle: Paddle;
  readonly balls: Balls;
  readonly field: BrickField;
  readonly damage: Damage;
  readonly drops: Drops;
  readonly force: ForceField;
  readonly cascades: CascadeCounter;
  readonly #gun: Gun;
  readonly #debris: Debris;
  #floor: BodyId | undefined;

  constructor(
    readonly table: Table,
    readonly tally: Tally,
    private readonly modifiers: Modifiers,
    bricks: readonly Brick[],
  ) {
    const { level, stage } = table;
    this.border = stage.add(borderBody(level.height));
    this.paddle = new Paddle(table, PADDLE.width * modifiers.paddle);
    this.balls = new Balls(table, this.paddle, this.effects, level.ballSpeed * modifiers.speed);
    this.field = new BrickField(table, bricks);
    this.damage = new Damage(table, this.field, {
      balls: () => this.balls.all.map((ball) => ball.position),
      onBreak: (brick, centre, cause) => this.#onBreak(brick, centre, cause),
    });
    this.drops = new Drops(table);
    this.force = new ForceField(table, modifiers);
    this.cascades = new CascadeCounter(modifiers.cascadePoints);
    this.#gun = new Gun(table);
    this.#debris = new Debris(table);
    this.balls.prepareServe();
  }

  input(input: PlayerInput): void {
    if (input.type === 'aim') this.paddle.aim(input.x);
    else if (input.type === 'steer') this.paddle.steer(input.direction);
    else if (input.type === 'force') this.force.hold(input.direction);
    else {
      if (!this.balls.served)
        for (const bonus of this.modifiers.serveBonuses) applyBonus(this, bonus);
      this.balls.release();
      if (this.effects.has('gun')) this.#gun.fire(this.paddle.nextX);
    }
  }

  /** Ends what a lost life or a finished level ends. */
  calmDown(): void {
    this.balls.removeAll();
    this.drops.takeAll();
    this.effects.clear();
    this.paddle.resize();
    this.tally.combo = 0;
  }

  catchBonus(bonus: Bonus): void {
    cue(this.table, {
      type: 'catch',
      bonus: applyBonus(this, bonus),
      x: this.paddle.nextX,
      y: PADDLE.y,
    });
  }

  beforeStep(): void {
    const { effects, balls, field } = this;
    effects.extend(-1);
    this.#placeFloor();
    this.paddle.move({
      frozen: effects.has('frozen'),
      ghost: effects.has('ghost'),
      balls: balls.flying.map((ball) => ball.position),
    });
    if (wantsHoming(this.damage.fruitlessTicks, field.leftInStage)) {
      const targets = field
        .all()
        .filter(({ def }) => mustBreak(def))
        .map((brick) => field.centreOf(brick));
      for (const ball of balls.flying) home(ball, targets);
    }
    this.force.update(this.paddle.x, balls.served && balls.all.length > 0);
    this.force.act(balls.flying, field.loose());
    this.cascades.update();
    balls.beforeStep();
    field.move();
    this.drops.move(effects, this.force, this.paddle.x);
    this.#gun.update();
    this.#debris.update();
  }

  afterStep(impacts: readonly ImpactEvent[]): void {
    const hits = new Map<Ball, Hit[]>();
    const caught: Bonus[] = [];
    for (const { a, b, point, normal, strength } of impacts) {
      // Each body of the pair hears of the other.
      for (const [body, other, sign] of [
        [a, b, -1],
        [b, a, 1],
      ] as const) {
        const ball = this.balls.at(body);
        const bonus = this.drops.take(body);
        const struck = this.field.at(other);
        if (ball)
          hits.set(ball, [
            ...(hits.get(ball) ?? []),
            { other, point, normal: scale(normal, sign), strength },
          ]);
        else if (bonus) caught.push(bonus);
        else if (this.#gun.take(body) && struck) this.damage.hit(struck);
      }
      const bricks = [a, b].flatMap((body) => this.field.at(body) ?? []);
      if (bricks.length === 2) for (const brick of bricks) this.damage.knock(brick);
    }
    for (const [ball, list] of hits) resolveHits(this, ball, list);
    // Last, because a bonus may replace the paddle's body or change the balls' speed.
    for (const bonus of caught) this.catchBonus(bonus);
    this.balls.afterStep(this.tally);
    this.damage.update(this.balls.flying.length > 0);
    this.#openNextStage();
  }

  #openNextStage(): void {
    const opened = this.field.openNextStage();
    if (!opened) return;
    cue(this.table, { type: 'stage', stage: opened.stage, x: 0, y: this.table.level.height / 2 });
    for (const gate of opened.gates) this.damage.destroy(gate, 'blast');
  }

  #placeFloor(): void {
    if (this.effects.has('floor')) {
      this.#floor ??= this.table.stage.add(...FLOOR);
    } else if (this.#floor !== undefined) {
      this.table.stage.remove(this.#floor);
      this.#floor = undefined;
    }
  }

  /** Classic and LBreakout's sets count every brick towards the combo, however it broke. */
  #score(brick: Brick, cause: Cause): { points: number; combo: number } {
    const { tally, cascades } = this;
    const paysForPhysics = this.table.level.hasField && mustBreak(brick);
    if (cause === 'strike' || !paysForPhysics) {
      const factor = paysForPhysics && brick.loose ? LOOSE_FACTOR : 1;
      return { points: tally.countBrick(factor * brick.points), combo: tally.combo };
    }
    const kind = cause === 'blast' && !brick.loose ? 'chain' : 'collapse';
    const points = cascades.count(kind, brick.points);
    tally.score += points;
    return { points, combo: cascades.current?.bricks ?? 1 };
  }

  #onBreak(brick: Brick, centre: Vec3, cause: Cause): void {
    const scored = this.#score(brick, cause);
    cue(this.table, { type: 'break', color: brick.color, ...scored, ...placeOf(centre) });
    this.#debris.shatter(brick, centre);
    const isGold = brick.kind === 'plain' && this.effects.has('gold');
    const bonus = brick.bonus ?? (isGold ? 'points1000' : undefined);
    if (bonus) this.drops.release(bonus, centre);
  }
}
