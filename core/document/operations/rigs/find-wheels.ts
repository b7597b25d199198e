// Tells wheels from the rest of a vehicle by their shape and place, whatever they are called.
import {
  add,
  cross,
  dot,
  invertRotation,
  length,
  normalize,
  rotate,
  scale,
  subtract,
  UNIT_AXES,
  type Vec3,
  Y,
} from '../../../math/vectors';
import type { Assets } from '../../assets';
import type { Body } from '../../document';
import { carry } from '../../move';
import { rangeOf, shapePoints } from '../../rigs/body-points';

/** A body as a cylinder, in world space and in m. */
export interface Disc {
  body: Body;
  centre: Vec3;
  axis: Vec3;
  radius: number;
  width: number;
}

/** Its least reach from its axis over its greatest. A hexagon has 0.87, and a square 0.71. */
const LEAST_ROUNDNESS = 0.82;
const SPOKES = 12;
/** The cosine within which two axles count as parallel, and the sine within which one is level. */
const PARALLEL = 0.9;
const LEVEL = 0.6;

const middleOf = ([min, max]: readonly number[]): number => (min + max) / 2;
const spanOf = ([min, max]: readonly number[]): number => max - min;

/** The level direction in which a body is thinnest, for a mesh that was turned before export. */
function thinnestAxis(points: Float32Array, up: Vec3): Vec3 {
  const first = normalize(cross(up, Math.abs(up[0]) < 0.9 ? [1, 0, 0] : [0, 1, 0]));
  const at = (angle: number): Vec3 =>
    add(scale(first, Math.cos(angle)), scale(cross(up, first), Math.sin(angle)));
  const widthAt = (angle: number): number => spanOf(rangeOf(points, (p) => dot(p, at(angle))));
  let best = 0;
  for (let step = Math.PI / 8; step > 1e-4; step /= 4) {
    const angles = [-4, -3, -2, -1, 0, 1, 2, 3, 4].map((i) => best + i * step);
    const widths = angles.map(widthAt);
    best = angles[widths.indexOf(Math.min(...widths))];
  }
  return at(best);
}

/** Undefined unless it is round about `axis`, which is in its own space. */
function discAbout(body: Body, points: Float32Array, axis: Vec3, up: Vec3): Disc | undefined {
  const side = normalize(cross(up, axis));
  const top = cross(axis, side);
  const along = (way: Vec3): number[] => rangeOf(points, (point) => dot(point, way));
  const centre = [axis, side, top]
    .map((way) => scale(way, middleOf(along(way))))
    .reduce((sum, part) => add(sum, part));
  const reaches = Array.from({ length: SPOKES }, (_, i) => {
    const angle = (Math.PI * i) / SPOKES;
    const way = add(scale(side, Math.cos(angle)), scale(top, Math.sin(angle)));
    return along(way).map((end) => Math.abs(end - dot(centre, way)));
  }).flat();
  const [radius, width] = [Math.max(...reaches), spanOf(along(axis))];
  if (!(Math.min(...reaches) > LEAST_ROUNDNESS * radius)) return undefined;
  return { body, centre: carry(body, centre), axis: rotate(axis, body.rotation), radius, width };
}

/** One for each level axis that it is round about. A ball has several. */
function discsOf(body: Body, assets: Assets): Disc[] {
  const points = shapePoints(body.shape, assets);
  if (points.length === 0) return [];
  const up = rotate(Y, invertRotation(body.rotation));
  const own = UNIT_AXES.filter((axis) => Math.abs(dot(axis, up)) < LEVEL);
  const thinnest = thinnestAxis(points, up);
  const isAskew =
    body.shape.type === 'model' && own.every((axis) => Math.abs(dot(axis, thinnest)) < 0.9995);
  return [...(isAskew ? [thinnest] : []), ...own].flatMap(
    (axis) => discAbout(body, points, axis, up) ?? [],
  );
}

/** Whether a point is within a disc, or just beside it as a hub cap is. */
export function isOnDisc({ centre, axis, radius, width }: Disc, point: Vec3): boolean {
  const offset = subtract(point, centre);
  return Math.abs(dot(offset, axis)) < 0.75 * width && length(cross(offset, axis)) < 0.9 * radius;
}

/** Those that reach the ground, unlike a spare wheel, and are no part of a larger one. */
function roadWheels(discs: readonly Disc[]): Disc[] {
  const bottomOf = ({ centre, radius }: Disc): number => centre[1] - radius;
  const lowest = discs.reduce((a, b) => (bottomOf(b) < bottomOf(a) ? b : a));
  // The further from the lowest, the higher it may be: the vehicle may stand on a slope.
  const isDown = (disc: Disc): boolean =>
    bottomOf(disc) - bottomOf(lowest) <
    0.3 * lowest.radius + 0.2 * length(subtract(disc.centre, lowest.centre));
  const wheels: Disc[] = [];
  for (const disc of discs.toSorted((a, b) => b.radius - a.radius)) {
    const isSpeck = disc.radius < 0.3 * lowest.radius;
    if (isDown(disc) && !isSpeck && !wheels.some((wheel) => isOnDisc(wheel, disc.centre)))
      wheels.push(disc);
  }
  return wheels.sort((a, b) => a.body.id - b.body.id);
}

/** The most wheels on parallel axles. Where there is a choice, the axles run the short way. */
export function findWheels(bodies: readonly Body[], assets: Assets): Disc[] {
  const discs = bodies.map((body) => discsOf(body, assets));
  const choices = discs.flat().map(({ axis }) => {
    const isParallel = (disc: Disc): boolean => Math.abs(dot(disc.axis, axis)) > PARALLEL;
    const wheels = roadWheels(discs.flatMap((own) => own.find(isParallel) ?? []));
    const places = wheels.map(({ centre }) => dot(centre, axis));
    return { wheels, track: Math.max(...places) - Math.min(...places) };
  });
  choices.sort((a, b) => b.wheels.length - a.wheels.length || a.track - b.track);
  return choices.at(0)?.wheels ?? [];
}
