import type { BodyState, ShapeDef } from '../../engine/defs';
import { POSE_FLOATS } from '../../engine/engine';
import { type BodyId, slotOf } from '../../engine/ids';
import type { RainDef } from '../../scene/scene';
import { Random } from '../../sim/random';
import type { Stage } from '../../sim/stage';
import { AUDIBLE_SPEED, GREENS, lookOf } from './bodies';
import type { Ground } from './ground';

const BOX: ShapeDef = { type: 'box', size: [1, 1, 1] };
/** In m between centres: two tumbling boxes this far apart cannot touch. */
const CLEARANCE = 1.8;
/** Boxes start this fast, in m/s, so that they make room for the next even without gravity. */
const START_SPEED = 3;
const MIN_SPOTS = 300;
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));
/** A prime above any number of spots, so that stepping by it visits each before any comes again. */
const SPOT_STRIDE = 7919;
/** A box has left the world when it is this many m under the ground or away from the origin. */
const LOST_DEPTH = 20;
const LOST_DISTANCE = 1000;
const TICKS_BETWEEN_SEARCHES = 15;
/** Removing thousands at once would stall some engines for seconds. */
const MAX_REMOVALS_A_TICK = 100;

/** Keeps boxes falling. Once there are enough it uses them again: lost ones first, then the oldest. */
export class Rain {
  readonly #random: Random;
  /** Oldest first. */
  readonly #boxes = new Set<BodyId>();
  /** Boxes that left the world and wait to fall again. */
  #lost: BodyId[] = [];
  readonly #poses: Float32Array;
  #def: RainDef;
  #due = 0;
  #spot = 0;
  #ticks = 0;

  constructor(
    private readonly stage: Stage,
    private readonly ground: Ground,
    def: RainDef,
  ) {
    this.#def = def;
    this.#random = new Random(def.seed);
    this.#poses = new Float32Array(stage.world.def.capacity * POSE_FLOATS);
  }

  /** Oldest first. */
  get boxes(): BodyId[] {
    return [...this.#boxes];
  }

  configure(def: RainDef): void {
    const { density, friction, restitution } = this.#def;
    this.#def = def;
    if (density === def.density && friction === def.friction && restitution === def.restitution)
      return;
    for (const box of this.#boxes) this.stage.world.setMaterial(box, def);
  }

  update(): void {
    if (++this.#ticks % TICKS_BETWEEN_SEARCHES === 0) this.#findLost();
    const surplus = Math.min(this.#boxes.size - this.#def.limit, MAX_REMOVALS_A_TICK);
    for (let i = 0; i < surplus; i++) this.stage.remove(this.#takeSpare());

    this.#due += this.#def.rate * this.stage.world.def.timestep;
    for (; this.#due >= 1; this.#due--) this.#drop();
  }

  #findLost(): void {
    const { world } = this.stage;
    // Those that the rain had no use for since the last search would fall for ever.
    for (const box of this.#lost.splice(0, MAX_REMOVALS_A_TICK)) {
      this.#boxes.delete(box);
      this.stage.remove(box);
    }
    const poses = this.#poses;
    world.writePoses(poses.subarray(0, world.slotCount * POSE_FLOATS));
    this.#lost = this.boxes.filter((box) => {
      const at = slotOf(box) * POSE_FLOATS;
      const distanceSquared = poses[at] ** 2 + poses[at + 1] ** 2 + poses[at + 2] ** 2;
      return (
        poses[at + 1] < this.ground.lowest - LOST_DEPTH || distanceSquared > LOST_DISTANCE ** 2
      );
    });
  }

  #takeSpare(): BodyId {
    const [oldest] = this.#boxes;
    const box = this.#lost.pop() ?? oldest;
    this.#boxes.delete(box);
    return box;
  }

  #drop(): void {
    const state = this.#startingState();
    if (this.#lost.length > 0 || this.#boxes.size >= this.#def.limit) {
      const box = this.#takeSpare();
      this.stage.teleport(box, state);
      this.#boxes.add(box);
      return;
    }
    const { density, friction, restitution } = this.#def;
    const body = { shape: BOX, density, friction, restitution, contactThreshold: AUDIBLE_SPEED };
    this.#boxes.add(this.stage.add({ ...body, ...state }, lookOf(BOX, this.#random.pick(GREENS))));
  }

  /** At the next spot of a sunflower spiral, which has enough spots for each to be clear in time. */
  #startingState(): BodyState {
    const spots = Math.max(MIN_SPOTS, Math.ceil((this.#def.rate * CLEARANCE) / START_SPEED));
    this.#spot = (this.#spot + SPOT_STRIDE) % spots;
    const radius = 0.66 * CLEARANCE * Math.sqrt(this.#spot + 0.5);
    const x = radius * Math.cos(this.#spot * GOLDEN_ANGLE);
    const z = radius * Math.sin(this.#spot * GOLDEN_ANGLE);
    const wanted = (this.ground.heightAt(x, z) ?? 0) + this.#def.height;
    // A heap may have grown up to the drop height: start above it, not in it.
    const heap = this.stage.world.castRay([x, wanted + 100, z], [0, -100 - CLEARANCE, 0]);
    return {
      position: [x, heap ? heap.point[1] + CLEARANCE : wanted, z],
      rotation: this.#random.rotation(),
      velocity: [0, -START_SPEED, 0],
      angularVelocity: this.#random.vector(2.5),
    };
  }
}
