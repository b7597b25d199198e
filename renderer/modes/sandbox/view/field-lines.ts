// The line drawing of a field or an emitter, in its own space. Each line is a list of points.
import type { Group } from '../../../../core/document/document';
import { primitiveSize } from '../../../../core/document/solids';
import type { FieldType, Volume } from '../../../../core/document/volume-schema';
import {
  add,
  cross,
  length,
  scale,
  subtract,
  UNIT_AXES,
  type Vec3,
} from '../../../../core/math/vectors';

type Line = Vec3[];

const curve = (turns: number, at: (angle: number, share: number) => Vec3): Line =>
  Array.from({ length: 48 * turns + 1 }, (_, i) => at((2 * Math.PI * i) / 48, i / (48 * turns)));

const ring = (radius: number, y: number): Line =>
  curve(1, (angle) => [radius * Math.cos(angle), y, radius * Math.sin(angle)]);

const QUARTERS = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];
const CORNERS = [
  [1, 1],
  [-1, 1],
  [-1, -1],
  [1, -1],
];

function outline(volume: Volume): Line[] {
  const [x, y, z] = scale(primitiveSize(volume), 0.5);
  if (volume.type === 'sphere') {
    const equator = ring(x, 0);
    return [equator, equator.map(([a, , c]) => [a, c, 0]), equator.map(([a, , c]) => [0, a, c])];
  }
  const posts = (volume.type === 'box' ? CORNERS : QUARTERS).map(([a, c]): Line => [
    [a * x, -y, c * z],
    [a * x, y, c * z],
  ]);
  if (volume.type === 'cylinder') return [...posts, ring(x, -y), ring(x, y)];
  return [...posts, ...[0, 1].map((end) => [...posts, posts[0]].map((post) => post[end]))];
}

function arrow(from: Vec3, to: Vec3): Line[] {
  const shaft = subtract(to, from);
  const side = cross(shaft, Math.abs(shaft[1]) > 0.9 * length(shaft) ? [1, 0, 0] : [0, 1, 0]);
  const neck = subtract(to, scale(shaft, 0.2));
  const barbs = [side, scale(cross(shaft, side), 1 / length(shaft))].map((way): Line => [
    add(neck, scale(way, 0.08)),
    to,
    subtract(neck, scale(way, 0.08)),
  ]);
  return [[from, to], ...barbs];
}

/** Six arrows along the axes, between these shares of the way out. */
const star = ([x]: Vec3, from: number, to: number): Line[] =>
  [-1, 1].flatMap((sign) =>
    UNIT_AXES.flatMap((axis) => arrow(scale(axis, sign * x * from), scale(axis, sign * x * to))),
  );

/** `half` is half the volume's size, and `sign` that of the strength. */
const SYMBOLS: Record<FieldType, (half: Vec3, sign: number) => Line[]> = {
  wind: ([x, y, z], sign) =>
    CORNERS.flatMap(([up, side]) => {
      const [height, depth, reach] = [
        0.5 * up * y,
        0.5 * side * z,
        sign * Math.min(0.5 * x, 2 * y),
      ];
      return arrow([-reach, height, depth], [reach, height, depth]);
    }),
  attractor: (half, sign) => (sign > 0 ? star(half, 0.7, 0.3) : star(half, 0.3, 0.7)),
  blast: (half, sign) => (sign > 0 ? star(half, 0.2, 0.7) : star(half, 0.7, 0.2)),
  vortex([x, y], sign) {
    const spiral = curve(4, (angle, share) => {
      const radius = x * (0.25 + 0.4 * share);
      return [radius * Math.cos(angle), y * (1.6 * share - 0.8), -sign * radius * Math.sin(angle)];
    });
    const end = spiral[spiral.length - 1];
    return [spiral, ...arrow(end, add(end, [0, 0, -0.4 * sign * x]))];
  },
  water: () => [],
};

export function linesOf({ field, emitter }: Group, volume: Volume): Line[] {
  const half = scale(primitiveSize(volume), 0.5);
  const symbol = field
    ? SYMBOLS[field.type](half, Math.sign(field.keyframes?.at(-1)?.strength ?? field.strength) || 1)
    : emitter && arrow([0, -half[1], 0], [0, -half[1] - Math.max(half[0], half[1]), 0]);
  return [...outline(volume), ...(symbol ?? [])];
}
