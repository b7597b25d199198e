// The properties of fields and emitters.
import { MAX_DISTANCE } from '../../../../../core/document/schema';
import { primitiveSize } from '../../../../../core/document/solids';
import {
  type Emitter,
  type Field,
  type FieldType,
  MAX_EMITTED,
  MAX_EMITTED_SPEED,
  MAX_STRENGTH,
  MAX_VOLUME_TIME,
  type Volume,
} from '../../../../../core/document/volume-schema';
import { significant } from '../../../../../core/math/scalars';
import { entriesFor } from '../../../../editor/inspector/entries';
import type { NumbersProperty, Property } from '../../../../editor/inspector/property';

type Table<Item> = readonly Property<Item, Partial<Item>>[];
interface HasVolume {
  volume: Volume;
}
export type StrengthKey = NonNullable<Field['keyframes']>[number];

function reshaped(volume: Volume, type: string | undefined): Volume {
  const size = primitiveSize(volume);
  if (type === 'box') return { type, size };
  const radius = size[0] / 2;
  return type === 'sphere' ? { type, radius } : { type: 'cylinder', radius, height: size[1] };
}

function extent(key: string, label: string): Property<HasVolume, HasVolume> {
  return {
    control: 'numbers',
    label,
    unit: 'm',
    range: [0.001, MAX_DISTANCE],
    appliesTo: ({ volume }) => key in volume,
    get: ({ volume }) => [Reflect.get(volume, key) as number | number[]].flat(),
    set: (values, { volume }) => ({
      volume: { ...volume, [key]: values.length > 1 ? values : values[0] },
    }),
  };
}

const VOLUME: readonly Property<HasVolume, HasVolume>[] = [
  {
    control: 'choice',
    label: 'Volume',
    options: [
      { value: 'box', label: 'Box' },
      { value: 'sphere', label: 'Sphere' },
      { value: 'cylinder', label: 'Cylinder' },
    ],
    get: ({ volume }) => [volume.type],
    set: ([type], { volume }) => ({ volume: reshaped(volume, type) }),
  },
  extent('size', 'Volume size'),
  extent('radius', 'Volume radius'),
  extent('height', 'Volume height'),
];

const STRENGTHS: Record<FieldType, { label: string; unit: string }> = {
  wind: { label: 'Wind speed', unit: 'm/s' },
  attractor: { label: 'Pull', unit: 'm/s²' },
  vortex: { label: 'Swirl', unit: 'm/s' },
  blast: { label: 'Blast speed', unit: 'm/s' },
  water: { label: 'Water density', unit: 'kg/m³' },
};

function strength<Item extends { strength: number }>(
  type: FieldType,
): NumbersProperty<Item, Partial<Item>> {
  return {
    control: 'numbers',
    ...STRENGTHS[type],
    range: [type === 'water' ? 0 : -MAX_STRENGTH, MAX_STRENGTH],
    get: (item) => [item.strength],
    set: ([value]) => ({ strength: value }) as Partial<Item>,
  };
}

const seconds = { unit: 's' };
const TIMES = [0, MAX_VOLUME_TIME] as const;

export const fieldProperties = (type: FieldType): Table<Field> => [
  { ...strength<Field>(type), appliesTo: ({ keyframes }) => !keyframes },
  entriesFor<Field>().number('time', 'Goes off at', TIMES, {
    ...seconds,
    appliesTo: () => type === 'blast',
    get: ({ time = 0 }) => [time],
  }),
  ...VOLUME,
];

export const keyProperties = (type: FieldType): Table<StrengthKey> => [
  entriesFor<StrengthKey>().number('t', 'Time', TIMES, seconds),
  strength(type),
];

export const keyTitle = (type: FieldType, key: StrengthKey): string =>
  `${significant(key.strength, 4)} ${STRENGTHS[type].unit} at ${key.t.toFixed(2)} s`;

const { number } = entriesFor<Emitter>();
const speed = { unit: 'm/s' };

export const EMITTER: Table<Emitter> = [
  number('count', 'Count', [0, MAX_EMITTED], {
    decimals: 0,
    set: ([count]) => ({ count: Math.round(count) }),
  }),
  number('start', 'From', TIMES, {
    ...seconds,
    set: ([start], { end }) => ({ start, end: Math.max(start, end) }),
  }),
  number('end', 'Until', TIMES, {
    ...seconds,
    set: ([end], { start }) => ({ end, start: Math.min(start, end) }),
  }),
  number('speed', 'Speed', [0, MAX_EMITTED_SPEED], speed),
  number('spread', 'Spread', [0, MAX_EMITTED_SPEED], speed),
  number('seed', 'Seed', [0, 1e9], { decimals: 0, set: ([seed]) => ({ seed: Math.round(seed) }) }),
  ...VOLUME,
];
