import type { BodyState } from '../../../../core/physics/defs';
import { POSE_FLOATS } from '../../../../core/physics/records';
import { slotOf } from '../../../../core/physics/ids';
import { bodyTemplate } from '../../../../core/document/fields';
import type { SceneRain } from '../../../../core/document/schema';
import { Random } from '../../../../core/math/random';
import type { System } from '../../../simulation/system';
import type { WorldSync } from '../world-sync';
import { GREENS } from '../collider-cache';
import { bodiesIn } from '../snapshot';

const BOX = bodyTemplate({ shape: { type: 'box' } });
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
export class Rain implements System {
  /** The ids of its boxes, oldest first. */
  #boxes = new Set<number>();
  /** Boxes that left the world and wait to fall again. */
  #lost: number[] = [];
  #ticks = 0;
  /** The world's, when the boxes were last known to be there. */
  #bodyCount = 0;

  constructor(private readonly sync: WorldSync) {}

  afterChange(): void {
    this.#recount();
    if (this.sync.settings.rain) this.#repaint(this.sync.settings.rain);
  }

  /** Takes up the boxes that are there. */
  #recount(): void {
    const boxes = bodiesIn(this.sync).filter(({ role }) => role === 'rain');
    this.#boxes = new Set(boxes.sort((a, b) => a.age - b.age).map(({ id }) => id));
    this.#lost = [];
    this.#bodyCount = this.sync.world.bodyCount;
  }

  /** Gives the boxes that have fallen the material of those to come. */
  #repaint({ density, friction, restitution }: SceneRain): void {
    for (const id of this.#boxes) {
      const body = this.sync.body(id);
      const { def } = body;
      if (def.density === density && def.friction === friction && def.restitution === restitution)
        return;
      this.sync.put({ ...body, def: { ...def, density, friction, restitution } });
    }
  }

  beforeStep(): void {
    const { sync } = this;
    const { rain } = sync.settings;
    // Another system may have removed some.
    if (sync.world.bodyCount < this.#bodyCount) this.#recount();
    this.#update(rain);
    this.#bodyCount = sync.world.bodyCount;
  }

  #update(rain: SceneRain | undefined): void {
    const { sync } = this;
    if (++this.#ticks % TICKS_BETWEEN_SEARCHES === 0 && this.#boxes.size > 0) this.#findLost();
    const surplus = Math.min(this.#boxes.size - (rain?.limit ?? 0), MAX_REMOVALS_A_TICK);
    for (let i = 0; i < surplus; i++) sync.remove(this.#takeSpare());
    if (!rain) return;

    let { due, drops } = sync.counters;
    for (due += rain.rate * sync.world.def.timestep; due >= 1; due--) this.#drop(rain, ++drops);
    sync.counters = { ...sync.counters, due, drops };
  }

  #findLost(): void {
    const { sync } = this;
    // Those that the rain had no use for since the last search would fall for ever.
    for (const id of this.#lost.splice(0, MAX_REMOVALS_A_TICK)) {
      this.#boxes.delete(id);
      sync.remove(id);
    }
    const poses = new Float32Array(sync.world.slotCount * POSE_FLOATS);
    sync.world.writePoses(poses);
    this.#lost = [...this.#boxes].filter((id) => {
      const at = slotOf(sync.handleOf(id)) * POSE_FLOATS;
      const distanceSquared = poses[at] ** 2 + poses[at + 1] ** 2 + poses[at + 2] ** 2;
      return (
        poses[at + 1] < sync.ground.lowest - LOST_DEPTH || distanceSquared > LOST_DISTANCE ** 2
      );
    });
  }

  #takeSpare(): number {
    const [oldest] = this.#boxes;
    const id = this.#lost.pop() ?? oldest;
    this.#boxes.delete(id);
    return id;
  }

  /** Each drop has luck of its own, so that the count of drops is all there is to remember. */
  #drop(rain: SceneRain, number: number): void {
    const { sync } = this;
    const random = new Random(Math.imul(rain.seed, 0x9e3779b1) + number);
    const state = this.#startingState(rain, number, random);
    const isFull =
      this.#boxes.size >= rain.limit || sync.world.bodyCount === sync.world.def.capacity;
    if (this.#lost.length > 0 || (isFull && this.#boxes.size > 0)) {
      const id = this.#takeSpare();
      sync.put({ ...sync.body(id), age: number }, state);
      this.#boxes.add(id);
    } else if (!isFull) {
      const id = ~sync.takeSerial();
      const { density, friction, restitution } = rain;
      const def = {
        ...BOX,
        id,
        name: `rain-${number}`,
        density,
        friction,
        restitution,
        color: random.pick(GREENS),
      };
      sync.put({ id, def, role: 'rain', age: number }, state);
      this.#boxes.add(id);
    }
  }

  /** At the next spot of a sunflower spiral, which has enough spots for each to be clear in time. */
  #startingState({ rate, height }: SceneRain, number: number, random: Random): BodyState {
    const spots = Math.max(MIN_SPOTS, Math.ceil((rate * CLEARANCE) / START_SPEED));
    const spot = (number * SPOT_STRIDE) % spots;
    const radius = 0.66 * CLEARANCE * Math.sqrt(spot + 0.5);
    const x = radius * Math.cos(spot * GOLDEN_ANGLE);
    const z = radius * Math.sin(spot * GOLDEN_ANGLE);
    const wanted = (this.sync.ground.heightAt(x, z) ?? 0) + height;
    // A heap may have grown up to the drop height: start above it, not in it.
    const heap = this.sync.world.castRay([x, wanted + 100, z], [0, -100 - CLEARANCE, 0]);
    return {
      position: [x, heap ? heap.point[1] + CLEARANCE : wanted, z],
      rotation: random.rotation(),
      velocity: [0, -START_SPEED, 0],
      angularVelocity: random.vector(2.5),
    };
  }
}
