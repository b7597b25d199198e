// The physics material and the collision filter of each collider.
import type { CollisionFilter, ColliderDef, CombineRule } from '../../../physics/colliders';
import { MAX_FRICTION } from '../../../physics/defs';
import type { NodeTree } from './node-tree';
import {
  DEFAULT_MATERIAL,
  itemAt,
  type MaterialJson,
  type NodePhysics,
  type PhysicsLists,
} from './physics-json';

type ColliderJson = NonNullable<NodePhysics['collider']>;
type Rules = Pick<ColliderDef, 'frictionCombine' | 'restitutionCombine'>;

/**
 * The drafts leave a pair without rules to the engine, and most engines average. That rule would
 * override any other, so it is assumed only in a file that names no other, and where it matters.
 */
function assumedRules(materials: readonly MaterialJson[]): Rules {
  const ruleFor = (key: keyof Rules, matters: boolean): CombineRule | undefined =>
    matters && materials.every((material) => (material[key] ?? 'average') === 'average')
      ? 'average'
      : undefined;
  const frictions = new Set(
    materials.map((each) => [each.staticFriction, each.dynamicFriction].join()),
  );
  return {
    frictionCombine: ruleFor('frictionCombine', frictions.size > 1),
    restitutionCombine: ruleFor(
      'restitutionCombine',
      materials.some(({ restitution }) => restitution > 0),
    ),
  };
}

export class SurfaceReader {
  readonly #assumed: Rules;

  /** A file that Tumble wrote means Tumble's rules where it names none. */
  constructor(
    private readonly lists: PhysicsLists,
    tree: NodeTree,
    isOwnFile: boolean,
    private readonly warn: (text: string) => void,
  ) {
    const colliders = [...tree.nodes.values()].flatMap(({ physics }) => physics.collider ?? []);
    this.#assumed = isOwnFile ? {} : assumedRules(colliders.map((each) => this.#materialOf(each)));
  }

  filter(index: number | undefined): CollisionFilter | undefined {
    if (index === undefined) return undefined;
    const json = itemAt(this.lists.collisionFilters, index, 'collision filter');
    return {
      systems: json.collisionSystems,
      collideWith: json.collideWithSystems,
      notCollideWith: json.notCollideWithSystems,
    };
  }

  surface(collider: ColliderJson): ColliderDef {
    const material = this.#materialOf(collider);
    const friction = this.#atMost(MAX_FRICTION, 'Friction', material.dynamicFriction);
    const staticFriction = this.#atMost(MAX_FRICTION, 'Friction', material.staticFriction);
    const rule = material.restitutionCombine ?? this.#assumed.restitutionCombine;
    return {
      friction,
      staticFriction: staticFriction === friction ? undefined : staticFriction,
      restitution: this.#atMost(1, 'Restitution', material.restitution),
      frictionCombine: material.frictionCombine ?? this.#assumed.frictionCombine,
      // The product is what every engine does without a rule.
      restitutionCombine: rule === 'multiply' ? undefined : rule,
      filter: this.filter(collider.collisionFilter),
    };
  }

  #materialOf({ physicsMaterial: index }: ColliderJson): MaterialJson {
    return index === undefined
      ? DEFAULT_MATERIAL
      : itemAt(this.lists.physicsMaterials, index, 'physics material');
  }

  #atMost(most: number, what: string, value: number): number {
    if (value > most) this.warn(`${what} above ${most} counts as ${most}.`);
    return Math.min(value, most);
  }
}
