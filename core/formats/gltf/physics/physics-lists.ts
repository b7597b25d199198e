// The lists that a file's nodes share: shapes, materials, filters and joints.
import type { GLTF } from '@gltf-transform/core';
import type { ConvexShape, PlaneShape } from '../../../geometry/shape';
import type { Vec3 } from '../../../math/vectors';
import type { ColliderDef, CollisionFilter } from '../../../physics/colliders';
import type { GeneralJoint } from '../../../physics/general-joint';
import { cached } from '../../../collections/cached';
import { IMPLICIT_SHAPES, PHYSICS_EXTENSIONS, RIGID_BODIES } from '../scene/physics-json';

export type ImplicitShape = Exclude<ConvexShape, { type: 'hull' }> | PlaneShape;

/** Has each item once. */
class SharedList {
  readonly #items: object[] = [];
  readonly #indices = new Map<string, number>();

  /** glTF allows no empty list. */
  get items(): object[] | undefined {
    return this.#items.length > 0 ? this.#items : undefined;
  }

  indexOf(item: object): number {
    return cached(this.#indices, JSON.stringify(item), () => this.#items.push(item) - 1);
  }
}

/** For a node that has these scales. */
function shapeJson(shape: ImplicitShape, [x, y, z]: Vec3): object {
  const round = (type: string, height: number, top: number, bottom = top): object => ({
    type,
    [type]: { height: height / y, radiusTop: top / x, radiusBottom: bottom / x },
  });
  switch (shape.type) {
    case 'box':
      return {
        type: 'box',
        box: { size: [shape.size[0] / x, shape.size[1] / y, shape.size[2] / z] },
      };
    case 'sphere':
      return { type: 'sphere', sphere: { radius: shape.radius / x } };
    case 'capsule':
      return round('capsule', shape.height - 2 * shape.radius, shape.radius);
    case 'cylinder':
      return round('cylinder', shape.height, shape.radius);
    case 'taperedCapsule':
      return round('capsule', shape.shaft, shape.radiusTop, shape.radiusBottom);
    case 'taperedCylinder':
      return round('cylinder', shape.shaft, shape.radiusTop, shape.radiusBottom);
    case 'plane': {
      const { size, doubleSided } = shape;
      return {
        type: 'plane',
        plane: { sizeX: size && size[0] / x, sizeZ: size && size[1] / z, doubleSided },
      };
    }
  }
}

const unlessEmpty = <T>(list: readonly T[] | undefined): readonly T[] | undefined =>
  list?.length ? list : undefined;

/** Each method gives an index. */
export class PhysicsListWriter {
  readonly #shapes = new SharedList();
  readonly #materials = new SharedList();
  readonly #filters = new SharedList();
  readonly #joints = new SharedList();

  shape(shape: ImplicitShape, scales: Vec3): number {
    return this.#shapes.indexOf(shapeJson(shape, scales));
  }

  material({ friction, staticFriction = friction, restitution, ...rules }: ColliderDef): number {
    // The product is Tumble's own rule, and gives way to any other. Its rule for friction has no name.
    const { frictionCombine, restitutionCombine = 'multiply' } = rules;
    return this.#materials.indexOf({
      staticFriction,
      dynamicFriction: friction,
      restitution,
      frictionCombine,
      restitutionCombine,
    });
  }

  filter(filter: CollisionFilter | undefined): number | undefined {
    if (!filter) return undefined;
    const { systems, collideWith, notCollideWith } = filter;
    // Only one of the two lists is allowed, and it may not be empty.
    const allowed = collideWith?.filter((name) => !notCollideWith?.includes(name));
    return this.#filters.indexOf({
      collisionSystems: unlessEmpty(systems),
      collideWithSystems: allowed && (unlessEmpty(allowed) ?? ['nothing']),
      notCollideWithSystems: allowed ? undefined : unlessEmpty(notCollideWith),
    });
  }

  joint({ axisLimits, drives }: GeneralJoint): number {
    const limits = axisLimits.map(({ type, axes, ...range }) => ({
      [`${type}Axes`]: axes,
      ...range,
    }));
    return this.#joints.indexOf({ limits: unlessEmpty(limits), drives: unlessEmpty(drives) });
  }

  /** As used and not required, so that any viewer opens the file. */
  writeTo(json: GLTF.IGLTF): void {
    const isOther = (name: string): boolean => !PHYSICS_EXTENSIONS.includes(name);
    const shapes = this.#shapes.items;
    json.extensions = {
      ...json.extensions,
      [IMPLICIT_SHAPES]: shapes && { shapes },
      [RIGID_BODIES]: {
        physicsMaterials: this.#materials.items,
        collisionFilters: this.#filters.items,
        physicsJoints: this.#joints.items,
      },
    };
    json.extensionsUsed = [...(json.extensionsUsed ?? []).filter(isOther), ...PHYSICS_EXTENSIONS];
    json.extensionsRequired = unlessEmpty(json.extensionsRequired?.filter(isOther))?.slice();
  }
}
