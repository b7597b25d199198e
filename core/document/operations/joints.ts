// Making joints, and the places on a body that their anchors snap to.
import {
  add,
  byAxis,
  dot,
  length,
  multiply,
  normalize,
  rotate,
  scale,
  subtract,
  UNIT_AXES,
  type Vec3,
  Y,
} from '../../math/vectors';
import type { Assets } from '../assets';
import { type Body, bodyOf, type Id, type Joint, type SceneDocument } from '../document';
import type { Edit } from '../edit';
import { InputError } from '../input-error';
import { carry, motionBetween } from '../move';
import { bodyMass, shapeBounds } from '../solids';
import { springFor } from '../springs';
import { centreOf, sizeOf } from './extent';
import type { SurfacePoint } from './place';
import { tidyVector } from './transform';

export interface Feature {
  kind: 'centre' | 'face' | 'edge' | 'corner';
  point: Vec3;
  /** What a hinge there would turn about. */
  axis?: Vec3;
}

const isAxial = ({ shape }: Body): boolean => shape.type === 'cylinder' || shape.type === 'capsule';
const SIGNS = [0, 1, -1];
const LATTICE = SIGNS.flatMap((x) => SIGNS.flatMap((y) => SIGNS.map((z): Vec3 => [x, y, z])));

/** Its centre, and the middles of its faces and edges and its corners. A round body has fewer. */
export function featuresOf(body: Body, assets: Assets): Feature[] {
  const bounds = shapeBounds(body.shape, assets);
  return LATTICE.flatMap((signs): Feature[] => {
    const outward = signs.filter(Boolean).length;
    if (isAxial(body) ? signs[0] || signs[2] : body.shape.type === 'sphere' && outward > 1)
      return [];
    const kind = (['centre', 'face', 'edge', 'corner'] as const)[outward];
    const along = byAxis((axis) => Number(signs[axis] === 0));
    const axis = isAxial(body) ? Y : [undefined, signs, along, undefined][outward];
    const local = add(centreOf(bounds), multiply(signs, scale(sizeOf(bounds), 0.5)));
    const point = tidyVector(carry(body, local));
    return [{ kind, point, axis: axis && tidyVector(rotate(axis, body.rotation)) }];
  });
}

function nearest<T extends { point: Vec3 }>(candidates: readonly T[], to: Vec3): T {
  const distance = ({ point }: T): number => length(subtract(point, to));
  return candidates.reduce((a, b) => (distance(b) < distance(a) ? b : a));
}

/** Where a click on a body puts a joint. A wheel's is always on its axis, and a ball's at its centre. */
export function snapAnchor(
  body: Body,
  { point, normal }: SurfacePoint,
  assets: Assets,
): Required<Feature> {
  const [centre, ...others] = featuresOf(body, assets);
  const isRound = body.shape.type === 'sphere';
  const found = isRound ? centre : nearest(isAxial(body) ? [centre, ...others] : others, point);
  const axes = UNIT_AXES.map((axis) => rotate(axis, body.rotation));
  const facing = axes.reduce((a, b) =>
    Math.abs(dot(b, normal)) > Math.abs(dot(a, normal)) ? b : a,
  );
  return { ...found, axis: found.axis ?? tidyVector(facing) };
}

/** A click of the Join tool: on a body, or else on the ground. */
export interface JoinClick extends SurfacePoint {
  id?: Id;
}

/**
 * The first click says where the joint is, except that a hinge on a wheel is its axle whichever was
 * clicked first. The clicks are on the bodies as `shown`. Throws InputError.
 */
export function joinEdit(
  document: SceneDocument,
  type: Joint['type'],
  clicks: readonly [JoinClick, JoinClick?],
  { snaps = true, shown = document } = {},
): Edit {
  const ends = clicks.map((click) => {
    const [body, now] = [document, shown].map((each) => bodyOf(each, click?.id ?? -1));
    if (!click || !body || !now) return click && { point: click.point, axis: click.normal };
    const back = motionBetween(now, body);
    const spot = { point: carry(back, click.point), normal: rotate(click.normal, back.rotation) };
    const anchor = snaps ? snapAnchor(body, spot, document.assets) : { ...spot, axis: spot.normal };
    return { body, point: anchor.point, axis: anchor.axis };
  });
  let [a, b] = [ends.at(0), ends.at(1)];
  if (type === 'hinge' && snaps && a?.body && b?.body && isAxial(b.body) && !isAxial(a.body))
    [a, b] = [b, a];
  if (!a?.body) throw new InputError('That is no longer in the scene.');

  const other = b?.body === a.body ? undefined : b?.body;
  const free = [a.body, other ?? a.body].filter(({ motion }) => motion === 'dynamic');
  if (free.length === 0) throw new InputError('At least one of the two must not be pinned.');
  const joint = { kind: 'joint', type, a: a.body.id, b: other?.id, anchor: a.point } as const;
  if (type === 'spring') {
    const mass = Math.min(...free.map((body) => bodyMass(body, document.assets)));
    return { add: [{ ...joint, anchorB: b?.point, ...springFor(mass) }] };
  }
  const way = subtract((b ?? a).point, a.point);
  const axis = type === 'slider' && length(way) > 0.001 ? normalize(way) : a.axis;
  return { add: [{ ...joint, axis }] };
}
