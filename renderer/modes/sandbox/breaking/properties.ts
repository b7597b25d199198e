// The properties of fracture, of glue, and of a joint that can break. Each is one entry.
import {
  CUT_AXES,
  type Fracture,
  MAX_PIECES,
  MAX_STRENGTH,
} from '../../../../core/document/breaking/schema';
import type { Body, Joint } from '../../../../core/document/document';
import { PATTERNS } from '../../../../core/geometry/fracture/patterns';
import { significant } from '../../../../core/math/scalars';
import { capitalized } from '../../../../core/text/words';
import type { Property } from '../../../editor/inspector/property';
import type { BodyProperty } from '../panels/inspector/body-properties';

const PATTERN_HINTS: Record<Fracture['pattern'], string> = {
  chunks: 'As stone and pottery break',
  splinters: 'Long pieces along an axis, as wood breaks',
  shards: 'Rays and rings, as a pane breaks',
};
const STRENGTH = {
  unit: 'm/s',
  decimals: 1,
  range: [0, MAX_STRENGTH],
} as const;

const isBreakable = ({ fracture }: Body): boolean => fracture !== undefined;
const changed = ({ fracture }: Body, fields: Partial<Fracture>): Partial<Body> => ({
  fracture: fracture && { ...fracture, ...fields },
});

const whole = (key: 'pieces' | 'seed', label: string, range: [number, number]): BodyProperty => ({
  control: 'numbers',
  ...{ label, range, decimals: 0, appliesTo: isBreakable },
  get: ({ fracture }) => [fracture?.[key] ?? 0],
  set: ([value], body) => changed(body, { [key]: Math.round(value) }),
});

export const FRACTURE: readonly BodyProperty[] = [
  {
    control: 'choice',
    label: 'Pattern',
    options: PATTERNS.map((value) => ({
      value,
      label: capitalized(value),
      hint: PATTERN_HINTS[value],
    })),
    appliesTo: isBreakable,
    get: ({ fracture }) => [fracture?.pattern],
    set: ([pattern], body) => changed(body, { pattern: pattern as Fracture['pattern'] }),
  },
  {
    control: 'choice',
    label: 'Axis of the pattern',
    options: ['auto', ...CUT_AXES].map((value) => ({ value, label: capitalized(value) })),
    appliesTo: ({ fracture }) => fracture !== undefined && fracture.pattern !== 'chunks',
    get: ({ fracture }) => [fracture?.axis ?? 'auto'],
    set: ([value], body) => changed(body, { axis: CUT_AXES.find((axis) => axis === value) }),
  },
  whole('pieces', 'Pieces', [2, MAX_PIECES]),
  whole('seed', 'Seed', [0, 1e9]),
  {
    control: 'numbers',
    ...STRENGTH,
    label: 'Strength',
    appliesTo: isBreakable,
    get: ({ fracture }) => [fracture?.strength ?? 0],
    set: ([strength], body) => changed(body, { strength }),
  },
];

export const GLUE: readonly BodyProperty[] = [
  {
    control: 'numbers',
    ...STRENGTH,
    label: 'Glue strength',
    appliesTo: ({ glue }) => glue !== undefined,
    get: ({ glue }) => [glue?.strength ?? 0],
    set: ([strength], { glue }) => ({ glue: glue && { ...glue, strength } }),
  },
];

/** A new limit, in N for each kg: five times the weight, or that a metre out. */
const USUAL_LIMIT = 50;

/** `massOf` gives the kg that a joint has to move. */
export function breakingLimits(
  massOf: (joint: Joint) => number,
): Property<Joint, Partial<Joint>>[] {
  const limit = (
    key: 'breakForce' | 'breakTorque',
    noun: string,
    unit: string,
  ): Property<Joint, Partial<Joint>>[] => [
    {
      control: 'switches',
      label: `Breaks under ${noun}`,
      get: (joint) => [joint[key] !== undefined],
      set: ([on], joint) => ({
        [key]: on ? (joint[key] ?? significant(USUAL_LIMIT * massOf(joint), 2)) : undefined,
      }),
    },
    {
      control: 'numbers',
      label: `Breaking ${noun}`,
      unit,
      decimals: 1,
      range: [0, 1e15],
      appliesTo: (joint) => joint[key] !== undefined,
      get: (joint) => [joint[key] ?? 0],
      set: ([value]) => ({ [key]: value }),
    },
  ];
  return [...limit('breakForce', 'force', 'N'), ...limit('breakTorque', 'torque', 'N·m')];
}
