import { HALF_WIDTH } from '../../../../../core/contracts/breakout/court';
import type { Brick, Level, Point } from '../../../../../core/contracts/breakout/level';
import { LOWEST_BRICK } from '../../../../../core/formats/levels/level-rules';
import { clamp } from '../../../../../core/math/vectors';

export type Shape = Pick<Brick, 'x' | 'y' | 'width' | 'height' | 'angle' | 'round'>;

export interface Box {
  left: number;
  right: number;
  bottom: number;
  top: number;
}

/** In m and radians: the steps that things move and turn by, with snapping and without. */
export const stepOf = (snaps: boolean): number => (snaps ? 0.25 : 0.01);
export const turnStepOf = (snaps: boolean): number => Math.PI / (snaps ? 12 : 180);

/** Places are kept to the micrometre, which leaves the file's numbers short. */
export const tidy = (value: number): number => Math.round(value * 1e6) / 1e6 + 0;
export const snap = (value: number, step: number): number => step * Math.round(value / step);
export const snapPoint = ([x, y]: Point, step: number): Point => [
  tidy(snap(x, step)),
  tidy(snap(y, step)),
];

export const centreOf = ({ x, y }: Shape): Point => [x, y];
export const distance = (a: Point, b: Point): number => Math.hypot(b[0] - a[0], b[1] - a[1]);
export const bearing = (from: Point, to: Point): number =>
  Math.atan2(to[1] - from[1], to[0] - from[0]);

export function turnAbout([x, y]: Point, [aboutX, aboutY]: Point, angle: number): Point {
  const [cos, sin, dx, dy] = [Math.cos(angle), Math.sin(angle), x - aboutX, y - aboutY];
  return [aboutX + dx * cos - dy * sin, aboutY + dx * sin + dy * cos];
}

/** From the shape's centre, along its own axes. */
export function offsetIn(shape: Shape, point: Point): Point {
  const [x, y] = turnAbout(point, centreOf(shape), -(shape.angle ?? 0));
  return [x - shape.x, y - shape.y];
}

export function contains(shape: Shape, point: Point, margin = 0): boolean {
  const reach = (shape.width + shape.height) / 2 + margin;
  if (Math.abs(point[0] - shape.x) > reach || Math.abs(point[1] - shape.y) > reach) return false;
  const [x, y] = offsetIn(shape, point);
  if (shape.round) return Math.hypot(x, y) <= shape.width / 2 + margin;
  return Math.abs(x) <= shape.width / 2 + margin && Math.abs(y) <= shape.height / 2 + margin;
}

/** The topmost brick at a point, or else one that the point only just misses. */
export const brickAt = ({ bricks }: Level, point: Point): Brick | undefined =>
  bricks.findLast((brick) => contains(brick, point)) ??
  bricks.findLast((brick) => contains(brick, point, 0.15));

export function boxOf({ x, y, width, height, angle = 0, round }: Shape): Box {
  const [cos, sin] = round ? [1, 0] : [Math.abs(Math.cos(angle)), Math.abs(Math.sin(angle))];
  const [across, up] = [(width * cos + height * sin) / 2, (width * sin + height * cos) / 2];
  return { left: x - across, right: x + across, bottom: y - up, top: y + up };
}

export function boxAround(points: readonly Point[]): Box {
  const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
  return {
    left: Math.min(...xs),
    right: Math.max(...xs),
    bottom: Math.min(...ys),
    top: Math.max(...ys),
  };
}

/** The middle of the bricks' centres, about which they are turned and flipped. */
export function middleOf(shapes: readonly Shape[]): Point {
  const { left, right, bottom, top } = boxAround(shapes.map(centreOf));
  return [(left + right) / 2, (bottom + top) / 2];
}

/** Boxes that only touch do not. */
export const overlap = (a: Box, b: Box): boolean =>
  Math.min(a.right - b.left, b.right - a.left, a.top - b.bottom, b.top - a.bottom) > 1e-4;

/** The nearest place where a brick's centre may be. */
export const intoCourt = ([x, y]: Point, { height }: Level): Point => [
  tidy(clamp(x, -HALF_WIDTH, HALF_WIDTH)),
  tidy(clamp(y, LOWEST_BRICK, height)),
];
