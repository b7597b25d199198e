// Where the copies of an array go. A pattern is one entry: its fields, their defaults, and its cells.
import { times } from '../../collections/times';
import { Random } from '../../math/random';
import { significant } from '../../math/scalars';
import {
  add,
  byAxis,
  multiply,
  type Pose,
  rotationAbout,
  scale,
  type Vec3,
  Y,
} from '../../math/vectors';
import { InputError } from '../input-error';
import { tidy, translation } from './transform';

/** Relative to the middle of the original, along its own heading. The first is the original's. */
export interface Cell extends Pose {
  /** For a brick that is cut short: what is left of its size. */
  share?: Vec3;
}

export interface Source {
  size: Vec3;
  /** Whether it is one upright box, which can be cut. */
  isBrick: boolean;
}

interface PatternField {
  label: string;
  unit?: string;
  range: readonly [min: number, max: number];
  isWhole?: boolean;
}

export type PatternValues = Record<string, number | Vec3>;

export interface Pattern<V extends PatternValues = PatternValues> {
  label: string;
  fields: Record<keyof V, PatternField>;
  defaults(source: Source): V;
  count(values: V): number;
  cells(values: V, source: Source): Cell[];
}

const pattern = <V extends PatternValues>(entry: Pattern<V>): Pattern => entry;
const rounded = (metres: number): number => significant(metres, 3);

export const MAX_COPIES = 20_000;
const whole = (label: string): PatternField => ({ label, range: [1, MAX_COPIES], isWhole: true });
const metres = (label: string, min = 0): PatternField => ({ label, unit: 'm', range: [min, 1000] });

const row = pattern<{ count: number; step: Vec3 }>({
  label: 'Row',
  fields: { count: whole('Count'), step: metres('Step', -1000) },
  defaults: ({ size: [x, , z] }) => ({
    count: 10,
    // Thin things stand face to face, as dominoes do.
    step: z < x ? [0, 0, rounded(-2 * z - x / 2)] : [rounded(1.5 * x + (x < z ? z / 2 : 0)), 0, 0],
  }),
  count: ({ count }) => count,
  cells: ({ count, step }) => times(count, (i) => translation(scale(step, i))),
});

const grid = pattern({
  label: 'Grid',
  fields: { counts: whole('Count'), gap: metres('Gap') },
  defaults({ size }) {
    const gap = rounded(0.25 * Math.min(...size));
    return { counts: [4, 1, 4] as Vec3, gap: [gap, 0, gap] as Vec3 };
  },
  count: ({ counts: [x, y, z] }) => x * y * z,
  cells: ({ counts: [x, y, z], gap }, { size }) =>
    times(x * y * z, (i) =>
      translation(
        multiply([i % x, Math.floor(i / (x * z)), -(Math.floor(i / x) % z)], add(size, gap)),
      ),
    ),
});

const ring = pattern({
  label: 'Ring',
  fields: {
    count: whole('Count'),
    radius: metres('Radius'),
    arc: { label: 'Arc', unit: '°', range: [1, 360] },
  },
  defaults: ({ size: [x, , z] }) => ({
    count: 12,
    radius: rounded(3 * Math.hypot(x, z)),
    arc: 360,
  }),
  count: ({ count }) => count,
  cells: ({ count, radius, arc }) =>
    times(count, (i) => {
      const angle = (arc * Math.PI * i) / 180 / (arc === 360 ? count : Math.max(1, count - 1));
      const position: Vec3 = [radius * Math.sin(angle), 0, radius * (Math.cos(angle) - 1)];
      return { position, rotation: rotationAbout(Y, angle) };
    }),
});

/** A running bond. Each course has one cut brick, at alternate ends, so the wall's ends are flush. */
const wall = pattern({
  label: 'Wall',
  fields: {
    columns: whole('Columns'),
    rows: whole('Rows'),
    stagger: { label: 'Stagger', unit: '%', range: [0, 90], isWhole: true },
    gap: metres('Gap'),
  },
  defaults: ({ size }) => ({
    columns: 10,
    rows: 6,
    stagger: 50,
    gap: rounded(0.02 * Math.min(...size)),
  }),
  count: ({ columns, rows }) => columns * rows,
  cells({ columns, rows, stagger, gap }, { size, isBrick }) {
    const axis = size[2] > size[0] ? 2 : 0;
    const brick = size[axis];
    const shift = (stagger / 100) * (brick + gap);
    const cut = isBrick && columns > 1 && shift - gap > 0.001 ? shift - gap : undefined;
    return times(columns * rows, (i) => {
      const [column, course] = [i % columns, Math.floor(i / columns)];
      const isOdd = course % 2 === 1;
      const isCut = cut !== undefined && column === (isOdd ? 0 : columns - 1);
      const length = isCut ? cut : brick;
      let start = column * (brick + gap) + (isOdd ? shift : 0);
      if (isOdd && cut !== undefined) start = Math.max(0, start - brick - gap);
      const along = start + (length - brick) / 2;
      const position = byAxis((each) =>
        each === 1 ? course * size[1] : each === axis ? along : 0,
      );
      const share = byAxis((each) => (each === axis ? length / brick : 1));
      return { ...translation(position), ...(isCut && { share }) };
    });
  },
});

/** In m. A body without a shape takes up some room too. */
const diameterOf = (size: Vec3): number => Math.hypot(...size) || 1;

/** Each copy has a cell of the volume to itself, so that none overlaps another however it is turned. */
const scatter = pattern({
  label: 'Scatter',
  fields: {
    count: whole('Count'),
    volume: metres('Volume', 0.001),
    seed: { label: 'Seed', range: [1, 99_999], isWhole: true },
  },
  defaults({ size }) {
    const side = rounded(6.5 * diameterOf(size));
    return { count: 50, volume: [side, side, side] as Vec3, seed: 1 };
  },
  count: ({ count }) => count,
  cells({ count, volume, seed }, { size }) {
    const across = diameterOf(size);
    const [x, y, z] = volume.map((side) => Math.floor(tidy(side / across)));
    const room = x * y * z;
    if (room < count) throw new InputError(`Only ${room} fit in this volume. Make it larger.`);
    const pitch = multiply(volume, [1 / x, 1 / y, 1 / z]);
    const corner: Vec3 = [-volume[0] / 2, -size[1] / 2, -volume[2] / 2];
    const random = new Random(seed);
    const taken = new Set<number>();
    while (taken.size < count) taken.add(Math.floor(random.next() * room));
    return [...taken].map((i) => {
      const cell = [i % x, Math.floor(i / (x * z)), Math.floor(i / x) % z];
      const within = (axis: number): number => random.between(across / 2, pitch[axis] - across / 2);
      const position = byAxis((axis) => corner[axis] + cell[axis] * pitch[axis] + within(axis));
      return { position, rotation: random.rotation() };
    });
  },
});

export const PATTERNS = { row, grid, ring, wall, scatter };
export type PatternId = keyof typeof PATTERNS;
