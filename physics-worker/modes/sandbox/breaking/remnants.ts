// What Start from here keeps of a take's breaks.
import type { Remnant } from '../../../../core/document/breaking/schema';
import { bodyOf, type Id, type SceneDocument } from '../../../../core/document/document';
import type { Update } from '../../../../core/document/edit';
import { nextGlueSet } from '../../../../core/document/operations/breaking';
import { groupBy } from '../../../../core/collections/group-by';
import {
  combinePoses,
  invertPose,
  NO_ROTATION,
  type Pose,
  rotate,
  scale,
} from '../../../../core/math/vectors';
import { AT_REST, type BodyState } from '../../../../core/physics/defs';
import { stateAt } from '../../../../core/physics/records';
import type { LiveBody, LiveCluster, Snapshot } from '../snapshot';
import { isFixed } from './cluster-sync';

const clustersByMember = ({ clusters = [] }: Snapshot): Map<Id, LiveCluster> =>
  new Map(clusters.flatMap((cluster) => cluster.members.map((id) => [id, cluster] as const)));

/** Each body that has shattered, standing where its largest part does, with its pieces as remnants. */
export function shatteredIn(
  snapshot: Snapshot,
): { whole: LiveBody; state: BodyState; remnants: Remnant[] }[] {
  const clusters = clustersByMember(snapshot);
  const pieces = snapshot.bodies.flatMap((body, slot) => {
    if (!body?.piece) return [];
    const state = stateAt(snapshot.states, slot);
    const inPiece = { position: scale(body.piece.centre, -1), rotation: NO_ROTATION };
    return { ...body.piece, id: body.id, state, pose: combinePoses(state, inPiece) };
  });
  return [...groupBy(pieces, ({ whole }) => whole.id).values()].map((own) => {
    const parts = [...groupBy(own, ({ id }) => clusters.get(id) ?? id).values()];
    const pose: Pose = parts.reduce((most, part) => (part.length > most.length ? part : most))[0]
      .pose;
    const inverse = invertPose(pose);
    const remnants = parts.map((part): Remnant => {
      const [{ id, state, pose: itsPose }] = part;
      const cluster = clusters.get(id);
      return {
        pieces: part.map(({ index }) => index),
        ...combinePoses(inverse, itsPose),
        velocity: rotate(state.velocity, inverse.rotation),
        angularVelocity: rotate(state.angularVelocity, inverse.rotation),
        pinned: cluster !== undefined && isFixed(cluster),
      };
    });
    return { whole: own[0].whole, state: { ...AT_REST, ...pose }, remnants };
  });
}

/** In a set that has broken, each part gets a number of its own, or a heap of it would be glued anew. */
export function glueUpdates(snapshot: Snapshot, document: SceneDocument): Update[] {
  if (!snapshot.breaks?.some(({ kind }) => kind !== 'joint')) return [];
  const clusters = clustersByMember(snapshot);
  const glued = snapshot.bodies.flatMap((body) => {
    const { id, glue, motion } = (body && bodyOf(document, body.id)) ?? {};
    return id !== undefined && glue && motion === 'dynamic' ? { id, glue } : [];
  });
  let next = nextGlueSet(document);
  return [...groupBy(glued, ({ id }) => clusters.get(id))].flatMap(
    ([cluster, bodies]): Update[] => {
      if (!cluster) return bodies.map(({ id }) => ({ id, glue: undefined }));
      if (isFixed(cluster)) return [];
      const set = next++;
      return bodies.map(({ id, glue }) => ({ id, glue: { ...glue, set, ground: false } }));
    },
  );
}

export const brokenJointsIn = ({ breaks, joints }: Snapshot): Id[] =>
  [...(breaks ?? [])].flatMap(({ joint }) =>
    joint === undefined || joints.has(joint) ? [] : joint,
  );
