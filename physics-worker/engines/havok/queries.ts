import type { HP_BodyId, HP_CollectorId, HP_ShapeId } from '@babylonjs/havok';
import { add, type Pose, type Vec3 } from '../../../core/math/vectors';
import type { SlotHit } from '../../world/backend';
import { made, type Space, toTransform, toVector } from './api';
import type { Body } from './body';
import { sideAt, type Side } from './pairs';
import { type Filters, FINDS_ALL } from './filters';

const NO_BODY: HP_BodyId = [0n];
const FIRST_CAPACITY = 64;

export class Queries {
  /** A collector keeps the nearest hits that it has room for. */
  readonly #nearest: HP_CollectorId;
  #all: HP_CollectorId;
  #capacity = FIRST_CAPACITY;

  constructor(
    private readonly space: Space,
    private readonly bodies: ReadonlyMap<bigint, Body>,
    private readonly filters: Filters,
  ) {
    this.#nearest = this.#collectorFor(1);
    this.#all = this.#collectorFor(this.#capacity);
  }

  castRay(origin: Vec3, path: Vec3, groups: number): SlotHit | undefined {
    const { havok, world } = this.space;
    const [from, to] = [toVector(origin), toVector(add(origin, path))];
    const filter = this.filters.finding(groups);
    havok.HP_World_CastRayWithCollector(world, this.#nearest, [from, to, filter, false, NO_BODY]);
    if (havok.HP_QueryCollector_GetNumHits(this.#nearest)[1] === 0) return undefined;
    const [fraction, at] = havok.HP_QueryCollector_GetCastRayResult(this.#nearest, 0)[1];
    const body = this.bodies.get(at[0][0]);
    return body && { slot: body.slot, fraction, normal: at[4] };
  }

  /** The first thing that a body would meet on this path. */
  sweep({ id, shape }: Body, from: Pose, path: Vec3): Side | undefined {
    const { havok, world } = this.space;
    const [start, rotation] = toTransform(from);
    const end = toVector(add(start, path));
    havok.HP_World_ShapeCastWithCollector(world, this.#nearest, [
      shape.id,
      rotation,
      start,
      end,
      false,
      id,
    ]);
    if (havok.HP_QueryCollector_GetNumHits(this.#nearest)[1] === 0) return undefined;
    return sideAt(this.bodies, havok.HP_QueryCollector_GetShapeCastResult(this.#nearest, 0)[1][2]);
  }

  /** The nearest points of what the shape's filter accepts within `reach` of it: once for each part or triangle. */
  near(shape: HP_ShapeId, pose: Pose, reach: number, except = NO_BODY): Side[] {
    const { havok, world } = this.space;
    const [position, rotation] = toTransform(pose);
    havok.HP_World_ShapeProximityWithCollector(world, this.#all, [
      shape,
      position,
      rotation,
      reach,
      false,
      except,
    ]);
    const [, count] = havok.HP_QueryCollector_GetNumHits(this.#all);
    if (count === this.#capacity) {
      havok.HP_QueryCollector_Release(this.#all);
      this.#all = this.#collectorFor((this.#capacity *= 4));
      return this.near(shape, pose, reach, except);
    }
    return Array.from({ length: count }, (_, hit) => {
      const [, , at] = havok.HP_QueryCollector_GetShapeProximityResult(this.#all, hit)[1];
      return sideAt(this.bodies, at) ?? [];
    }).flat();
  }

  /** The bodies that have a point within `reach` of this one. */
  bodiesAt(point: Vec3, reach: number, except: HP_BodyId): (Body | undefined)[] {
    const { havok, world } = this.space;
    havok.HP_World_PointProximityWithCollector(world, this.#all, [
      toVector(point),
      reach,
      FINDS_ALL,
      false,
      except,
    ]);
    return Array.from({ length: havok.HP_QueryCollector_GetNumHits(this.#all)[1] }, (_, hit) =>
      this.bodies.get(havok.HP_QueryCollector_GetPointProximityResult(this.#all, hit)[1][1][0][0]),
    );
  }

  dispose(): void {
    this.space.havok.HP_QueryCollector_Release(this.#nearest);
    this.space.havok.HP_QueryCollector_Release(this.#all);
  }

  #collectorFor(hits: number): HP_CollectorId {
    return made(this.space.havok, this.space.havok.HP_QueryCollector_Create(hits), 'a query');
  }
}
