// A scene's body as a world takes it.
import { cached } from '../collections/cached';
import { isInPlace } from '../geometry/outer-points';
import type { Part, ShapeDef } from '../geometry/shape';
import { merged } from '../collections/merged';
import { combinePoses } from '../math/vectors';
import type { ColliderDef } from '../physics/colliders';
import { BODY_DEFAULTS, type BodyDef } from '../physics/defs';
import type { Assets } from './assets';
import type { SceneBody, SceneCollider } from './schema';
import { bodyDensity, colliderOf } from './solids';

const SURFACE_FIELDS = [
  'friction',
  'staticFriction',
  'restitution',
  'frictionCombine',
  'restitutionCombine',
  'filter',
] as const satisfies (keyof ColliderDef)[];

type Collision = Pick<BodyDef, 'shape' | 'parts'> & Partial<ColliderDef>;

function surfaceOf(collider: SceneCollider): Partial<ColliderDef> {
  const given = SURFACE_FIELDS.filter((field) => collider[field] !== undefined);
  return Object.fromEntries(given.map((field) => [field, collider[field]]));
}

/** A concave collider is several. */
export function partsOf(
  collider: Pick<SceneCollider, 'shape' | 'position' | 'rotation'>,
  assets: Assets,
): Part[] {
  const { position, rotation } = collider;
  const shape = colliderOf(collider.shape, assets);
  if (shape.type !== 'compound') return [{ shape: shape as Part['shape'], position, rotation }];
  return shape.parts.map((part) => ({ ...part, ...combinePoses(collider, part) }));
}

function join(colliders: readonly SceneCollider[], assets: Assets): Collision {
  const [first] = colliders;
  if (colliders.length === 0) return { shape: { type: 'empty' } };
  if (colliders.length === 1 && isInPlace(first))
    return { shape: colliderOf(first.shape, assets), ...surfaceOf(first) };
  const lists = colliders.map((collider) => partsOf(collider, assets));
  const shape: ShapeDef = { type: 'compound', parts: lists.flat() };
  const parts = lists.flatMap((list, i) => list.map(() => surfaceOf(colliders[i])));
  return parts.some((part) => Object.keys(part).length > 0) ? { shape, parts } : { shape };
}

/** An engine builds each shape once, for as long as it is the same object. */
const joined = new WeakMap<readonly SceneCollider[], Collision>();

function collisionOf({ shape, colliders }: Omit<SceneBody, 'parent'>, assets: Assets): Collision {
  if (!colliders) return { shape: colliderOf(shape, assets) };
  return cached(joined, colliders, () => join(colliders, assets));
}

/** Throws InputError if a collider cannot be made. */
export function physicsOf(body: Omit<SceneBody, 'parent'>, assets: Assets): BodyDef {
  const sensors = body.sensors?.map((sensor) => ({
    ...sensor,
    shape: colliderOf(sensor.shape, assets),
  }));
  const density = bodyDensity(body, assets);
  return merged(BODY_DEFAULTS, body, { sensors, density, ...collisionOf(body, assets) });
}
