// What a document must hold to beyond its schema. Edits and the reader both ask here, so whatever
// can be made can be saved and opened. A complaint starts with the field that is at fault.
import { checkBody, MAX_MASS } from '../physics/checks';
import { BODY_DEFAULTS } from '../physics/defs';
import { checkJoint as checkJointDef } from '../physics/joint-checks';
import type { Assets } from './assets';
import { physicsOf } from './body-physics';
import { checkFracture } from './breaking/rules';
import {
  bodyOf,
  type Entity,
  type Id,
  type Item,
  type Joint,
  type SceneDocument,
} from './document';
import type { SceneEnvironment } from './environment';
import { InputError, within } from './input-error';
import { isEverFree } from './keyframes';
import { MAX_SCENE_BODIES } from './limits';
import { clipOf } from './rigs/ragdoll';
import type { SceneBody, SceneTerrain } from './schema';
import {
  bodyMass,
  colliderOf,
  heightmapNamed,
  modelNamed,
  importedTerrain,
  panoramaNamed,
} from './solids';

function refuse(field: string, reason: string): never {
  throw new InputError(`${field}: ${reason}`);
}

/** The world's own check, for what is too varied to have rules of its own here. */
function askWorld(field: string, check: () => void): void {
  try {
    within(field, check);
  } catch (error) {
    if (error instanceof RangeError) refuse(field, error.message);
    throw error;
  }
}

export function checkBodyCount(count: number): void {
  if (count > MAX_SCENE_BODIES)
    refuse('bodies', `there are ${count}; the limit is ${MAX_SCENE_BODIES}`);
}

/** `rooted` remembers those that lead to the top, so that a deep tree is climbed only once. */
function checkAncestors({ entities }: SceneDocument, entity: Entity, rooted: Set<Id>): void {
  const path = new Set([entity.id]);
  for (let id = entity.parent; id !== undefined && !rooted.has(id); id = entities.get(id)?.parent) {
    if (!entities.has(id)) refuse('parent', 'there is no such body or group');
    if (path.has(id)) refuse('parent', 'nothing can be inside itself');
    path.add(id);
  }
  for (const id of path) rooted.add(id);
}

/** One between two pinned bodies is fine: it waits until one of them is free. */
function checkJoint(document: SceneDocument, joint: Joint): void {
  const { type, a, b, limits } = joint;
  if (!bodyOf(document, a)) refuse('a', 'there is no such body');
  if (b !== undefined && !bodyOf(document, b)) refuse('b', 'there is no such body');
  if (a === b) refuse('b', 'a body cannot be joined to itself');
  if (type === 'hinge' && limits?.some((angle) => Math.abs(angle) > Math.PI))
    refuse('limits', "a hinge's are in radians, and must be within ±π");
  if (type === 'general') askWorld('axisLimits', () => checkJointDef(joint));
}

/** Gives the check of how an item relates to the others in this document. */
export function relationsIn(document: SceneDocument): (item: Item) => void {
  const rooted = new Set<Id>();
  return (item) => {
    if (item.kind === 'joint') return checkJoint(document, item);
    const owner = document.entities.get(document.names.get(item.name) ?? item.id);
    if (owner && owner.id !== item.id)
      refuse('name', `another ${owner.kind} is named "${item.name}"`);
    if (item.kind === 'group' && item.field && item.emitter)
      refuse('emitter', 'a group is either a field or an emitter');
    if (item.parent !== undefined) checkAncestors(document, item, rooted);
  };
}

/** That it has a collider, and a mass that engines can compute with. */
export function checkSolid(body: Omit<SceneBody, 'parent'>, assets: Assets): void {
  const { name, shape, colliders, sensors, mass, density } = body;
  if (shape.type === 'model')
    within(`shape.file: ${shape.file}`, () =>
      colliders ? modelNamed(shape.file, assets) : colliderOf(shape, assets),
    );
  if (!colliders && shape.type === 'model' && shape.collider === 'mesh' && isEverFree(body))
    refuse('shape.collider', 'a mesh cannot be dynamic; use "concave", or make the body static');
  if (body.ragdoll) clipOf(body.ragdoll, assets);
  if (mass !== undefined && density !== BODY_DEFAULTS.density)
    refuse('mass', 'give either a mass or a density, not both');
  if (colliders ?? sensors)
    askWorld(colliders ? 'colliders' : 'sensors', () => checkBody(physicsOf(body, assets)));
  checkFracture(body, assets);
  const kg = isEverFree(body) ? bodyMass(body, assets) : 0;
  if (kg <= MAX_MASS) return;
  refuse(
    mass === undefined ? 'density' : 'mass',
    `"${name}" would weigh ${kg.toPrecision(2)} kg, and a body may weigh at most 10¹⁵ kg; make it smaller or lighter`,
  );
}

export function checkEnvironment({ file }: SceneEnvironment = {}, assets: Assets): void {
  if (file) within(`environment.file: ${file}`, () => panoramaNamed(file, assets));
}

export function checkTerrain(terrain: SceneTerrain | undefined, assets: Assets): void {
  if (terrain && 'file' in terrain)
    within(`terrain.file: ${terrain.file}`, () =>
      terrain.type === 'mesh'
        ? importedTerrain(terrain, assets)
        : heightmapNamed(terrain.file, assets),
    );
}
