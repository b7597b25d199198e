// The limits and drives of a general joint.
import type { JSX } from 'preact';
import { MathUtils } from 'three';
import type { Joint } from '../../../../../core/document/document';
import { MAX_DISTANCE } from '../../../../../core/document/schema';
import {
  AXIS_INDICES,
  type Freedom,
  FREEDOMS,
  type JointDrive,
  type JointLimit,
} from '../../../../../core/physics/general-joint';
import { entriesFor } from '../../../../editor/inspector/entries';
import { ListFields } from '../../../../editor/inspector/list-fields';
import type { Property } from '../../../../editor/inspector/property';

type Entry<T> = Property<T, Partial<T>>;

const STRONGEST = 1e12;
const AXES = ['x', 'y', 'z'];
const KINDS = [
  { value: 'linear', label: 'Along' },
  { value: 'angular', label: 'About' },
];
/** `factor` turns the file's unit of place into the one that is shown. */
const UNITS = {
  linear: {
    place: 'm',
    factor: 1,
    reach: MAX_DISTANCE,
    speed: 'm/s',
    effort: 'N',
    stiffness: 'N/m',
    damping: 'N·s/m',
  },
  angular: {
    place: '°',
    factor: MathUtils.RAD2DEG,
    reach: 360,
    speed: 'rad/s',
    effort: 'N·m',
    stiffness: 'N·m/rad',
    damping: 'N·m·s/rad',
  },
};

/** A number that shows while the term is of this type and has it. */
function amount<T extends { type: Freedom }>(
  type: Freedom,
  key: keyof T,
  label: string,
  unit: string,
  range: [number, number],
  factor = 1,
): Entry<T> {
  return {
    control: 'numbers',
    ...{ label, unit, range },
    appliesTo: (term) => term.type === type && term[key] !== undefined,
    get: (term) => [(term[key] as number) * factor],
    set: ([value]) => ({ [key]: value / factor }) as Partial<T>,
  };
}

function spring<T extends JointLimit | JointDrive>(type: Freedom): Entry<T>[] {
  return [
    amount<T>(type, 'stiffness', 'Stiffness', UNITS[type].stiffness, [0, STRONGEST]),
    amount<T>(type, 'damping', 'Damping', UNITS[type].damping, [0, STRONGEST]),
  ];
}

function place<T extends { type: Freedom }>(type: Freedom, key: keyof T, label: string): Entry<T> {
  const { place: unit, reach, factor } = UNITS[type];
  return amount<T>(type, key, label, unit, [-reach, reach], factor);
}

const LIMIT: readonly Entry<JointLimit>[] = [
  entriesFor<JointLimit>().choice('type', 'Kind of limit', KINDS),
  {
    control: 'switches',
    label: 'Axes',
    parts: AXES,
    get: ({ axes }) => AXIS_INDICES.map((axis) => axes.includes(axis)),
    set: (on) => (on.some(Boolean) ? { axes: AXIS_INDICES.filter((axis) => on[axis]) } : {}),
  },
  {
    control: 'switches',
    label: 'Bounded',
    parts: ['from', 'to'],
    get: ({ min, max }) => [min !== undefined, max !== undefined],
    set: ([from, to], { min, max }) => ({
      min: from ? (min ?? Math.min(0, max ?? 0)) : undefined,
      max: to ? (max ?? Math.max(0, min ?? 0)) : undefined,
    }),
  },
  ...FREEDOMS.flatMap((type) => [
    place<JointLimit>(type, 'min', 'From'),
    place<JointLimit>(type, 'max', 'To'),
  ]),
  {
    control: 'switches',
    label: 'Soft',
    get: ({ stiffness }) => [stiffness !== undefined],
    set: ([on]) => ({ stiffness: on ? 1000 : undefined, damping: on ? 10 : undefined }),
  },
  ...FREEDOMS.flatMap(spring<JointLimit>),
];

const { choice } = entriesFor<JointDrive>();

const DRIVE: readonly Entry<JointDrive>[] = [
  choice('type', 'Kind of drive', KINDS),
  {
    control: 'choice',
    label: 'Axis',
    options: AXES.map((value) => ({ value, label: value })),
    get: ({ axis }) => [AXES[axis]],
    set: ([name]) => ({ axis: AXIS_INDICES.find((axis) => AXES[axis] === name) }),
  },
  choice('mode', 'Mode', [
    { value: 'force', label: 'Force' },
    { value: 'acceleration', label: 'Acceleration', hint: 'Scaled by the mass that it moves' },
  ]),
  ...FREEDOMS.flatMap((type) => [
    place<JointDrive>(type, 'positionTarget', 'Target'),
    amount<JointDrive>(type, 'velocityTarget', 'Target speed', UNITS[type].speed, [-500, 500]),
    ...spring<JointDrive>(type),
  ]),
  {
    control: 'switches',
    label: 'Limited force',
    get: ({ maxForce }) => [maxForce !== undefined],
    set: ([on]) => ({ maxForce: on ? 1000 : undefined }),
  },
  ...FREEDOMS.map((type) =>
    amount<JointDrive>(type, 'maxForce', 'Greatest force', UNITS[type].effort, [0, STRONGEST]),
  ),
];

const NEW_LIMIT: JointLimit = { type: 'angular', axes: [2], min: -Math.PI / 4, max: Math.PI / 4 };
const NEW_DRIVE: JointDrive = {
  type: 'angular',
  axis: 2,
  mode: 'acceleration',
  positionTarget: 0,
  velocityTarget: 1,
  stiffness: 0,
  damping: 10,
};

const wayOf = (type: Freedom, axes: readonly number[]): string =>
  `${type === 'linear' ? 'along' : 'about'} ${axes.map((axis) => AXES[axis]).join(', ')}`;

export function JointTerms({
  joint,
  onChange,
}: {
  joint: () => Joint | undefined;
  onChange: (label: string, fields: Partial<Joint>) => void;
}): JSX.Element {
  return (
    <>
      <ListFields
        noun="limit"
        items={() => joint()?.axisLimits ?? []}
        titleOf={({ type, axes, min, max }) =>
          `${min === max && max !== undefined ? 'Held' : 'Limited'} ${wayOf(type, axes)}`
        }
        properties={LIMIT}
        extended={(limits) => [...limits, NEW_LIMIT]}
        onChange={(label, axisLimits) => onChange(label, { axisLimits })}
      />
      <ListFields
        noun="drive"
        items={() => joint()?.drives ?? []}
        titleOf={({ type, axis }) => `Driven ${wayOf(type, [axis])}`}
        properties={DRIVE}
        extended={(drives) => [...drives, NEW_DRIVE]}
        onChange={(label, drives) => onChange(label, { drives })}
      />
    </>
  );
}
