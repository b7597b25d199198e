import type { Backend, Probe } from './backend';
import { ShapeCache } from './shape-cache';
import { type ConvexShape, isConvex, type Part } from '../../core/geometry/shape';
import { combinePoses } from '../../core/math/vectors';
import { colliderOf, filtersMeet, type SensorDef } from '../../core/physics/colliders';
import { collisionShape } from '../../core/physics/collision-shape';
import type { BodyDef } from '../../core/physics/defs';
import { type BodyId, slotOf } from '../../core/physics/ids';

export interface SensorOverlap {
  /** The body that carries the sensor, and the sensor's place in its list. */
  owner: BodyId;
  sensor: number;
  body: BodyId;
}

/** In a `leave`, either body may have been removed. */
export interface SensorEvent extends SensorOverlap {
  type: 'enter' | 'leave';
}

interface Volume extends Part {
  shape: ConvexShape;
  probe: Probe;
  sensor: number;
}

/** In its owner's space. */
function convexPartsOf(sensor: SensorDef): (Part & { shape: ConvexShape })[] {
  const shape = collisionShape(sensor.shape, 'dynamic');
  const parts =
    shape.type === 'compound'
      ? shape.parts.map((part) => ({ ...combinePoses(sensor, part), shape: part.shape }))
      : [{ position: sensor.position, rotation: sensor.rotation, shape }];
  return parts.flatMap((part) => (isConvex(part.shape) ? [{ ...part, shape: part.shape }] : []));
}

/** The sensors of a world's bodies, as probes on one backend. */
export class SensorProbes {
  readonly #probes: ShapeCache<Probe, ConvexShape>;
  readonly #bySlot = new Map<number, { def: BodyDef; volumes: Volume[] }>();

  constructor(private readonly backend: Backend) {
    this.#probes = new ShapeCache(
      (shape) => backend.createProbe(shape),
      (probe) => probe.dispose(),
    );
  }

  add(slot: number, def: BodyDef): void {
    const volumes = def.sensors?.flatMap((own, sensor) =>
      convexPartsOf(own).map((part) => ({
        ...part,
        sensor,
        probe: this.#probes.acquire(part.shape),
      })),
    );
    if (volumes) this.#bySlot.set(slot, { def, volumes });
  }

  remove(slot: number): void {
    for (const { shape } of this.#bySlot.get(slot)?.volumes ?? []) this.#probes.release(shape);
    this.#bySlot.delete(slot);
  }

  /** Possibly more than once each. Two static bodies never sense each other. */
  overlaps(idAt: (slot: number) => BodyId, defOf: (id: BodyId) => BodyDef): SensorOverlap[] {
    return [...this.#bySlot].flatMap(([own, { def, volumes }]) => {
      const pose = this.backend.getState(own);
      return volumes.flatMap((volume) =>
        volume.probe.overlaps(combinePoses(pose, volume)).flatMap(({ slot, part }) => {
          const other = defOf(idAt(slot));
          const isSensed =
            slot !== own &&
            other.group !== 0 &&
            (def.motion !== 'static' || other.motion !== 'static') &&
            filtersMeet(def.sensors?.[volume.sensor].filter, colliderOf(other, part).filter);
          return isSensed ? [{ owner: idAt(own), sensor: volume.sensor, body: idAt(slot) }] : [];
        }),
      );
    });
  }
}

const inOrder = (a: SensorOverlap, b: SensorOverlap): number =>
  slotOf(a.owner) - slotOf(b.owner) || a.sensor - b.sensor || slotOf(a.body) - slotOf(b.body);

/** Turns what is in the sensors after each tick into events. */
export class SensorLog {
  #inside = new Map<string, SensorOverlap>();
  events: readonly SensorEvent[] = [];

  get overlaps(): SensorOverlap[] {
    return [...this.#inside.values()];
  }

  /** Without `overlaps`, nothing has changed. */
  note(overlaps?: SensorOverlap[]): void {
    const before = this.#inside;
    if (overlaps) {
      const keyOf = ({ owner, sensor, body }: SensorOverlap): string =>
        `${owner} ${sensor} ${body}`;
      this.#inside = new Map(overlaps.sort(inOrder).map((one) => [keyOf(one), one]));
    }
    const only = (
      these: typeof before,
      others: typeof before,
      type: SensorEvent['type'],
    ): SensorEvent[] =>
      [...these].filter(([key]) => !others.has(key)).map(([, one]) => ({ type, ...one }));
    this.events = [...only(before, this.#inside, 'leave'), ...only(this.#inside, before, 'enter')];
  }
}
