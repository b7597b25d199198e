// A rope or a chain as the document has it: a first link, with the other links as its children.
import { combinePoses, NO_ROTATION, type Vec3 } from '../../math/vectors';
import { type Body, bodyOf, endsOf, type Joint, jointsOf, type SceneDocument } from '../document';
import type { RopeSettings } from '../rig-schema';
import type { SceneShape } from '../schema';

/** It runs along its y axis. Its round ends lie on the joints, so that they leave no gap. */
export type Link = Body & { shape: Extract<SceneShape, { type: 'capsule' }> };
export type Rope = Link & { rope: RopeSettings };

const isLink = (body: Body | undefined): body is Link => body?.shape.type === 'capsule';
export const isRope = (body: Body | undefined): body is Rope =>
  isLink(body) && body.rope !== undefined;

/** From joint to joint, in m. */
export const pitchOf = ({ shape }: Link): number => shape.height - 2 * shape.radius;

export interface Strand {
  links: Link[];
  /** One between each link and the next. */
  joints: Joint[];
  /** What ties its start and its finish, if anything does, and where they are. */
  ties: [Joint | undefined, Joint | undefined];
  ends: [Vec3, Vec3];
}

/** As far as its joints lead from the first link. */
export function strandOf(document: SceneDocument, first: Rope): Strand {
  const links: Link[] = [first];
  const joints: Joint[] = [];
  const passed = new Set([first.id]);
  for (const { id } of links) {
    for (const joint of jointsOf(document, id)) {
      const next = bodyOf(document, endsOf(joint).find((end) => !passed.has(end)) ?? -1);
      if (!isLink(next) || next.parent !== first.id) continue;
      links.push(next);
      joints.push(joint);
      passed.add(next.id);
      break;
    }
  }
  const last = links[links.length - 1];
  const tieOf = ({ id }: Link): Joint | undefined =>
    jointsOf(document, id).find((joint) => joint.a === id && !joints.includes(joint));
  const tipOf = (link: Link, side: number): Vec3 =>
    combinePoses(link, { position: [0, (side * pitchOf(link)) / 2, 0], rotation: NO_ROTATION })
      .position;
  const ties: Strand['ties'] = [tieOf(first), last === first ? undefined : tieOf(last)];
  return {
    links,
    joints,
    ties,
    ends: [ties[0]?.anchor ?? tipOf(first, -1), ties[1]?.anchor ?? tipOf(last, 1)],
  };
}
