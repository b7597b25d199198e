import { length, scale, subtract, type Vec3 } from '../../../core/math/vectors';
import { BreakoutModel, HALF_WIDTH, PADDLE } from '../../../core/contracts/breakout/court';
import { type Brick, mustBreak } from '../../../core/contracts/breakout/level';
import { PLAIN_COLORS, plainBrick } from '../../../core/formats/levels/brick-grid';
import { brickLook } from './brick-body';
import type { BrickField, LiveBrick } from './brick-field';
import { cue, placeOf, type Table, ticksIn } from './table';

const FUSE_TICKS = ticksIn(0.15);
const HEAL_TICKS = ticksIn(4);
const MAX_HEALED_HITS = 3;
/** One collision between loose bricks can be reported in several ticks running. */
const KNOCK_REST_TICKS = ticksIn(0.2);
/** A blast gives loose bricks up to this many m/s, falling to nothing at its reach in m. */
const BLAST = { speed: 20, reach: 8 };
/** Loose things shatter here, before they can land on a ball that waits on the paddle. */
const SHATTER_LINE = PADDLE.y + 2;
const LOWEST_GROWTH = PADDLE.y + 5;

/** What breaks a brick: the player's ball or shot, an explosion, another brick, or the drop. */
export type Cause = 'strike' | 'blast' | 'impact' | 'fall';

export interface DamageHooks {
  /** Where the balls are, so that nothing grows on one. */
  balls: () => readonly Vec3[];
  /** Called when the brick has left the world. */
  onBreak: (brick: Brick, centre: Vec3, cause: Cause) => void;
}

/** What each kind of brick does when it is hit, and afterwards. */
export class Damage {
  #tick = 0;
  #fruitlessTicks = 0;
  #fuses: { tick: number; centre: Vec3 }[] = [];
  readonly #healAt = new Map<LiveBrick, number>();
  readonly #knockedAt = new WeakMap<LiveBrick, number>();

  constructor(
    private readonly table: Table,
    private readonly field: BrickField,
    private readonly hooks: DamageHooks,
  ) {}

  /** Ticks with a ball in flight since a brick last took damage. */
  get fruitlessTicks(): number {
    return this.#fruitlessTicks;
  }

  update(ballInFlight: boolean): void {
    this.#tick++;
    if (ballInFlight) this.#fruitlessTicks++;
    const due = this.#fuses.filter(({ tick }) => tick <= this.#tick);
    this.#fuses = this.#fuses.slice(due.length);
    for (const { centre } of due) this.#blast(centre);

    for (const [brick, tick] of this.#healAt) {
      if (tick > this.#tick) continue;
      this.field.change(brick, { hits: brick.def.hits + 1 });
      if (brick.def.hits < MAX_HEALED_HITS) this.#healAt.set(brick, tick + HEAL_TICKS);
      else this.#healAt.delete(brick);
    }

    for (const brick of this.field.loose()) {
      const reach = Math.max(brick.def.width, brick.def.height) / 2;
      if (this.field.centreOf(brick)[1] - reach < SHATTER_LINE) this.destroy(brick, 'fall');
    }
  }

  /** One hit, which does nothing to a brick that need not be broken. */
  hit(brick: LiveBrick, cause: Cause = 'strike'): void {
    const { kind, hits } = brick.def;
    if (mustBreak(brick.def) && hits === 1) return this.destroy(brick, cause);
    this.glance(brick);
    if (!mustBreak(brick.def)) return;
    this.#fruitlessTicks = 0;
    this.field.change(brick, { hits: hits - 1, kind: kind === 'invisible' ? 'tough' : kind });
    this.#crack(brick);
    if (kind === 'healing') this.#healAt.set(brick, this.#tick + HEAL_TICKS);
  }

  /** A hit that does no damage. */
  glance(brick: LiveBrick): void {
    cue(this.table, {
      type: 'knock',
      kind: brick.def.kind,
      ...placeOf(this.field.centreOf(brick)),
    });
  }

  /** A hit from another brick. */
  knock(brick: LiveBrick): void {
    const last = this.#knockedAt.get(brick) ?? -Infinity;
    if (this.#tick - last < KNOCK_REST_TICKS) return;
    this.#knockedAt.set(brick, this.#tick);
    this.hit(brick, 'impact');
  }

  /** Breaks a brick whatever it has left. With `explode`, it goes off like an explosive one. */
  destroy(brick: LiveBrick, cause: Cause, explode = false): void {
    const centre = this.field.centreOf(brick);
    this.field.remove(brick);
    this.#healAt.delete(brick);
    this.#fruitlessTicks = 0;
    if (explode || brick.def.kind === 'explosive')
      this.#fuses.push({ tick: this.#tick + FUSE_TICKS, centre });
    if (brick.def.kind === 'growing') this.#growAround(brick.def, centre);
    this.hooks.onBreak(brick.def, centre, cause);
  }

  #crack({ body, def }: LiveBrick): void {
    const look = brickLook(def);
    if (look && !def.round)
      this.table.stage.setLook(body, { ...look, model: look.model + BreakoutModel.cracked });
  }

  /** Whether two centres are at most `cells` apart both across and up. */
  #isWithin(cells: number, a: Vec3, b: Vec3): boolean {
    const [width, height] = this.table.level.cell;
    return Math.abs(a[0] - b[0]) < cells * width && Math.abs(a[1] - b[1]) < cells * height;
  }

  #blast(centre: Vec3): void {
    cue(this.table, { type: 'blast', ...placeOf(centre) });
    for (const brick of this.field.all()) {
      if (mustBreak(brick.def) && this.#isWithin(1.5, centre, this.field.centreOf(brick)))
        this.destroy(brick, 'blast');
    }
    const { world } = this.table.stage;
    for (const brick of this.field.loose()) {
      const away = subtract(this.field.centreOf(brick), centre);
      const distance = Math.max(length(away), 0.1);
      const speed = BLAST.speed * (1 - distance / BLAST.reach);
      if (speed > 0)
        world.applyImpulse(brick.body, scale(away, (world.massOf(brick.body) * speed) / distance));
    }
  }

  #growAround({ width, height }: Brick, [x, y]: Vec3): void {
    const { level, random } = this.table;
    const centres = this.field.all().map((brick) => this.field.centreOf(brick));
    const isOnBall = (cell: Vec3): boolean =>
      this.hooks
        .balls()
        .some(
          (ball) =>
            Math.abs(ball[0] - cell[0]) < width / 2 + level.ballRadius &&
            Math.abs(ball[1] - cell[1]) < height / 2 + level.ballRadius,
        );
    for (const across of [-1, 0, 1]) {
      for (const up of [-1, 0, 1]) {
        const cell: Vec3 = [x + across * level.cell[0], y + up * level.cell[1], 0];
        const inCourt =
          Math.abs(cell[0]) < HALF_WIDTH && cell[1] < level.height && cell[1] > LOWEST_GROWTH;
        const isTaken =
          (across === 0 && up === 0) || centres.some((other) => this.#isWithin(0.9, cell, other));
        if (!inCourt || isTaken || isOnBall(cell)) continue;
        this.field.add({
          ...plainBrick(random.pick(PLAIN_COLORS)),
          ...placeOf(cell),
          width,
          height,
        });
      }
    }
  }
}
