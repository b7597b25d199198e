// Ties a rope or a chain between two bodies or points, and changes one.
import { significant } from '../../../math/scalars';
import { add, clamp, scale, subtract, type Vec3, Y } from '../../../math/vectors';
import type { Assets } from '../../assets';
import { type Body, bodyOf, type Id, type SceneDocument } from '../../document';
import type { Draft, Edit } from '../../edit';
import { InputError } from '../../input-error';
import { isEverFree } from '../../keyframes';
import { carry } from '../../move';
import { Namer } from '../../names';
import { ROPE_LINKS, type RopeSettings } from '../../rig-schema';
import { layRope, lineOf, relaid, type RopeLine, spanOf } from '../../rigs/lay-rope';
import { type Rope, strandOf } from '../../rigs/rope';
import { ROPE_COLORS } from '../../rigs/rope-skin';
import { bodyMass, shapeBounds } from '../../solids';
import { centreOf, sizeOf } from '../extent';
import { bodiesIn } from '../scope';
import type { RigEdit } from './rig-edit';
import { surfaceTowards } from './surface-point';

/** In m: nearer ends leave no room for links. */
const LEAST_SPAN = 0.02;
const LINKS = 20;
/** Its radius as a share of its length, and at most as one of the smaller body's size. */
const THICKNESS = { rope: 0.008, chain: 0.016, ofBody: 0.05, least: 0.002 };
/** How much longer a level one is than the way between its ends. An upright one is taut. */
const SLACK = 0.06;
/** In kg/m³ of its links' capsules. */
const DENSITIES = { rope: 700, chain: 2500 };
/** It has at least this share of the mass that it holds, since a solver lets lighter links stretch. */
const LEAST_MASS_SHARE = 0.15;
/** A single body hangs from this many of its own sizes above it. */
const HANGING = 3;

/** Where it is tied, in world space. Without a body, to the world. */
export interface RopeEnd {
  point: Vec3;
  body?: Body;
}

const sizeOfBody = ({ shape }: Body, assets: Assets): number =>
  Math.max(...sizeOf(shapeBounds(shape, assets)));

const ballJoint = (id: Id, a: Id, b: Id | undefined, anchor: Vec3): Draft => ({
  kind: 'joint',
  type: 'ball',
  id,
  a,
  b,
  anchor,
});

function lineBetween(
  ends: readonly [RopeEnd, RopeEnd],
  type: RopeSettings['type'],
  assets: Assets,
): RopeLine {
  const points = [ends[0].point, ends[1].point] as const;
  const span = spanOf({ ends: points });
  if (span < LEAST_SPAN)
    throw new InputError(`The ends of a ${type} must be at least ${100 * LEAST_SPAN} cm apart.`);
  const sizes = ends.flatMap(({ body }) => (body ? sizeOfBody(body, assets) : []));
  const [x, , z] = subtract(...points);
  const radius = Math.max(
    THICKNESS.least * span,
    Math.min(THICKNESS[type] * span, ...sizes.map((size) => THICKNESS.ofBody * size)),
  );
  return {
    ends: points,
    length: span * (1 + (SLACK * (x * x + z * z)) / span ** 2),
    radius: significant(radius, 2),
    links: clamp(Math.floor(span / 0.004), ROPE_LINKS[0], LINKS),
  };
}

/** Throws InputError. */
export function ropeEdit(
  document: SceneDocument,
  type: RopeSettings['type'],
  ends: readonly [RopeEnd, RopeEnd],
): RigEdit {
  const { assets, nextId: id } = document;
  const { links, anchors } = layRope(document, lineBetween(ends, type, assets));
  const name = new Namer((taken) => document.names.has(taken)).take(
    type === 'rope' ? 'Rope' : 'Chain',
    '',
  );
  const load = Math.max(
    0,
    ...ends.flatMap(({ body }) => (body && isEverFree(body) ? bodyMass(body, assets) : [])),
  );
  const volume = links.length * bodyMass({ shape: links[0].shape, density: 1 }, assets);
  const density = significant(clamp((LEAST_MASS_SHARE * load) / volume, DENSITIES[type], 1e9), 3);
  const [first, last] = [id + 1, id + links.length];
  const bodies = links.map((link, i): Draft => ({
    kind: 'body',
    id: first + i,
    name: `${name} link-${i + 1}`,
    parent: i === 0 ? id : first,
    ...{ ...link, density, angularDamping: 2, linearDamping: 0.05, color: ROPE_COLORS[type] },
    rope: i === 0 ? { type } : undefined,
  }));
  const joints = anchors.map((anchor, i) => {
    if (i === links.length) return ballJoint(last + 1 + i, last, ends[1].body?.id, anchor);
    return ballJoint(last + 1 + i, first + i, i === 0 ? ends[0].body?.id : first + i - 1, anchor);
  });
  const position = anchors[links.length >> 1];
  return { id, add: [{ kind: 'group', id, name, position }, ...bodies, ...joints] };
}

/** Between the facing sides of two bodies, or from above one. Throws InputError. */
export function ropeEndsOn(document: SceneDocument, ids: readonly Id[]): [RopeEnd, RopeEnd] {
  const { assets } = document;
  const chosen = ids.flatMap((id) => bodyOf(document, id) ?? []);
  const bodies = chosen.length === ids.length ? chosen : bodiesIn(document, ids);
  if (bodies.length < 1 || bodies.length > 2)
    throw new InputError(
      'Select two bodies to tie together, or one to hang. The Join tool ties any two points.',
    );
  const centre = (body: Body): Vec3 => carry(body, centreOf(shapeBounds(body.shape, assets)));
  const [a, b] = [bodies[0], bodies.at(1)];
  if (!b) {
    const above = add(centre(a), scale(Y, HANGING * sizeOfBody(a, assets)));
    return [{ point: above }, { body: a, point: surfaceTowards(a, above, assets) }];
  }
  // From the larger, so that a weight hangs straight below a long beam.
  const [large, small] = sizeOfBody(a, assets) >= sizeOfBody(b, assets) ? [a, b] : [b, a];
  const point = surfaceTowards(large, centre(small), assets);
  return [
    { body: large, point },
    { body: small, point: surfaceTowards(small, point, assets) },
  ];
}

/** Lays it anew. It keeps the links and joints that it still needs. */
export function ropeLineEdit(
  document: SceneDocument,
  first: Rope,
  change: Partial<RopeLine>,
): Edit {
  const strand = strandOf(document, first);
  const laid = layRope(document, { ...lineOf(strand), ...change });
  const ids = strand.links.slice(0, laid.links.length).map(({ id }) => id);
  const add: Draft[] = [];
  for (let i = ids.length; i < laid.links.length; i++) {
    const id = document.nextId + add.length;
    add.push(
      { ...first, ...laid.links[i], id, parent: first.id, rope: undefined },
      ballJoint(id + 1, id, ids[i - 1], laid.anchors[i]),
    );
    ids.push(id);
  }
  const finish = strand.ties[1];
  return {
    add,
    update: [
      ...relaid(strand, laid),
      ...(finish ? [{ id: finish.id, a: ids[ids.length - 1] }] : []),
    ],
    remove: strand.links.slice(ids.length).map(({ id }) => id),
  };
}

/** A colour that was the default stays the default. */
export function ropeTypeEdit(
  document: SceneDocument,
  first: Rope,
  type: RopeSettings['type'],
): Edit {
  const color = first.color === ROPE_COLORS[first.rope.type] ? ROPE_COLORS[type] : first.color;
  const { links } = strandOf(document, first);
  return { update: [{ id: first.id, rope: { type } }, ...links.map(({ id }) => ({ id, color }))] };
}
