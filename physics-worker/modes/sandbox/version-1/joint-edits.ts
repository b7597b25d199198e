import type { Version1 } from '../../../../core/contracts/sandbox/version-1-commands';
import { endsOf, type Id, type Joint } from '../../../../core/document/document';
import { InputError } from '../../../../core/document/input-error';
import { springFor } from '../../../../core/document/springs';
import type { Pose } from '../../../../core/math/vectors';
import { toLocalJoint, toWorldJoint } from '../../../../core/physics/joint-frames';
import type { LiveJoint } from '../snapshot';
import type { WorldSync } from '../world-sync';
import { idOf, startAssemblyHere } from './body-edits';

export function join(sync: WorldSync, { a, b, joint }: Version1<'join'>): void {
  const ends = endsOf({ a, b }).map((key) => idOf(sync, key));
  const states = ends.map((id) => sync.stateOf(id));
  const { type = 'ball', anchor = states[0].position } = joint;
  const masses = ends.map((id) => sync.world.massOf(sync.handleOf(id))).filter((mass) => mass > 0);
  if (a === b) throw new InputError('A body cannot be joined to itself.');
  if (masses.length === 0) throw new InputError('At least one of the two must not be pinned.');

  const spring = type === 'spring' && springFor(Math.min(...masses));
  const local = toLocalJoint({ ...spring, ...joint, type, anchor }, states[0], states.at(1));
  startAssemblyHere(sync, ends);
  sync.joints.put([{ id: sync.takeSerial(), a, b, local }]);
}

function jointOf(sync: WorldSync, id: Id): LiveJoint {
  const joint = sync.joints.all.get(id);
  if (!joint) throw new InputError('That joint is no longer there.');
  return joint;
}

function startsOf(sync: WorldSync, { a, b }: LiveJoint): [Pose, Pose | undefined] {
  return [sync.body(a).def, b === undefined ? b : sync.body(b).def];
}

export function jointAtStart(sync: WorldSync, joint: LiveJoint): Joint {
  const { id, a, b, local } = joint;
  const def = toWorldJoint(local, ...startsOf(sync, joint));
  return {
    ...def,
    kind: 'joint',
    id,
    a,
    ...(b !== undefined && { b }),
  };
}

/** Settings are meant as the joint stands at the start. Limits of zero width are none. */
export function changeJoint(
  sync: WorldSync,
  id: Id,
  change: Version1<'change-joint'>['change'],
): void {
  const joint = jointOf(sync, id);
  const def = { ...jointAtStart(sync, joint), ...change };
  if (def.limits?.every((limit) => limit === 0)) def.limits = undefined;
  sync.joints.put([{ ...joint, local: toLocalJoint(def, ...startsOf(sync, joint)) }]);
}

export function unjoin(sync: WorldSync, id: Id): void {
  sync.joints.remove([jointOf(sync, id).id]);
}
