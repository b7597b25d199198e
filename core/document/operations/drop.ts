// Setting things down on whatever is below them.
import RBush, { type BBox } from 'rbush';
import type { TriangleMesh } from '../../geometry/shape';
import { add, multiply, type Pose, subtract, type Vec3, vec3At, ZERO } from '../../math/vectors';
import { type Entity, type Id, inherits, type SceneDocument } from '../document';
import { clearance } from './clearance';
import {
  boundsOfEntities,
  boundsOfSupports,
  centreOf,
  type Support,
  supportOfPoints,
  supportsOf,
} from './extent';
import { assembliesIn, isBody } from './scope';
import { movedTogether, type Poses, translation } from './transform';

/** A convex solid with its footprint, in which Y stands for z. */
interface Obstacle extends BBox {
  support: Support;
  bottom: number;
  top: number;
}

/** What falls counts as this much narrower, so that it slides past a neighbour that it touches. */
const NARROWER: Vec3 = [0.9999, 1, 0.9999];

function obstacleOf(support: Support): Obstacle {
  const { min, max } = boundsOfSupports([support]);
  const footprint = { minX: min[0], maxX: max[0], minY: min[2], maxY: max[2] };
  return { support, bottom: min[1], top: max[1], ...footprint };
}

function fallingBy(support: Support, offset: Vec3): Obstacle {
  const centre = centreOf(boundsOfSupports([support]));
  const shifted = add(centre, offset);
  return obstacleOf((way) =>
    add(shifted, multiply(subtract(support(multiply(way, NARROWER)), centre), NARROWER)),
  );
}

/** A terrain's footprints are looked up in runs of this many triangles, which mostly lie together. */
const RUN = 64;

function cornersOf({ positions, indices }: TriangleMesh, from: number, count: number): number[] {
  return [...indices.subarray(3 * from, 3 * (from + count))].flatMap((index) =>
    vec3At(positions, 3 * index),
  );
}

/** The ground and the visible bodies, apart from those that are being moved. */
export class Surfaces {
  readonly #bodies = new RBush<Obstacle>();
  readonly #runs = new RBush<Obstacle & { first: number }>();

  /** `terrain` is the ground's collider, unless that is the plane. */
  constructor(
    private readonly document: SceneDocument,
    moving: readonly Entity[],
    private readonly terrain?: TriangleMesh,
  ) {
    const excluded = new Set(moving.map(({ id }) => id));
    const others = [...document.entities.values()].filter(
      ({ id }) => !excluded.has(id) && !inherits(document, id, 'hidden'),
    );
    this.#bodies.load(this.#supportsOf(others).map(obstacleOf));
    if (!terrain) return;
    const runs = Array.from({ length: Math.ceil(terrain.indices.length / 3 / RUN) }, (_, i) => ({
      ...obstacleOf(supportOfPoints(cornersOf(terrain, i * RUN, RUN))),
      support: () => ZERO, // Not kept: a large terrain would be in memory twice.
      first: i * RUN,
    }));
    this.#runs.load(runs);
  }

  add(entities: readonly Entity[]): void {
    for (const support of this.#supportsOf(entities)) this.#bodies.insert(obstacleOf(support));
  }

  /** How far entities, once moved by `offset`, can sink. Negative if they must rise; undefined over nothing. */
  depthBelow(entities: readonly Entity[], offset: Vec3 = ZERO): number | undefined {
    const parts = this.#supportsOf(entities).map((support) => fallingBy(support, offset));
    let depth = Infinity;
    for (const part of parts) {
      if (this.document.settings.terrain?.type === 'plane') depth = Math.min(depth, part.bottom);
      const beneath = this.#bodies.search(part).filter(({ bottom }) => bottom < part.top - 1e-6);
      for (const other of [...beneath, ...this.#trianglesAt(part)].sort((a, b) => b.top - a.top)) {
        if (part.bottom - other.top >= depth) break;
        const passes = Math.min(depth, part.top - other.bottom);
        const gap = clearance(part.support, other.support, passes);
        if (gap < passes) depth = gap;
      }
    }
    return depth < Infinity ? depth : undefined;
  }

  /** Changes a move so that it ends on a surface. One that `mayLift` only keeps out of them. */
  snap(entities: readonly Entity[], [x, y, z]: Vec3, mayLift: boolean): Vec3 {
    const lift = Math.max(0, y);
    const depth = this.depthBelow(entities, [x, lift, z]);
    const resting = depth === undefined ? y : lift - depth;
    return [x, mayLift ? Math.max(y, resting) : resting, z];
  }

  #supportsOf(entities: readonly Entity[]): Support[] {
    return entities.filter(isBody).flatMap((body) => supportsOf(body, this.document.assets));
  }

  #trianglesAt(footprint: BBox): Obstacle[] {
    const { terrain } = this;
    if (!terrain) return [];
    return this.#runs
      .search(footprint)
      .flatMap(({ first }) =>
        Array.from({ length: RUN }, (_, i) => cornersOf(terrain, first + i, 1)),
      )
      .filter((corners) => corners.length > 0)
      .map((corners) => obstacleOf(supportOfPoints(corners)));
  }
}

/** Lowers each assembly, the lowest first, until it touches something. One over nothing stays. */
export function drop(document: SceneDocument, ids: Iterable<Id>, terrain?: TriangleMesh): Poses {
  const assemblies = assembliesIn(document, ids)
    .map((entities) => ({ entities, bottom: boundsOfEntities(entities, document.assets).min[1] }))
    .sort((a, b) => a.bottom - b.bottom)
    .map(({ entities }) => entities);
  const surfaces = new Surfaces(document, assemblies.flat(), terrain);
  const poses = new Map<Id, Pose>();
  for (const entities of assemblies) {
    const lowered = movedTogether(
      entities,
      translation([0, -(surfaces.depthBelow(entities) ?? 0), 0]),
    );
    for (const [id, pose] of lowered) poses.set(id, pose);
    surfaces.add(entities.map((entity) => ({ ...entity, ...lowered.get(entity.id) })));
  }
  return poses;
}
