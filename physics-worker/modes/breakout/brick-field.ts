import { type BodyId, slotOf } from '../../../core/physics/ids';
import type { Vec3 } from '../../../core/math/vectors';
import type { Rope } from '../../../core/contracts/breakout/game';
import { type Brick, mustBreak } from '../../../core/contracts/breakout/level';
import { brickBody, brickLook, tieJoint } from './brick-body';
import { positionOf, type Table, TICK } from './table';

/** A brick in the world. Its def is its own copy, and changes as it is damaged. */
export interface LiveBrick {
  readonly body: BodyId;
  readonly def: Brick;
}

/** The bricks that are in the world: their bodies, joints and movement. Damage is not its business. */
export class BrickField {
  readonly #byBody = new Map<BodyId, LiveBrick>();
  readonly #byId = new Map<number, LiveBrick>();
  /** Those that slide or are loose: the only ones that need looking at in every tick. */
  readonly #roaming = new Set<LiveBrick>();
  #left = 0;
  #nextId = 0;
  #ticks = 0;

  constructor(
    private readonly table: Table,
    bricks: readonly Brick[],
  ) {
    const placed = bricks.map((brick) => this.#place(brick));
    for (const brick of placed) this.#tie(brick);
    this.#showRopes();
  }

  /** How many must still be broken. */
  get left(): number {
    return this.#left;
  }

  all(): LiveBrick[] {
    return [...this.#byBody.values()];
  }

  loose(): LiveBrick[] {
    return [...this.#roaming].filter(({ def }) => def.loose);
  }

  at(body: BodyId): LiveBrick | undefined {
    return this.#byBody.get(body);
  }

  centreOf(brick: LiveBrick): Vec3 {
    return this.#roaming.has(brick)
      ? positionOf(this.table, brick.body)
      : [brick.def.x, brick.def.y, 0];
  }

  add(brick: Omit<Brick, 'id'>): void {
    this.#place({ ...brick, id: this.#nextId });
  }

  remove(brick: LiveBrick): void {
    this.table.stage.remove(brick.body);
    this.#byBody.delete(brick.body);
    this.#byId.delete(brick.def.id);
    this.#roaming.delete(brick);
    if (mustBreak(brick.def)) this.#left--;
    if (this.#roaming.size > 0 || brick.def.ties) this.#showRopes();
  }

  change(brick: LiveBrick, change: Pick<Brick, 'hits'> & Partial<Pick<Brick, 'kind'>>): void {
    this.table.stage.setLook(brick.body, brickLook(Object.assign(brick.def, change)));
  }

  /** Gives sliding bricks their velocity for this tick. */
  move(): void {
    const seconds = ++this.#ticks * TICK;
    for (const brick of this.#roaming) {
      const { slide, x } = brick.def;
      if (!slide) continue;
      const next = x + slide.reach * Math.sin((2 * Math.PI * seconds) / slide.period);
      this.table.stage.world.setVelocity(brick.body, [
        (next - this.centreOf(brick)[0]) / TICK,
        0,
        0,
      ]);
    }
  }

  /** The bricks as they stand, from which a field can be built again. */
  snapshot(): Brick[] {
    return this.all().map(({ body, def }) => {
      if (!def.loose && !def.spin) return { ...def };
      const { position, rotation } = this.table.stage.world.stateOf(body);
      const angle = 2 * Math.atan2(rotation[2], rotation[3]);
      return { ...def, angle, ...(def.loose && { x: position[0], y: position[1] }) };
    });
  }

  #place(def: Brick): LiveBrick {
    const brick = { body: this.table.stage.add(brickBody(def), brickLook(def)), def: { ...def } };
    this.#byBody.set(brick.body, brick);
    this.#byId.set(def.id, brick);
    if (def.loose ?? def.slide) this.#roaming.add(brick);
    if (mustBreak(def)) this.#left++;
    this.#nextId = Math.max(this.#nextId, def.id + 1);
    return brick;
  }

  #tie({ body, def }: LiveBrick): void {
    for (const tie of def.ties ?? []) {
      const other = 'brick' in tie ? this.#byId.get(tie.brick) : undefined;
      if ('brick' in tie && !other) continue; // Broken before the game was saved.
      this.table.stage.world.addJoint(body, other?.body, tieJoint(tie, def, other?.def));
    }
  }

  #showRopes(): void {
    const ropes = [...this.#roaming].flatMap(({ body, def }) =>
      (def.ties ?? []).flatMap((tie): Rope[] => {
        if (tie.type === 'rope') return [{ from: slotOf(body), to: [tie.x, tie.y] }];
        const other = 'brick' in tie ? this.#byId.get(tie.brick) : undefined;
        return other ? [{ from: slotOf(body), to: slotOf(other.body) }] : [];
      }),
    );
    this.table.emit({ type: 'ropes', ropes });
  }
}
