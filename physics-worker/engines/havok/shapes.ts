import type { HP_ShapeId } from '@babylonjs/havok';
import type { ShapeDef } from '../../../core/geometry/shape';
import type { Pose } from '../../../core/math/vectors';
import { type ColliderDef, collidersOf, type CombineRule } from '../../../core/physics/colliders';
import { AT_REST, type BodyDef, PLANE_REACH } from '../../../core/physics/defs';
import { ShapeCache } from '../../world/shape-cache';
import { type Havok, made, toTransform } from './api';
import type { Filter, Filters } from './filters';
import { createGeometry, type Geometry } from './geometry';
import { slabsOfPlane } from './plane';

export interface Shape {
  id: HP_ShapeId;
  /** The shapes that have geometry: a compound's parts, or else the shape itself. */
  leaves: (Geometry & { filter: Filter })[];
}

const RULES: Record<CombineRule, keyof Havok['MaterialCombine']> = {
  average: 'ARITHMETIC_MEAN',
  minimum: 'MINIMUM',
  maximum: 'MAXIMUM',
  multiply: 'MULTIPLY',
};

/** A Havok shape has a material and a filter, so bodies share it only if they agree on those too. */
export class Shapes {
  readonly #bySurface = new Map<string, { cache: ShapeCache<Shape>; users: number }>();

  constructor(
    private readonly havok: Havok,
    private readonly filters: Filters,
    private readonly unitsPerMetre: number,
  ) {}

  /** Call `release` once the body is done with it. */
  acquire({ shape: def, group, mask, ...body }: BodyDef): { shape: Shape; release: () => void } {
    const colliders = collidersOf(body);
    const key = JSON.stringify([group, mask, colliders]);
    const surface = this.#bySurface.get(key) ?? {
      cache: new ShapeCache(
        (shape) => this.#create(shape, colliders, { group, mask }),
        (shape) => this.#destroy(shape),
      ),
      users: 0,
    };
    const shape = surface.cache.acquire(def);
    surface.users++;
    this.#bySurface.set(key, surface);
    return {
      shape,
      release: () => {
        surface.cache.release(def);
        if (--surface.users === 0) this.#bySurface.delete(key);
      },
    };
  }

  #create(def: ShapeDef, colliders: ColliderDef[], groups: Omit<Filter, 'filter'>): Shape {
    const { havok } = this;
    const leaves: Shape['leaves'] = [];
    const parts = this.#partsOf(def);
    try {
      parts.forEach(({ shape }, index) => {
        const collider = colliders.at(index) ?? colliders[0];
        const filter = { ...groups, filter: collider.filter };
        const leaf = { ...createGeometry(havok, shape), filter };
        leaves.push(leaf);
        this.filters.add(leaf.id, filter);
        this.#setMaterial(leaf.id, collider);
      });
    } catch (error) {
      this.#releaseLeaves(leaves);
      throw error;
    }
    const [first] = leaves;
    if (def.type !== 'compound' && parts.length === 1 && first.scale === 1)
      return { id: first.id, leaves };
    const id = made(havok, havok.HP_Shape_CreateContainer(), 'a compound');
    leaves.forEach(({ id: leaf, scale }, index) => {
      havok.HP_Shape_AddChild(id, leaf, [...toTransform(parts[index]), [scale, scale, scale]]);
    });
    return { id, leaves };
  }

  #partsOf(def: ShapeDef): readonly (Pose & { shape: ShapeDef })[] {
    if (def.type === 'plane') return slabsOfPlane(PLANE_REACH * this.unitsPerMetre);
    return def.type === 'compound' ? def.parts : [{ ...AT_REST, shape: def }];
  }

  /** Without restitution, which `bounce.ts` supplies. */
  #setMaterial(id: HP_ShapeId, collider: ColliderDef): void {
    const { MaterialCombine } = this.havok;
    const { friction, staticFriction = friction, frictionCombine } = collider;
    const rule = MaterialCombine[frictionCombine ? RULES[frictionCombine] : 'GEOMETRIC_MEAN'];
    this.havok.HP_Shape_SetMaterial(id, [
      staticFriction,
      friction,
      0,
      rule,
      MaterialCombine.MINIMUM,
    ]);
  }

  #destroy({ id, leaves }: Shape): void {
    if (id !== leaves[0].id) this.havok.HP_Shape_Release(id);
    this.#releaseLeaves(leaves);
  }

  #releaseLeaves(leaves: Shape['leaves']): void {
    for (const { id, filter } of leaves) {
      this.filters.remove(id, filter);
      this.havok.HP_Shape_Release(id);
    }
  }
}
