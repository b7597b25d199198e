// Makes fields and emitters that suit the bodies they are meant for, and keys a field's strength.
import { significant } from '../../math/scalars';
import { median } from '../../math/statistics';
import { add, byAxis, length, scale, subtract, type Vec3 } from '../../math/vectors';
import { AIR_DENSITY } from '../../physics/drag';
import type { Bounds } from '../bounds';
import { type Body, bodiesOf, type Id, type SceneDocument } from '../document';
import type { Edit } from '../edit';
import { isEverFree } from '../keyframes';
import { bodyMass, shapeBounds } from '../solids';
import type { Field, FieldType, Volume } from '../volume-schema';
import { strengthAt } from '../volumes';
import { boundsOfEntities, centreOf, sizeOf } from './extent';
import { sharedParent } from './hierarchy';
import type { KeyTime } from './keys';
import { bodiesIn } from './scope';
import { moved, tidy, tidyVector, translation } from './transform';

export const FIELD_NAMES: Record<FieldType, string> = {
  wind: 'Wind',
  attractor: 'Attractor',
  vortex: 'Vortex',
  blast: 'Blast',
  water: 'Water',
};

/** In kg/m³. A body of the default density only just floats in it. */
const SEA_WATER = 1025;
/** In m/s²: what fields are sized by, so that they also work in a scene without gravity. */
const G = 9.81;

/** In s: a new blast goes off this much later. */
const FUSE = 0.5;

const rounded = (value: number): number => significant(value, 2);
const box = (size: Vec3): Volume => ({ type: 'box', size: byAxis((i) => rounded(size[i])) });

/** What a new field has to move. */
interface Subject {
  bounds: Bounds;
  /** Of a typical body: its longest side in m, and its mass for each m² of its side. */
  side: number;
  load: number;
}

function subjectOf({ assets }: SceneDocument, bodies: readonly Body[], focus: Focus): Subject {
  if (bodies.length === 0) {
    const reach: Vec3 = [2 * focus.scale, 0, 2 * focus.scale];
    const max = add(focus.point, [reach[0], reach[0], reach[2]]);
    return {
      bounds: { min: subtract(focus.point, reach), max },
      side: focus.scale,
      load: 1000 * focus.scale,
    };
  }
  const sizes = bodies.map(({ shape }) => sizeOf(shapeBounds(shape, assets)));
  return {
    bounds: boundsOfEntities(bodies, assets),
    side: median(sizes.map((size) => Math.max(...size))),
    load: median(
      sizes.map(([x, y, z], i) => (3 * bodyMass(bodies[i], assets)) / (x * y + y * z + z * x)),
    ),
  };
}

function fitted(type: FieldType, { bounds, side, load }: Subject): [Vec3, Omit<Field, 'type'>] {
  const [size, [x, y, z]] = [sizeOf(bounds), centreOf(bounds)];
  const [floor, radius] = [bounds.min[1], rounded(length(size) / 2 + 2 * side)];
  const around = byAxis((axis) => size[axis] + 6 * side);
  switch (type) {
    case 'wind': {
      // Its drag is as great as a typical body's weight, which overcomes friction.
      const strength = Math.sqrt((2 * G * load) / AIR_DENSITY);
      return [[x, y, z], { volume: box(around), strength }];
    }
    case 'attractor': {
      const volume = { type: 'sphere', radius: rounded(2 * radius) } as const;
      return [[x, y + 0.75 * radius, z], { volume, strength: 2.5 * G }];
    }
    case 'vortex': {
      const [wider, height] = [rounded(1.3 * radius), rounded(4 * radius)];
      const volume = { type: 'cylinder', radius: wider, height } as const;
      // Its faded rim is under the floor.
      return [[x, floor + 0.4 * height, z], { volume, strength: 1.8 * Math.sqrt(G * wider) }];
    }
    case 'blast': {
      const volume = { type: 'sphere', radius: rounded(radius + side) } as const;
      // From under the floor, so that things fly up rather than skid.
      return [[x, floor - side, z], { volume, strength: 2.5 * Math.sqrt(G * radius) }];
    }
    case 'water': {
      const depth = rounded(2.5 * side);
      return [
        [x, floor + depth / 2, z],
        { volume: box([around[0], depth, around[2]]), strength: SEA_WATER },
      ];
    }
  }
}

/** What the view looks at, and the size of things there, in m. */
export interface Focus {
  point: Vec3;
  scale: number;
  /** In s: the time that is shown. */
  time: number;
}

/** About the free bodies among `ids`, or else all that are free, or else the focus. */
export function addFieldEdit(
  document: SceneDocument,
  type: FieldType,
  ids: Iterable<Id>,
  focus: Focus,
): Edit {
  const selected = bodiesIn(document, ids).filter(isEverFree);
  const bodies = selected.length > 0 ? selected : bodiesOf(document).filter(isEverFree);
  const [position, field] = fitted(type, subjectOf(document, bodies, focus));
  const strength = type === 'water' ? field.strength : rounded(field.strength);
  const name = FIELD_NAMES[type];
  return {
    add: [
      {
        kind: 'group',
        name,
        position: tidyVector(position),
        field: {
          ...field,
          type,
          strength,
          ...(type === 'blast' && { time: tidy(focus.time + FUSE) }),
        },
      },
    ],
  };
}

const EMITTED = { count: 200, seconds: 4 };

/**
 * An emitter of the free bodies among `ids`, which move into it. It is above the pinned ones, such
 * as a jar, and no wider than they are; without any it is above the bodies themselves.
 */
export function addEmitterEdit(document: SceneDocument, ids: Iterable<Id>, start = 0): Edit {
  const { assets, nextId: id } = document;
  const all = bodiesIn(document, ids);
  const free = all.filter(isEverFree);
  const [originals, pinned] =
    free.length > 0 ? [free, all.filter((b) => !isEverFree(b))] : [all, []];
  if (originals.length === 0) return {};
  const across = Math.max(...originals.map((b) => length(sizeOf(shapeBounds(b.shape, assets)))));
  const below = boundsOfEntities(pinned.length > 0 ? pinned : originals, assets);
  const [width, , depth] = sizeOf(below);
  const radius = rounded(
    pinned.length > 0 ? Math.max(0.5 * across, 0.3 * Math.min(width, depth)) : 3 * across,
  );
  const height = rounded(2 * across);
  const [x, , z] = centreOf(below);
  const position = tidyVector([x, below.max[1] + (pinned.length > 0 ? 2 : 5) * across, z]);

  // Slow enough for each to have fallen clear: a volume holds about this many at once.
  const atOnce = Math.max(1, 0.6 * ((2 * radius) / across) ** 2);
  const seconds = Math.ceil((EMITTED.count / atOnce) * Math.sqrt((2 * height) / G));
  const volume = { type: 'cylinder', radius, height } as const;
  const emitter = {
    volume,
    count: EMITTED.count,
    start,
    end: start + Math.max(EMITTED.seconds, seconds),
    speed: 0,
    spread: 0,
    seed: 1,
  };
  return {
    add: [
      { kind: 'group', id, name: 'Emitter', position, parent: sharedParent(originals), emitter },
    ],
    update: originals.map((body, i) => {
      const inRow = scale([across, 0, 0], i - (originals.length - 1) / 2);
      const offset = subtract(add(position, inRow), centreOf(boundsOfEntities([body], assets)));
      return { id: body.id, parent: id, ...moved(body, translation(offset)) };
    }),
  };
}

/** Its keys and one more: at the time that is shown, or a second after the last if that has one. */
export function withStrengthKey(
  field: Field,
  { t: shown, timestep }: KeyTime,
): NonNullable<Field['keyframes']> {
  const keys = field.keyframes ?? [];
  const isTaken = keys.some((key) => Math.abs(key.t - shown) < timestep / 2);
  const t = tidy(isTaken ? keys[keys.length - 1].t + 1 : shown);
  return [...keys, { t, strength: strengthAt(field, t) }];
}
