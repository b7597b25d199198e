// Every property of a body that the file has, but for its pose. Each is one entry.
import type { Assets } from '../../../../../core/document/assets';
import { qualityOf } from '../../../../../core/document/colliders';
import type { Body } from '../../../../../core/document/document';
import { FINISHES } from '../../../../../core/document/finishes';
import { isKeyed } from '../../../../../core/document/keyframes';
import {
  finishOf,
  MATERIAL_IDS,
  type MaterialId,
  materialOf,
  MATERIALS,
} from '../../../../../core/document/operations/materials';
import {
  scaledAttachments,
  withRoomForEnds,
} from '../../../../../core/document/operations/transform';
import {
  MAX_DISTANCE,
  MAX_SPEED,
  MAX_SPIN,
  type SceneShape,
} from '../../../../../core/document/schema';
import { bodyDensity, bodyMass } from '../../../../../core/document/solids';
import { significant } from '../../../../../core/math/scalars';
import { AXES, MAX_FRICTION } from '../../../../../core/physics/defs';
import { capitalized } from '../../../../../core/text/words';
import { entriesFor } from '../../../../editor/inspector/entries';
import type {
  ChoiceProperty,
  NumbersProperty,
  Property,
} from '../../../../editor/inspector/property';
import { COLLIDER_OPTIONS, QUALITY_OPTIONS } from '../collider-options';
import { UP_AXES } from '../import-dialog';
import { ROLLING_FIELDS } from '../names';

export type BodyProperty = Property<Body, Partial<Body>>;
type Numbers = NumbersProperty<Body, Partial<Body>>;

const { number, vector, flag, choice } = entriesFor<Body>();

const fieldOf = (shape: SceneShape, key: string): unknown => Reflect.get(shape, key);

/** For the shapes that have such a field. */
function ofShape(key: string, entry: Pick<Numbers, 'label'> & Partial<Numbers>): Numbers {
  return {
    control: 'numbers',
    unit: 'm',
    range: [0.001, MAX_DISTANCE],
    appliesTo: ({ shape }) => key in shape,
    get: ({ shape }) => [fieldOf(shape, key) as number | number[]].flat(),
    set(values, body) {
      const { shape } = body;
      const by = shape.type === 'model' ? values[0] / shape.scale : undefined;
      return {
        shape: withRoomForEnds({ ...shape, [key]: values.length > 1 ? values : values[0] }),
        ...(by && scaledAttachments(body, [by, by, by])),
      };
    },
    ...entry,
  };
}

function ofModel(
  key: string,
  label: string,
  options: readonly { value: string; label: string }[],
): ChoiceProperty<Body, Partial<Body>> {
  return {
    control: 'choice',
    label,
    options,
    appliesTo: ({ shape }) => key in shape,
    get: ({ shape }) => [fieldOf(shape, key) as string],
    set: ([value], { shape }) => ({ shape: { ...shape, [key]: value } }),
  };
}

export const SHAPE: readonly BodyProperty[] = [
  ofShape('size', { label: 'Size' }),
  ofShape('radius', { label: 'Radius' }),
  ofShape('height', { label: 'Height' }),
  ofShape('scale', { label: 'Scale', unit: undefined, decimals: 4, range: [1e-6, 1e6] }),
  ofModel('up', 'Up axis', UP_AXES),
];

export const COLLIDER: readonly BodyProperty[] = [
  {
    ...ofModel('collider', 'Collider', COLLIDER_OPTIONS),
    control: 'choice',
    appliesTo: ({ shape, colliders }) => shape.type === 'model' && !colliders,
    set: ([collider], { shape, motion }) => ({
      shape: { ...shape, collider } as SceneShape,
      motion: collider === 'mesh' && motion === 'dynamic' ? 'static' : motion,
    }),
  },
  {
    ...ofModel('quality', 'Collider quality', QUALITY_OPTIONS),
    appliesTo: ({ shape }) => shape.type === 'model' && shape.collider === 'concave',
    get: ({ shape }) => [shape.type === 'model' ? qualityOf(shape) : undefined],
  },
];

/** To four digits, which is as far as a figure that follows from another is worth reading. */
const rounded = (value: number): number => significant(value, 4);

export const materialProperties = (assets: Assets): BodyProperty[] => [
  {
    control: 'choice',
    label: 'Material',
    options: MATERIAL_IDS.map((value) => ({ value, label: capitalized(value) })),
    get: (body) => [body.mass === undefined ? materialOf(body) : undefined],
    set([id], { shape, color }) {
      const material = MATERIALS[id as MaterialId];
      return shape.type === 'model' ? { ...material, color } : material;
    },
  },
  number('density', 'Density', [0.001, 1e9], {
    unit: 'kg/m³',
    decimals: 1,
    get: (body) => [body.mass === undefined ? body.density : rounded(bodyDensity(body, assets))],
  }),
  number('mass', 'Mass', [1e-8, 1e15], {
    unit: 'kg',
    decimals: 1,
    get: (body) => [body.mass ?? rounded(bodyMass(body, assets))],
  }),
  number('friction', 'Friction', [0, MAX_FRICTION]),
  ...ROLLING_FIELDS.map(([field, label]) => number(field, label, [0, 1])),
  number('restitution', 'Bounce', [0, 1]),
];

export const FINISH: readonly BodyProperty[] = [
  {
    ...choice(
      'finish',
      'Finish',
      FINISHES.map((value) => ({ value, label: capitalized(value) })),
    ),
    get: (body) => [finishOf(body)],
  },
];

function locks(label: string, axes: Body['locks']): BodyProperty {
  return {
    control: 'switches',
    label,
    parts: ['x', 'y', 'z'],
    get: (body) => axes.map((axis) => body.locks.includes(axis)),
    set: (locked, body) => ({
      locks: AXES.filter((axis) =>
        axes.includes(axis) ? locked[axes.indexOf(axis)] : body.locks.includes(axis),
      ),
    }),
  };
}

export const MOTION: readonly BodyProperty[] = [
  {
    ...choice('motion', 'Motion', [
      { value: 'dynamic', label: 'Free', hint: 'Dynamic: moved by forces' },
      { value: 'static', label: 'Pinned', hint: 'Static: never moves' },
      {
        value: 'kinematic',
        label: 'Driven',
        hint: 'Kinematic: follows its keys or keeps its velocity, whatever it meets',
      },
    ]),
    get: (body) => [isKeyed(body) ? 'kinematic' : body.motion],
  },
  vector('velocity', 'Velocity', MAX_SPEED, { unit: 'm/s' }),
  vector('angularVelocity', 'Spin', MAX_SPIN, { unit: 'rad/s' }),
  number('linearDamping', 'Linear damping', [0, 10], { unit: '1/s' }),
  number('angularDamping', 'Angular damping', [0, 10], { unit: '1/s' }),
  locks('Lock moving', AXES.slice(0, 3)),
  locks('Lock turning', AXES.slice(3)),
  flag('continuous', 'Continuous collision'),
  flag('asleep', 'Starts asleep'),
];
