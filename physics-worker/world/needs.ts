// What a world's bodies and joints need of an engine, and the notices for what it lacks.
import type { Engine } from './backend';
import { isTapered, leavesOf } from '../../core/geometry/shape';
import { type Capability, CAPABILITY_IDS, shortfallOf } from '../../core/physics/capabilities';
import { collidersOf, hasPlainColliders } from '../../core/physics/colliders';
import { collisionShape } from '../../core/physics/collision-shape';
import type { BodyDef } from '../../core/physics/defs';
import type { LocalJoint } from '../../core/physics/joint-frames';

/** No engine has the last. */
export type Need = Capability | 'dynamicMeshes';

const DYNAMIC_MESH =
  'A triangle mesh on a dynamic body collides as its convex hull. A concave collider keeps it hollow.';

const among = (needs: Partial<Record<Need, boolean | undefined>>): Need[] =>
  (Object.keys(needs) as Need[]).filter((need) => needs[need]);

export function needsOfBody(def: BodyDef): Need[] {
  const shape = collisionShape(def.shape, def.motion);
  const leaves = leavesOf(shape);
  const parts = shape.type === 'compound' ? leaves : [];
  const colliders = hasPlainColliders(def) ? [] : collidersOf(def);
  return among({
    dynamicMeshes:
      def.motion === 'dynamic' && leavesOf(def.shape).some(({ type }) => type === 'mesh'),
    taperedShapes: leaves.some(isTapered),
    roundParts: parts.some((part) => 'radius' in part),
    meshParts: parts.some(({ type }) => type === 'mesh'),
    oneSidedSheets: leaves.some((leaf) => leaf.type === 'mesh' && leaf.oneSided),
    partMaterials: new Set(colliders.map((collider) => JSON.stringify(collider))).size > 1,
    staticFriction: colliders.some((one) => one.staticFriction !== one.friction),
    combineRules: colliders.some((one) => one.frictionCombine ?? one.restitutionCombine),
    collisionSystems: colliders.some(({ filter }) => filter?.collideWith ?? filter?.notCollideWith),
  });
}

export const needsOfJoint = ({ type, measured }: LocalJoint): Need[] =>
  among({
    coneJoints: type === 'cone',
    generalJoints: type === 'general',
    jointImpulses: measured,
  });

/** Counts the bodies and joints that have each need. */
export class Needs {
  readonly #counts = new Map<Need, number>();

  count(needs: readonly Need[], change: 1 | -1): void {
    for (const need of needs) this.#counts.set(need, (this.#counts.get(need) ?? 0) + change);
  }

  noticesFor({ name, capabilities }: Engine): string[] {
    const unmet = CAPABILITY_IDS.filter((id) => this.#counts.get(id) && !capabilities.includes(id));
    const notices = unmet.map((id) => shortfallOf(name, id));
    return this.#counts.get('dynamicMeshes') ? [DYNAMIC_MESH, ...notices] : notices;
  }
}
