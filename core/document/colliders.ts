// What the engines collide with, made from a model for a body. Equal arguments give the same
// object, so that an engine builds each shape once.
import { compoundOfHulls } from '../geometry/compound';
import type { ShapeDef } from '../geometry/shape';
import { hasVolume } from '../geometry/hull';
import { subtract } from '../math/vectors';
import { assetCache } from './asset-cache';
import { checkReach, modelTerrain } from './asset-meshes';
import type { Model, Placement } from './assets';
import { modelBounds, placementMatrix, triangleCount } from './bounds';
import type { SceneShape } from './schema';
import { hullCorners } from '../geometry/hull-corners';
import { joinNeighbours } from '../geometry/join-hulls';
import { DEFAULT_QUALITY, type Quality } from '../geometry/decomposition';
import { fitShape } from '../geometry/fit';
import { placedBulk } from '../geometry/moments';
import { MAX_SOLID_TRIANGLES, solidOfModel } from './model-solid';
import { InputError } from './input-error';
import { joinPoints, transformPoints } from '../geometry/meshes';

export type ColliderChoice = Pick<Extract<SceneShape, { type: 'model' }>, 'collider' | 'quality'>;
export type Collider = ColliderChoice['collider'];
type HullCollider = 'box' | 'hull' | 'parts';

const isOfHulls = (collider: Collider): collider is HullCollider =>
  collider === 'box' || collider === 'hull' || collider === 'parts';

export const needsSolid = ({ collider }: ColliderChoice): boolean =>
  collider !== 'mesh' && !isOfHulls(collider);

/** Undefined unless it needs a decomposition. */
export const qualityOf = ({
  collider,
  quality = DEFAULT_QUALITY,
}: ColliderChoice): Quality | undefined => (collider === 'concave' ? quality : undefined);

/** In m, as for any other shape. */
const MIN_SIZE = 0.001;

const shapes = assetCache<ShapeDef>('shapes');
const unplacedHulls = assetCache<Float32Array[]>('hulls');

function boxCorners(model: Model): Float32Array {
  const { min, max } = modelBounds(model, { scale: 1, up: 'y' });
  const corner = (bits: number): number[] =>
    min.map((low, axis) => (bits & (1 << axis) ? max[axis] : low));
  return new Float32Array([0, 1, 2, 3, 4, 5, 6, 7].flatMap(corner));
}

/** In the model's own space, without the flat ones. */
function hullsOf(model: Model, collider: HullCollider): Float32Array[] {
  if (collider === 'box') return hullCorners(boxCorners(model)) ? [boxCorners(model)] : [];
  const objects = new Map<number, Float32Array[]>();
  for (const { object, positions } of model.parts) {
    const key = collider === 'parts' ? object : 0;
    const lists = objects.get(key) ?? [];
    lists.push(positions);
    objects.set(key, lists);
  }
  const hulls = [...objects.values()].map((lists) => hullCorners(joinPoints(lists)));
  return joinNeighbours(hulls.filter((hull) => hull !== undefined));
}

const placed = (hulls: readonly Float32Array[], placement: Placement): Float32Array[] =>
  hulls.map((points) => transformPoints(points, placementMatrix(placement))).filter(hasVolume);

function refuseFlat(): never {
  throw new InputError(
    'it is flat, and has no volume; give it some thickness, or use it as terrain',
  );
}

/** These weigh as much as their hulls do. */
function hullShape(model: Model, placement: Placement, collider: HullCollider): ShapeDef {
  const hulls = placed(
    unplacedHulls(model, [collider], () => hullsOf(model, collider)),
    placement,
  );
  if (collider !== 'parts') return { type: 'hull', points: hulls.at(0) ?? refuseFlat() };
  if (hulls.length > 0) return compoundOfHulls(hulls);
  throw new InputError(
    'each of its parts is flat, and has no volume; try the "hull" collider, or use it as terrain',
  );
}

/** These weigh as much as the solid that the model stands for. */
function solidShape(
  model: Model,
  placement: Placement,
  collider: Exclude<Collider, HullCollider | 'mesh'>,
  quality: Quality,
): ShapeDef {
  if (triangleCount(model) > MAX_SOLID_TRIANGLES) {
    throw new InputError(
      `a ${collider} collider takes at most ${MAX_SOLID_TRIANGLES / 1e6} million triangles; try "hull" or "parts"`,
    );
  }
  const solid = solidOfModel(model);
  const matrix = placementMatrix(placement);
  const bulk = placedBulk(solid.moments ?? refuseFlat(), matrix);
  if (collider === 'concave') {
    const decomposition = solid.hulls[quality];
    if (!decomposition) throw new InputError('its concave collider has not been made yet');
    const hulls = placed(decomposition, placement);
    return hulls.length > 0 ? { ...compoundOfHulls(hulls), bulk } : refuseFlat();
  }
  const points = transformPoints(joinPoints(model.parts.map((part) => part.positions)), matrix);
  const { shape, position, rotation, volume } = fitShape(points, collider);
  return volume > 0
    ? { type: 'compound', parts: [{ shape, position, rotation }], bulk }
    : refuseFlat();
}

/** A body's collider, about the model's own origin. A concave one needs `prepareColliders` first. */
export function modelShape(
  model: Model,
  placement: Placement,
  collider: Collider,
  quality = DEFAULT_QUALITY,
): ShapeDef {
  return shapes(model, [placement.scale, placement.up, collider, quality], () => {
    const bounds = modelBounds(model, placement);
    checkReach(bounds);
    if (Math.max(...subtract(bounds.max, bounds.min)) < MIN_SIZE) {
      throw new InputError('it is less than 1 mm across; use a larger scale');
    }
    if (collider === 'mesh') return { type: 'mesh', ...modelTerrain(model, placement) };
    return isOfHulls(collider)
      ? hullShape(model, placement, collider)
      : solidShape(model, placement, collider, quality);
  });
}

/** Builds ahead what takes long of the usual colliders, at whatever scale they will be used. */
export function buildHulls(model: Model): void {
  for (const collider of ['hull', 'parts'] as const)
    unplacedHulls(model, [collider], () => hullsOf(model, collider));
}
