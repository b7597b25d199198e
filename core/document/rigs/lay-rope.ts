// Lays a rope's links between its two ends.
import { rotationFromY } from '../../math/rotations';
import {
  add,
  clamp,
  cross,
  length,
  lerp,
  normalize,
  type Pose,
  scale,
  subtract,
  type Vec3,
} from '../../math/vectors';
import { bodyOf, type Id, jointsOf, type SceneDocument } from '../document';
import type { Update } from '../edit';
import { MIN_EXTENT } from '../schema-values';
import { isRope, type Link, pitchOf, type Strand, strandOf } from './rope';

/** Sizes are in m. */
export interface RopeLine {
  ends: readonly [Vec3, Vec3];
  /** It is never less than from end to end. */
  length: number;
  radius: number;
  links: number;
}

/** In radii. Shorter links would run into the next but one. */
const LEAST_PITCH = 2.5;
const BISECTIONS = 50;

export const lineOf = ({ links, ends }: Strand): RopeLine => ({
  ends,
  length: links.length * pitchOf(links[0]),
  radius: links[0].shape.radius,
  links: links.length,
});

export const spanOf = ({ ends }: Pick<RopeLine, 'ends'>): number => length(subtract(...ends));

/** Where its joints are: evenly along an arc, which sags, and turns aside where it would dip below `floor`. */
function jointsAlong(line: RopeLine, pitch: number, floor: number): Vec3[] {
  const {
    ends: [from, to],
    links,
  } = line;
  const span = spanOf(line);
  // The angle by which each link turns from the one before.
  let [low, bend] = [0, (2 * Math.PI) / links];
  for (let i = 0; i < BISECTIONS; i++) {
    const middle = (low + bend) / 2;
    if ((pitch * Math.sin((links * middle) / 2)) / Math.sin(middle / 2) > span) low = middle;
    else bend = middle;
  }
  const along: Vec3 = span > 0 ? normalize(subtract(to, from)) : [1, 0, 0];
  const aside = normalize(cross(along, Math.abs(along[1]) < 0.999 ? [0, 1, 0] : [1, 0, 0]));
  const down = cross(along, aside);
  const steps = Array.from({ length: links }, (_, i) => bend * ((links - 1) / 2 - i));
  const flat: [number, number][] = [[0, 0]];
  for (const [i, angle] of steps.entries())
    flat.push([flat[i][0] + pitch * Math.cos(angle), flat[i][1] + pitch * Math.sin(angle)]);
  const room = ([x, sag]: [number, number]): number =>
    sag * -down[1] > 1e-9 ? (from[1] + x * along[1] - floor) / (sag * -down[1]) : 1;
  const share = clamp(Math.min(...flat.map(room)), 0, 1);
  const bulge = add(scale(down, share), scale(aside, Math.sqrt(1 - share ** 2)));
  return flat.map(([x, sag]) => add(from, add(scale(along, x), scale(bulge, sag))));
}

/** Each link's shape and pose, and the places of the joints from its start to its finish. */
export function layRope(
  { settings }: SceneDocument,
  line: RopeLine,
): { links: (Pose & Pick<Link, 'shape'>)[]; anchors: Vec3[] } {
  const pitch = Math.max(
    LEAST_PITCH * MIN_EXTENT,
    Math.max(line.length, spanOf(line)) / line.links,
  );
  const radius = clamp(line.radius, MIN_EXTENT, pitch / LEAST_PITCH);
  const anchors = jointsAlong(line, pitch, settings.terrain?.type === 'plane' ? radius : -Infinity);
  const shape = { type: 'capsule', radius, height: pitch + 2 * radius } as const;
  const links = anchors.slice(1).map((next, i) => ({
    shape,
    position: lerp(anchors[i], next, 0.5),
    rotation: rotationFromY(subtract(next, anchors[i])),
  }));
  return { links, anchors };
}

/** Lays anew the links and joints that a rope has and keeps. */
export function relaid(strand: Strand, { links, anchors }: ReturnType<typeof layRope>): Update[] {
  const [start, finish] = strand.ties;
  const joints = [start, ...strand.joints.slice(0, links.length - 1)];
  const at = (id: Id, anchor: Vec3): Update => ({ id, anchor, anchorB: undefined });
  return [
    ...strand.links.slice(0, links.length).map(({ id }, i) => ({ id, ...links[i] })),
    ...joints.flatMap((joint, i) => (joint ? at(joint.id, anchors[i]) : [])),
    ...(finish ? [at(finish.id, anchors[links.length])] : []),
  ];
}

/** Ropes that are tied to moved bodies go along, with the same share of slack. `carry` moves a point with its body. */
export function ropesFollowing(
  document: SceneDocument,
  moved: ReadonlyMap<Id, unknown>,
  carry: (body: Id, point: Vec3) => Vec3,
): Update[] {
  const tied = [...moved.keys()]
    .flatMap((id) => jointsOf(document, id))
    .filter(({ a }) => !moved.has(a))
    .flatMap(({ a }) => [a, bodyOf(document, a)?.parent ?? a])
    .map((id) => bodyOf(document, id));
  return [...new Set(tied)].filter(isRope).flatMap((first) => {
    const strand = strandOf(document, first);
    if (moved.has(first.id) || !strand.ties.some((tie) => moved.has(tie?.b ?? -1))) return [];
    const line = lineOf(strand);
    const [from, to] = line.ends.map((end, i) => carry(strand.ties[i]?.b ?? -1, end));
    const stretch = spanOf({ ends: [from, to] }) / spanOf(line);
    const whole = line.length * (stretch > 0 && stretch < Infinity ? stretch : 1);
    return relaid(strand, layRope(document, { ...line, ends: [from, to], length: whole }));
  });
}
