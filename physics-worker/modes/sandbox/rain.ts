import type { BodyState } from '../../../core/physics/defs';
import { POSE_FLOATS } from '../../../core/physics/records';
import { slotOf } from '../../../core/physics/ids';
import { bodySchema, type SceneRain } from '../../../core/document/schema';
import { Random } from '../../../core/math/random';
import type { Bench } from './bench';
import { GREENS } from './catalog';
import { piecesIn } from './moment';

const BOX = bodySchema.parse({ shape: { type: 'box' } });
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
  /** The keys of its boxes, oldest first. */
  #boxes = new Set<number>();
  /** Boxes that left the world and wait to fall again. */
  #lost: number[] = [];
  #ticks = 0;

  constructor(private readonly bench: Bench) {}

  /** Takes up the boxes that are there, after something else has changed the pieces. */
  recount(): void {
    const boxes = piecesIn(this.bench).filter(({ role }) => role === 'rain');
    this.#boxes = new Set(boxes.sort((a, b) => a.age - b.age).map(({ key }) => key));
    this.#lost = [];
  }

  /** Gives the boxes that have fallen the material of those to come. */
  repaint({ density, friction, restitution }: SceneRain): void {
    for (const key of this.#boxes) {
      const piece = this.bench.piece(key);
      const { def } = piece;
      if (def.density === density && def.friction === friction && def.restitution === restitution)
        return;
      this.bench.put({ ...piece, def: { ...def, density, friction, restitution } });
    }
  }

  update(): void {
    const { bench } = this;
    const { rain } = bench.layout;
    if (++this.#ticks % TICKS_BETWEEN_SEARCHES === 0 && this.#boxes.size > 0) this.#findLost();
    const surplus = Math.min(this.#boxes.size - (rain?.limit ?? 0), MAX_REMOVALS_A_TICK);
    for (let i = 0; i < surplus; i++) bench.remove(this.#takeSpare());
    if (!rain) return;

    let { due, drops } = bench.counters;
    for (due += rain.rate * bench.world.def.timestep; due >= 1; due--) this.#drop(rain, ++drops);
    bench.counters = { ...bench.counters, due, drops };
  }

  #findLost(): void {
    const { bench } = this;
    // Those that the rain had no use for since the last search would fall for ever.
    for (const key of this.#lost.splice(0, MAX_REMOVALS_A_TICK)) {
      this.#boxes.delete(key);
      bench.remove(key);
    }
    const poses = new Float32Array(bench.world.slotCount * POSE_FLOATS);
    bench.world.writePoses(poses);
    this.#lost = [...this.#boxes].filter((key) => {
      const at = slotOf(bench.bodyOf(key)) * POSE_FLOATS;
      const distanceSquared = poses[at] ** 2 + poses[at + 1] ** 2 + poses[at + 2] ** 2;
      return (
        poses[at + 1] < bench.ground.lowest - LOST_DEPTH || distanceSquared > LOST_DISTANCE ** 2
      );
    });
  }

  #takeSpare(): number {
    const [oldest] = this.#boxes;
    const key = this.#lost.pop() ?? oldest;
    this.#boxes.delete(key);
    return key;
  }

  /** Each drop has luck of its own, so that the count of drops is all there is to remember. */
  #drop(rain: SceneRain, number: number): void {
    const { bench } = this;
    const random = new Random(Math.imul(rain.seed, 0x9e3779b1) + number);
    const state = this.#startingState(rain, number, random);
    const isFull =
      this.#boxes.size >= rain.limit || bench.world.bodyCount === bench.world.def.capacity;
    if (this.#lost.length > 0 || (isFull && this.#boxes.size > 0)) {
      const key = this.#takeSpare();
      bench.put({ ...bench.piece(key), age: number }, state);
      this.#boxes.add(key);
    } else if (!isFull) {
      const key = bench.takeKey();
      const { density, friction, restitution } = rain;
      const def = {
        ...BOX,
        name: `rain-${number}`,
        density,
        friction,
        restitution,
        color: random.pick(GREENS),
      };
      bench.put({ key, def, role: 'rain', age: number }, state);
      this.#boxes.add(key);
    }
  }

  /** At the next spot of a sunflower spiral, which has enough spots for each to be clear in time. */
  #startingState({ rate, height }: SceneRain, number: number, random: Random): BodyState {
    const spots = Math.max(MIN_SPOTS, Math.ceil((rate * CLEARANCE) / START_SPEED));
    const spot = (number * SPOT_STRIDE) % spots;
    const radius = 0.66 * CLEARANCE * Math.sqrt(spot + 0.5);
    const x = radius * Math.cos(spot * GOLDEN_ANGLE);
    const z = radius * Math.sin(spot * GOLDEN_ANGLE);
    const wanted = (this.bench.ground.heightAt(x, z) ?? 0) + height;
    // A heap may have grown up to the drop height: start above it, not in it.
    const heap = this.bench.world.castRay([x, wanted + 100, z], [0, -100 - CLEARANCE, 0]);
    return {
      position: [x, heap ? heap.point[1] + CLEARANCE : wanted, z],
      rotation: random.rotation(),
      velocity: [0, -START_SPEED, 0],
      angularVelocity: random.vector(2.5),
    };
  }
}
