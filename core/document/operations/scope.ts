// What a selection of ids takes in.
import { applyChange } from '../change';
import {
  type Body,
  byId,
  endsOf,
  type Entity,
  type Id,
  type Joint,
  jointsOf,
  type SceneDocument,
  withDescendants,
} from '../document';
import { carry, motionBetween } from '../move';
import { type Pose, rotate } from '../../math/vectors';

export const isBody = (entity: Entity): entity is Body => entity.kind === 'body';

/** The entities among `ids`, and everything under them. */
export function entitiesIn(document: SceneDocument, ids: Iterable<Id>): Entity[] {
  return withDescendants(document, ids)
    .map((id) => document.entities.get(id))
    .filter((entity) => entity !== undefined);
}

export const bodiesIn = (document: SceneDocument, ids: Iterable<Id>): Body[] =>
  entitiesIn(document, ids).filter(isBody);

/** Those of `entities` whose parent is not among them. */
export function rootsOf(entities: readonly Entity[]): Entity[] {
  const ids = new Set<Id | undefined>(entities.map(({ id }) => id));
  return entities.filter(({ parent }) => !ids.has(parent));
}

/** The joints that hold these entities to each other or to the world. */
export function jointsAmong(document: SceneDocument, entities: readonly Entity[]): Joint[] {
  const ids = new Set(entities.map(({ id }) => id));
  return entities
    .flatMap(({ id }) => jointsOf(document, id).filter((joint) => joint.a === id))
    .filter(({ b }) => b === undefined || ids.has(b))
    .sort(byId);
}

/** The selection in parts that move as one: a group with what is in it, or bodies that are joined. */
export function assembliesIn(document: SceneDocument, ids: Iterable<Id>): Entity[][] {
  const left = new Map(entitiesIn(document, ids).map((entity) => [entity.id, entity]));
  const assemblies: Entity[][] = [];
  for (const [first, entity] of left) {
    const assembly = [entity];
    left.delete(first);
    for (const { id, parent } of assembly) {
      const joined = jointsOf(document, id).flatMap(endsOf);
      for (const other of [parent ?? id, ...(document.dependents.get(id) ?? []), ...joined]) {
        const next = left.get(other);
        if (next && left.delete(other)) assembly.push(next);
      }
    }
    if (assembly.some(isBody)) assemblies.push(assembly);
  }
  return assemblies;
}

/** The document with some bodies where a take has brought them, to read from and never to keep. */
export function posed(document: SceneDocument, entities: readonly Entity[]): SceneDocument {
  if (entities.length === 0) return document;
  const poses = new Map(entities.map((entity) => [entity.id, entity]));
  const motionOf = (id: Id | undefined): Pose | undefined => {
    const [start, pose] = id === undefined ? [] : [document.entities.get(id), poses.get(id)];
    return start && pose && motionBetween(start, pose);
  };
  const joints = [...new Set(entities.flatMap(({ id }) => jointsOf(document, id)))].map((joint) => {
    const motion = motionOf(joint.a);
    const anchorB = joint.anchorB ?? (joint.type === 'spring' ? joint.anchor : undefined);
    return {
      ...joint,
      anchor: carry(motion, joint.anchor),
      axis: motion ? rotate(joint.axis, motion.rotation) : joint.axis,
      ...(anchorB && { anchorB: carry(motionOf(joint.b), anchorB) }),
    };
  });
  return applyChange(document, { put: [...entities, ...joints], remove: [] });
}
