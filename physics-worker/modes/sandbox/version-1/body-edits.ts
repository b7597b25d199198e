// Each of these changes the world now, and where the body starts.
import type { Version1 } from '../../../../core/contracts/sandbox/version-1-commands';
import { type Body, endsOf, type Id } from '../../../../core/document/document';
import { InputError } from '../../../../core/document/input-error';
import { plainName } from '../../../../core/document/names';
import { bodySchema } from '../../../../core/document/schema';
import { ZERO } from '../../../../core/math/vectors';
import { AT_REST, type BodyState } from '../../../../core/physics/defs';
import { toLocalJoint, toWorldJoint } from '../../../../core/physics/joint-frames';
import { bodiesIn } from '../snapshot';
import { storable } from '../start-here';
import type { WorldSync } from '../world-sync';
import { positionAbove, positionOn } from './place';
import { colliderOf } from '../../../../core/document/solids';

/** A key is the id of one of the scene's bodies, or the serial number of a box of rain or a shot. */
export const idOf = (sync: WorldSync, key: number): Id => (sync.has(~key) ? ~key : key);

function takenNames(sync: WorldSync): Set<string> {
  return new Set(bodiesIn(sync).flatMap(({ role, def }) => (role === 'scene' ? def.name : [])));
}

function freeName(sync: WorldSync, like: string): string {
  const taken = takenNames(sync);
  const stem = like.replace(/-\d+$/, '');
  let number = 1;
  while (taken.has(`${stem}-${number}`)) number++;
  return `${stem}-${number}`;
}

function addBody(sync: WorldSync, like: Omit<Body, 'id' | 'kind' | 'parent'>): void {
  const id = sync.takeSerial();
  const name = freeName(sync, like.name);
  sync.put({
    id,
    def: { ...like, ...storable(like), kind: 'body', id, name },
    role: 'scene',
    age: 0,
  });
}

/** Makes a body start where it is now. One of the rain or a shot thereby joins the scene. */
export function startHere(sync: WorldSync, id: Id): void {
  const key = id < 0 ? ~id : id;
  if (key !== id) sync.renumber(id, key);
  const { def, role } = sync.body(key);
  const name = role === 'scene' ? def.name : freeName(sync, def.shape.type);
  sync.put({
    id: key,
    def: { ...def, ...storable(sync.stateOf(key)), name },
    role: 'scene',
    age: 0,
  });
}

/** The same for bodies and all that is joined to them. */
export function startAssemblyHere(sync: WorldSync, ids: readonly Id[]): void {
  const assembly = new Set(ids);
  for (const id of assembly) {
    for (const end of sync.joints.of(id).flatMap(endsOf)) assembly.add(end);
    startHere(sync, id);
  }
}

export function place(sync: WorldSync, { shape, color, point, normal }: Version1<'place'>): void {
  const position = positionOn(sync.colliders.bounds(shape), point, normal);
  addBody(sync, { ...bodySchema.parse({ shape, color }), name: plainName(shape), position });
}

export function duplicate(sync: WorldSync, id: Id): void {
  const { def } = sync.body(id);
  const { position, rotation } = sync.stateOf(id);
  const above = positionAbove(sync.colliders.bounds(def.shape), position, rotation);
  addBody(sync, { ...def, ...AT_REST, rotation, position: above });
}

export function change(sync: WorldSync, key: number, fields: Version1<'change'>['change']): void {
  const { name, shape, position, rotation, motion, velocity, angularVelocity } = fields;
  const old = sync.body(idOf(sync, key));
  if (name !== undefined && name !== old.def.name && takenNames(sync).has(name))
    throw new InputError(`Another body is named "${name}".`);
  if (shape) colliderOf(shape, sync.colliders.assets);

  const moves = position ?? rotation;
  if (moves ?? motion ?? old.role !== 'scene') startAssemblyHere(sync, [old.id]);
  const body = sync.body(key);
  const set = {
    ...((moves ?? motion) && { velocity: ZERO, angularVelocity: ZERO }),
    ...(position && { position }),
    ...(rotation && { rotation }),
    ...(velocity && { velocity }),
    ...(angularVelocity && { angularVelocity }),
  };

  // Joints stay where they are and take hold of the body in its new place; springs just stretch.
  const poseOf = (id?: Id): BodyState | undefined => (id === undefined ? id : sync.stateOf(id));
  const held = (moves ? sync.joints.of(key) : [])
    .filter(({ local }) => local.type !== 'spring')
    .map((joint) => ({
      joint,
      def: toWorldJoint(joint.local, sync.stateOf(joint.a), poseOf(joint.b)),
    }));
  sync.put(
    { ...body, def: { ...body.def, ...fields, ...set } },
    Object.keys(set).length > 0 ? { ...sync.stateOf(key), ...set } : undefined,
  );
  sync.joints.put(
    held.map(({ joint, def }) => ({
      ...joint,
      local: toLocalJoint(def, sync.stateOf(joint.a), poseOf(joint.b)),
    })),
  );
}
