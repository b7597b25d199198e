import { type BodyId, slotOf } from '../../../core/physics/ids';
import type { Vec3 } from '../../../core/math/vectors';
import type { Rope } from '../../../core/contracts/breakout/game';
import {
  anchorOf,
  type Brick,
  type Joint,
  MAX_BRICKS,
  mustBreak,
  type Point,
} from '../../../core/contracts/breakout/level';
import { brickBody, brickJoint, brickLook } from './brick-body';
import { Stages } from './stages';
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
  readonly #stages: Stages;
  #left = 0;
  #nextId = 0;
  #ticks = 0;

  constructor(
    private readonly table: Table,
    bricks: readonly Brick[],
  ) {
    this.#stages = new Stages(bricks);
    const placed = bricks.map((brick) => this.#place(this.#stages.armoured(brick)));
    for (const brick of placed) this.#join(brick);
    this.#showRopes();
  }

  /** How many must still be broken, in all stages. */
  get left(): number {
    return this.#left + this.#stages.waiting;
  }

  /** The same of the stage that is open. */
  get leftInStage(): number {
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
    if (this.#byId.size < MAX_BRICKS) this.#place({ ...brick, id: this.#nextId });
  }

  remove(brick: LiveBrick): void {
    this.table.stage.remove(brick.body);
    this.#byBody.delete(brick.body);
    this.#byId.delete(brick.def.id);
    this.#roaming.delete(brick);
    if (mustBreak(brick.def)) this.#left--;
    Object.assign(brick.def, this.#stages.release(brick.def.id));
    if (this.#roaming.size > 0 || brick.def.joints) this.#showRopes();
  }

  /** Once a stage is cleared, takes the armour off the next. Its `gates` are to be destroyed. */
  openNextStage(): { stage: number; gates: LiveBrick[] } | undefined {
    const stage = this.#left === 0 ? this.#stages.next : undefined;
    if (stage === undefined) return undefined;
    const opened = this.all().filter(({ def }) => def.stage !== undefined && def.stage <= stage);
    for (const brick of opened) {
      this.change(brick, { ...this.#stages.release(brick.def.id), stage: undefined });
      if (mustBreak(brick.def)) this.#left++;
    }
    return { stage, gates: opened.filter(({ def }) => !mustBreak(def)) };
  }

  change(
    brick: LiveBrick,
    change: Partial<Pick<Brick, 'hits' | 'kind' | 'color' | 'stage'>>,
  ): void {
    this.table.stage.setLook(brick.body, brickLook(Object.assign(brick.def, change)));
  }

  /** Gives sliding bricks their velocity for this tick. */
  move(): void {
    const seconds = ++this.#ticks * TICK;
    for (const brick of this.#roaming) {
      const { slide, x, y } = brick.def;
      if (!slide) continue;
      const swing = Math.sin((2 * Math.PI * seconds) / slide.period);
      const [nowX, nowY] = this.centreOf(brick);
      this.table.stage.world.setVelocity(brick.body, [
        (x + slide.reach * swing - nowX) / TICK,
        slide.rise ? (y + slide.rise * swing - nowY) / TICK : 0,
        0,
      ]);
    }
  }

  /** The bricks as they stand, from which a field can be built again. */
  snapshot(): Brick[] {
    return this.all().map(({ body, def: live }) => {
      const def = this.#stages.unarmoured(live);
      if (!def.loose && !def.spin) return def;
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

  /** Those of a brick's joints whose other brick is not broken, each with where it was anchored. */
  #jointsOf({ def }: LiveBrick): { joint: Joint; end: Point; other?: LiveBrick }[] {
    return (def.joints ?? []).flatMap((joint) => {
      const anchor = anchorOf(joint) ?? [def.x, def.y];
      if (typeof anchor !== 'number') return [{ joint, end: anchor }];
      const other = this.#byId.get(anchor);
      return other ? [{ joint, end: [other.def.x, other.def.y], other }] : [];
    });
  }

  #join(brick: LiveBrick): void {
    const { body, def } = brick;
    if (!def.joints) return;
    const { world } = this.table.stage;
    def.joints = this.#jointsOf(brick).map(({ joint, end, other }) => {
      world.addJoint(body, other?.body, brickJoint(joint, def, end, world.massOf(body)));
      // A game that is saved in mid-bounce has to know the spring's length at rest.
      return joint.type === 'spring'
        ? { ...joint, length: joint.length ?? Math.hypot(end[0] - def.x, end[1] - def.y) }
        : joint;
    });
  }

  #showRopes(): void {
    const ropes = [...this.#roaming].flatMap((brick) =>
      this.#jointsOf(brick).map(({ joint, end, other }): Rope => ({
        kind: joint.type,
        from: slotOf(brick.body),
        to: other ? slotOf(other.body) : end,
      })),
    );
    this.table.emit({ type: 'ropes', ropes });
  }
}
