// Brings a take's world into line with a change of the document, touching only what changed.
import { applyChange, type Change } from '../../../core/document/change';
import {
  type Body,
  bodyOf,
  endsOf,
  type Id,
  itemOf,
  type Joint,
  jointsOf,
  type SceneDocument,
  withDescendants,
} from '../../../core/document/document';
import { isKeyed } from '../../../core/document/keyframes';
import { terrainKey } from '../../../core/document/terrain';
import { sameData } from '../../../core/collections/same-data';
import { ZERO } from '../../../core/math/vectors';
import type { BodyState } from '../../../core/physics/defs';
import { bond, keepsBonds, updatePieces } from './breaking/bonding';
import { keepingHeights } from './keep-heights';
import { heldAsItStands } from './move';
import { liveBody, type LiveJoint, liveJoint } from './snapshot';
import type { WorldSync } from './world-sync';

/** What a take that has left tick 0 remembers: how bodies stood when they were deleted. */
export type Deleted = Map<Id, { def: Body; state: BodyState }>;

const startsAlike = (a: Body | undefined, b: Body | undefined): boolean =>
  sameData(a?.position, b?.position) && sameData(a?.rotation, b?.rotation);

/** In mid-run a body moves on as it was, but for what the edit says of its motion. */
function stateAfter(sync: WorldSync, def: Body, deleted: Deleted): BodyState | undefined {
  const { id, velocity, angularVelocity } = def;
  if (!sync.has(id)) {
    const last = deleted.get(id);
    return startsAlike(last?.def, def) ? last?.state : def;
  }
  const old = sync.body(id).def;
  // Sending one part of a mechanism back to its start would tear it from the others.
  const isFree = def.motion !== 'dynamic' || sync.joints.of(id).length === 0;
  if (isFree && !startsAlike(old, def)) return def;
  const set = {
    ...((old.motion !== def.motion || isKeyed(old) !== isKeyed(def)) && {
      velocity: ZERO,
      angularVelocity: ZERO,
    }),
    ...(!sameData(old.velocity, velocity) && { velocity }),
    ...(!sameData(old.angularVelocity, angularVelocity) && { angularVelocity }),
  };
  return Object.keys(set).length > 0 ? { ...sync.stateOf(id), ...set } : undefined;
}

/** In mid-run a new joint takes hold of its bodies where they are, and an old one keeps its hold. */
function jointAfter(sync: WorldSync, before: SceneDocument, joint: Joint): LiveJoint {
  const fresh = liveJoint(sync.document, joint);
  const [live, old] = [sync.joints.all.get(joint.id), before.joints.get(joint.id)];
  if (!live || !old) return heldAsItStands(sync, fresh);
  const holdOf = ({ a, b, local }: LiveJoint): unknown => [a, b, local.type, local.inA, local.inB];
  if (!sameData(holdOf(fresh), holdOf(liveJoint(before, old)))) return fresh;
  return { ...fresh, local: { ...fresh.local, inA: live.local.inA, inB: live.local.inB } };
}

/** The bodies in the change, and those that it hides or shows from above. */
function bodiesTouched(before: SceneDocument, after: SceneDocument, { put }: Change): Body[] {
  const entities = put.filter((item) => item.kind !== 'joint');
  const heads = entities.filter(({ id, hidden, parent }) => {
    const old = before.entities.get(id);
    return old && (old.hidden !== hidden || old.parent !== parent);
  });
  const idsOf = (list: readonly { id: Id }[]): Id[] => list.map(({ id }) => id);
  const ids = new Set([...idsOf(entities), ...withDescendants(after, idsOf(heads))]);
  return [...ids].flatMap((id) => bodyOf(after, id) ?? []);
}

/** Also those that pass to another kind of item, as when one preview takes the place of another. */
function idsGone(before: SceneDocument, { put, remove }: Change): Id[] {
  const reused = put.filter(({ id, kind }) => (itemOf(before, id)?.kind ?? kind) !== kind);
  return [...remove, ...reused.map(({ id }) => id)];
}

function follow(sync: WorldSync, change: Change, deleted: Deleted | undefined): void {
  const before = sync.document;
  const after = applyChange(before, change);
  sync.setDocument(after);
  const [touched, gone] = [bodiesTouched(before, after, change), idsGone(before, change)];
  const unbonded = touched
    .filter((def) => !keepsBonds(bodyOf(before, def.id), def))
    .map(({ id }) => id);
  // A body that has shattered comes back whole.
  const pieces = [...gone, ...unbonded].flatMap((id) => sync.piecesOf(id).map((one) => one.id));
  sync.clusters.release([...gone, ...unbonded, ...pieces]);
  for (const id of pieces) sync.remove(id);
  sync.joints.remove(gone);
  for (const id of gone.filter((each) => sync.has(each))) {
    deleted?.set(id, { def: sync.body(id).def, state: sync.stateOf(id) });
    sync.remove(id);
  }

  const joints = new Set(change.put.filter((item) => item.kind === 'joint'));
  for (const def of touched) {
    if (sync.piecesOf(def.id).length > 0) {
      updatePieces(sync, liveBody(after, def));
      continue;
    }
    if (!sync.has(def.id) || !startsAlike(bodyOf(before, def.id), def))
      for (const joint of jointsOf(after, def.id)) joints.add(joint);
    const isReleased = sync.has(def.id) && sync.body(def.id).isReleased;
    sync.put(
      { ...liveBody(after, def), isReleased },
      deleted ? stateAfter(sync, def, deleted) : def,
    );
  }
  sync.joints.put(
    [...joints]
      .filter((joint) => endsOf(joint).every((end) => sync.has(end)))
      .map((joint) => (deleted ? jointAfter(sync, before, joint) : liveJoint(after, joint)))
      .filter((joint) => !sameData(joint, sync.joints.all.get(joint.id))),
  );
  sync.clusters.mend();
  bond(
    sync,
    unbonded.map((id) => sync.body(id)),
  );
}

/** `deleted` is given once the take has left tick 0. */
export function followChange(sync: WorldSync, change: Change, deleted?: Deleted): void {
  const { terrain } = change.settings ?? sync.settings;
  if (deleted && terrainKey(terrain) !== terrainKey(sync.settings.terrain))
    keepingHeights(sync, () => follow(sync, change, deleted));
  else follow(sync, change, deleted);
}
