// A node, with what is part of it, as a body.
import { Vector3 } from 'three';
import { InputError, within } from '../../../document/input-error';
import { fragmentName } from '../../../document/fragments';
import type { BodyInput, ColliderShape } from '../../../document/schema';
import { isInPlace } from '../../../geometry/outer-points';
import { seenFrom } from '../../../math/matrices';
import { sameData } from '../../../collections/same-data';
import {
  combinePoses,
  invertPose,
  NO_ROTATION,
  type Pose,
  rotate,
  ZERO,
} from '../../../math/vectors';
import type { GltfFragments, ScaledFragment } from './gltf-fragments';
import { type NodeTree, type TreeNode } from './node-tree';
import { type GeometryJson, itemAt, type PhysicsLists } from './physics-json';
import { readShape } from './read-shapes';
import type { SurfaceReader } from './read-surfaces';
import { groupBy } from '../../../collections/group-by';

type ModelShape = Extract<ColliderShape, { type: 'model' }>;
type Volume = Pose & { shape: ColliderShape };

export interface BodyContext {
  /** The name that the scene has for the file. */
  file: string;
  tree: NodeTree;
  fragments: GltfFragments;
  lists: PhysicsLists;
  surfaces: SurfaceReader;
  warn: (text: string) => void;
}

/** In m, and as a part of a quaternion. Less is the noise of a file's floats. */
const NOISE = 1e-7;

function poseWithin(body: TreeNode, { pose }: TreeNode): Pose {
  const { position, rotation } = combinePoses(invertPose(body.pose), pose);
  const isNoise = (parts: readonly number[]): boolean =>
    parts.every((part) => Math.abs(part) < NOISE);
  return {
    position: isNoise(position) ? ZERO : position,
    rotation: isNoise(rotation.slice(0, 3)) ? NO_ROTATION : rotation,
  };
}

function motionOf({ physics: { motion }, pose, world }: TreeNode): Partial<BodyInput> {
  if (!motion) return { motion: 'static' };
  const { centerOfMass: centre } = motion;
  return {
    motion: motion.isKinematic ? 'kinematic' : 'dynamic',
    velocity: rotate(motion.linearVelocity, pose.rotation),
    angularVelocity: rotate(motion.angularVelocity, pose.rotation),
    gravityScale: motion.gravityFactor,
    mass: motion.mass,
    centreOfMass: centre && new Vector3(...centre).applyMatrix4(seenFrom(pose, world)).toArray(),
    inertia: motion.inertiaDiagonal,
    inertiaOrientation: motion.inertiaOrientation,
  };
}

export class BodyReader {
  /** By body: the triggers that it carries, each with the compound trigger that it is part of. */
  readonly #triggers: Map<TreeNode | undefined, { node: TreeNode; whole: TreeNode }[]>;

  constructor(private readonly context: BodyContext) {
    const triggers = [...context.tree.nodes.values()].filter(({ physics }) => physics.trigger);
    const withWholes = triggers.map((node) => {
      let whole = node;
      for (let above = node.parent; above; above = above.parent)
        if (above.physics.trigger?.nodes?.includes(whole.index)) whole = above;
      return { node, whole };
    });
    this.#triggers = groupBy(withWholes, ({ whole }) => whole.body);
  }

  read(body: TreeNode): BodyInput {
    const { fragments, tree } = this.context;
    const look = fragments.lookOf(body);
    const shape = look ? this.#model(look, 'mesh') : ({ type: 'empty' } as const);
    if (!tree.hasPhysics) return { shape, motion: 'static' };
    const sensors = this.#sensors(body);
    return {
      ...motionOf(body),
      ...this.#collision(body, shape),
      ...(sensors.length > 0 && { sensors }),
    };
  }

  #collision(
    body: TreeNode,
    look: ModelShape | { type: 'empty' },
  ): Pick<BodyInput, 'shape' | 'colliders'> {
    const { tree, surfaces } = this.context;
    const found = (tree.members.get(body) ?? []).flatMap((node) => {
      const { collider } = node.physics;
      const volume = collider && this.#volume(body, node, 'collider', collider.geometry);
      return volume
        ? { volume: { name: node.name, ...volume }, surface: surfaces.surface(collider) }
        : [];
    });
    const shared = found.at(0)?.surface;
    if (!found.every(({ surface }) => sameData(surface, shared)))
      return {
        shape: look,
        colliders: found.map(({ volume, surface }) => ({ ...volume, ...surface })),
      };
    const colliders = found.map(({ volume }) => volume);
    const only = colliders.length === 1 && isInPlace(colliders[0]) ? colliders[0].shape : undefined;
    const isItsLook = only?.type === 'model' && sameData({ ...only, collider: 'mesh' }, look);
    return { ...shared, ...(isItsLook ? { shape: only } : { shape: look, colliders }) };
  }

  #sensors(body: TreeNode): NonNullable<BodyInput['sensors']> {
    return (this.#triggers.get(body) ?? []).flatMap(({ node, whole }) => {
      const { geometry, collisionFilter = whole.physics.trigger?.collisionFilter } =
        node.physics.trigger ?? {};
      const volume = geometry && this.#volume(body, node, 'trigger', geometry);
      return volume
        ? { name: whole.name, ...volume, filter: this.context.surfaces.filter(collisionFilter) }
        : [];
    });
  }

  #model({ scale, ...fragment }: ScaledFragment, collider: ModelShape['collider']): ModelShape {
    return {
      type: 'model',
      file: fragmentName(this.context.file, fragment),
      collider,
      scale,
      up: 'y',
    };
  }

  #volume(
    body: TreeNode,
    node: TreeNode,
    kind: 'collider' | 'trigger',
    geometry: GeometryJson,
  ): Volume | undefined {
    const { fragments, lists, warn } = this.context;
    const shape = within(`the ${kind} of ${node.name}`, () => {
      if (geometry.shape !== undefined) {
        const json = itemAt(lists.shapes, geometry.shape, 'shape');
        const implicit = readShape(json, seenFrom(node.pose, node.world));
        if (!implicit)
          warn(`The ${kind} of ${node.name} is left out: "${json.type}" is not a known shape.`);
        return implicit;
      }
      if ((geometry.node ?? geometry.mesh) === undefined)
        throw new InputError('it names no shape, node or mesh');
      // Engines collide two meshes badly or not at all, and nothing is inside one.
      const needsVolume = kind === 'trigger' || body.physics.motion?.isKinematic === false;
      const collider = geometry.convexHull ? 'hull' : needsVolume ? 'concave' : 'mesh';
      return this.#model(fragments.geometryOf(node, kind, geometry), collider);
    });
    return shape && { shape, ...poseWithin(body, node) };
  }
}
