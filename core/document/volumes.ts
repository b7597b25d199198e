// The fields and emitters of a document.
import { memoized } from '../collections/cached';
import { length, type Vec3 } from '../math/vectors';
import {
  type Body,
  byId,
  type Entity,
  type Group,
  type Id,
  type SceneDocument,
  withDescendants,
} from './document';
import { lastUpTo } from './keyframes';
import type { Emitter, Field, Volume } from './volume-schema';

export type FieldGroup = Group & { field: Field };
export type EmitterGroup = Group & { emitter: Emitter };

export const isField = (entity: Entity): entity is FieldGroup =>
  entity.kind === 'group' && entity.field !== undefined;
export const isEmitter = (entity: Entity): entity is EmitterGroup =>
  entity.kind === 'group' && entity.emitter !== undefined;

export const volumeOf = (entity: Entity): Volume | undefined =>
  entity.kind === 'group' ? (entity.field ?? entity.emitter)?.volume : undefined;

const withVolumes = memoized((entities: SceneDocument['entities']) =>
  [...entities.values()].filter((each): each is Group => Boolean(volumeOf(each))).sort(byId),
);

/** In the order of their ids. */
export const groupsWithVolumes = ({ entities }: SceneDocument): readonly Group[] =>
  withVolumes(entities);

/** The bodies in an emitter. It makes copies of them, and they are not simulated themselves. */
export function originalsOf(document: SceneDocument, emitter: Id): Body[] {
  return withDescendants(document, [emitter])
    .map((id) => document.entities.get(id))
    .filter((entity) => entity?.kind === 'body');
}

export function isOriginal({ entities }: SceneDocument, id: Id): boolean {
  let entity = entities.get(id);
  while (entity && !isEmitter(entity)) entity = entities.get(entity.parent ?? -1);
  return entity !== undefined;
}

/** How far out in a volume a point in its own space is: 0 in the middle, and 1 on the surface. */
export function reachIn(volume: Volume, [x, y, z]: Vec3): number {
  if (volume.type === 'sphere') return length([x, y, z]) / volume.radius;
  if (volume.type === 'cylinder')
    return Math.max(Math.hypot(x, z) / volume.radius, (2 * Math.abs(y)) / volume.height);
  const [width, height, depth] = volume.size;
  return 2 * Math.max(Math.abs(x) / width, Math.abs(y) / height, Math.abs(z) / depth);
}

/** At a time in s. */
export function strengthAt({ strength, keyframes: keys }: Field, t: number): number {
  if (!keys) return strength;
  const at = lastUpTo(t, keys.length, (i) => keys[i].t);
  const [from, to] = [keys[Math.max(0, at)], keys.at(at + 1)];
  if (at < 0 || !to) return from.strength;
  return from.strength + ((to.strength - from.strength) * (t - from.t)) / (to.t - from.t);
}

/** The field as it goes on from a time. */
export function fieldFrom(field: Field, time: number): Field {
  const keys = field.keyframes ?? [];
  const first = lastUpTo(time, keys.length, (i) => keys[i].t);
  return {
    ...field,
    ...(field.keyframes && {
      keyframes: keys.slice(Math.max(0, first)).map((key) => ({ ...key, t: key.t - time })),
    }),
    ...(field.type === 'blast' && { time: Math.max(-1, (field.time ?? 0) - time) }),
  };
}

/** The same of an emitter, which has made some of its bodies by then. */
export const emitterFrom = (emitter: Emitter, time: number, made: number): Emitter => ({
  ...emitter,
  count: emitter.end < time ? 0 : Math.max(0, emitter.count - made),
  start: Math.max(0, emitter.start - time),
  end: Math.max(0, emitter.end - time),
});

/** The tick at which a blast goes off. */
export const blastTick = ({ time = 0 }: FieldGroup['field'], timestep: number): number =>
  Math.floor(time / timestep + 1e-6);
