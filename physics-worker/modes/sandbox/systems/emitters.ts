import type { Body, Id } from '../../../../core/document/document';
import { primitiveSize } from '../../../../core/document/solids';
import type { Volume } from '../../../../core/document/volume-schema';
import {
  type EmitterGroup,
  groupsWithVolumes,
  isEmitter,
  originalsOf,
  reachIn,
} from '../../../../core/document/volumes';
import { Random } from '../../../../core/math/random';
import {
  add,
  length,
  multiply,
  rotate,
  scale,
  subtract,
  type Vec3,
  ZERO,
} from '../../../../core/math/vectors';
import { plural } from '../../../../core/text/words';
import type { System } from '../../../simulation/system';
import type { Emit } from '../emit';
import { bodiesIn, type Snapshot } from '../snapshot';
import type { WorldSync } from '../world-sync';
import { moversIn } from './fields/mover';

/** Spots that are tried for a body in one tick. Without a free one it waits for the next. */
const TRIES = 30;
/** A body more than this many times as large is taken for a container, which may hold the volume. */
const CONTAINER = 4;

interface Ball {
  centre: Vec3;
  radius: number;
}

/** How many bodies each emitter has made. The newest tells, so a snapshot needs no count of its own. */
export function madeByEmitters(snapshot: Pick<Snapshot, 'bodies'>): Map<Id | undefined, number> {
  const made = new Map<Id | undefined, number>();
  for (const { emitter, age } of bodiesIn(snapshot))
    if (emitter !== undefined) made.set(emitter, Math.max(age, made.get(emitter) ?? 0));
  return made;
}

/** Where a ball lies wholly inside, as far as the volume is large enough for that. */
function spotIn(volume: Volume, radius: number, random: Random): Vec3 {
  const half = scale(primitiveSize(volume), 0.5);
  for (;;) {
    const shares = random.vector(1);
    if (reachIn(volume, multiply(shares, half)) > 1) continue;
    const room = (axis: number): number => shares[axis] * Math.max(0, half[axis] - radius);
    return [room(0), room(1), room(2)];
  }
}

/** Makes copies of the bodies in each emitter, evenly over its span of time, and never inside another. */
export class Emitters implements System {
  /** Undefined once something else may have changed the bodies. */
  #made: Map<Id | undefined, number> | undefined;

  /** `tick` gives the one that the world stands at. */
  constructor(
    private readonly sync: WorldSync,
    private readonly tick: () => number,
    private readonly emit: Emit,
  ) {}

  afterChange(): void {
    this.#made = undefined;
    // At tick 0 they show, so that they can be edited.
    if (this.tick() > 0) this.#removeOriginals();
  }

  beforeStep(): void {
    if (this.tick() === 0) this.#removeOriginals();
    for (const group of this.#emitters()) this.#run(group);
  }

  #emitters(): EmitterGroup[] {
    return groupsWithVolumes(this.sync.document).filter(isEmitter);
  }

  #removeOriginals(): void {
    const { sync } = this;
    for (const group of this.#emitters())
      for (const { id } of originalsOf(sync.document, group.id)) if (sync.has(id)) sync.remove(id);
  }

  #run(group: EmitterGroup): void {
    const { sync } = this;
    const { count, start, end } = group.emitter;
    const [first, last] = [start, end].map((t) => Math.round(t / sync.settings.timestep));
    const tick = this.tick();
    if (tick < first || tick > last) return;
    const counts = (this.#made ??= madeByEmitters(sync));
    let made = counts.get(group.id) ?? 0;
    const due = Math.ceil((count * (tick - first + 1)) / (last - first + 1));
    if (made >= due) return;

    const originals = originalsOf(sync.document, group.id);
    const around = this.#ballsNear(group);
    const hasRoom = (): boolean => sync.world.bodyCount < sync.world.def.capacity;
    while (made < due && originals.length > 0 && hasRoom()) {
      if (!this.#make(group, originals, made + 1, around)) break;
      counts.set(group.id, ++made);
    }
    if (tick < last || made === count) return;
    const cause =
      originals.length === 0
        ? 'there is no body in it to copy'
        : hasRoom()
          ? 'its volume was crowded; make it larger or faster, or give it longer'
          : 'the take is full';
    this.emit({
      type: 'refused',
      reason: `${group.name} made ${made} of its ${count} ${plural(count, 'body', 'bodies')}, because ${cause}.`,
    });
  }

  #ballsNear({ position, emitter }: EmitterGroup): Ball[] {
    const reach = length(primitiveSize(emitter.volume)) / 2;
    return moversIn(this.sync)
      .map(({ position: origin, rotation, size }) => ({
        centre: add(origin, rotate(size.boxCentre, rotation)),
        radius: size.isSphere ? size.radius : length(size.halfExtents),
      }))
      .filter((ball) => length(subtract(ball.centre, position)) < reach + CONTAINER * ball.radius);
  }

  /** False if it found no free spot. */
  #make(group: EmitterGroup, originals: Body[], number: number, around: Ball[]): boolean {
    const { sync } = this;
    const { volume, speed, spread, seed } = group.emitter;
    const luck = Math.imul(seed + 31 * group.id, 0x9e3779b1) + number;
    const original = new Random(luck).pick(originals);
    const random = new Random(Math.imul(luck, 0x85ebca6b) + this.tick());
    const { min, max } = sync.colliders.bounds(original.shape);
    const { shape } = original;
    const radius = shape.type === 'sphere' ? shape.radius : length(subtract(max, min)) / 2;
    const isFree = (spot: Vec3): boolean =>
      around.every(
        (ball) =>
          ball.radius > CONTAINER * radius ||
          length(subtract(ball.centre, spot)) >= ball.radius + radius,
      );

    for (let tries = 0; tries < TRIES; tries++) {
      const centre = add(group.position, rotate(spotIn(volume, radius, random), group.rotation));
      if (!isFree(centre)) continue;
      around.push({ centre, radius });
      const [id, rotation] = [~sync.takeSerial(), random.rotation()];
      const def: Body = {
        ...original,
        ...{ id, name: `${original.name}-${number}`, parent: undefined, source: undefined },
        ...{ motion: 'dynamic', asleep: false, keyframes: undefined, release: undefined },
        ...{ hidden: false, locked: false, rotation, angularVelocity: ZERO },
        position: subtract(centre, rotate(scale(add(min, max), 0.5), rotation)),
        velocity: add(rotate([0, -speed, 0], group.rotation), random.vector(spread)),
      };
      sync.put({ id, def, role: 'emitted', age: number, emitter: group.id });
      return true;
    }
    return false;
  }
}
