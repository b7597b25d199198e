// Every property of a joint. Each is one entry.
import { MathUtils } from 'three';
import type { Joint } from '../../../../../core/document/document';
import { MAX_DISTANCE } from '../../../../../core/document/schema';
import {
  combineRotations,
  invertRotation,
  length,
  type Quat,
  rotationFromZ,
  subtract,
  vec3At,
} from '../../../../../core/math/vectors';
import { capitalized } from '../../../../../core/text/words';
import { entriesFor } from '../../../../editor/inspector/entries';
import type { Property } from '../../../../editor/inspector/property';
import { asType } from '../../../../../core/document/operations/joint-types';
import { DEFAULT_SWING, JOINT_TYPES } from '../../../../../core/physics/defs';
import { breakingLimits } from '../../breaking/properties';
import { eulerOf } from './pose-properties';

type JointProperty = Property<Joint, Partial<Joint>>;

const STRONGEST = 1e12;
const { number, vector, flag } = entriesFor<Joint>();

const is =
  (...types: Joint['type'][]) =>
  ({ type }: Joint): boolean =>
    types.includes(type);
const hasAxis = is('hinge', 'slider');
const hasFrame = is('cone', 'general');
const HINTS: Partial<Record<Joint['type'], string>> = {
  cone: 'A ball joint with limits on its swing and twist',
  general: 'Limits and drives on any axes',
};
const frameOf = ({ rotation, axis }: Joint): Quat => rotation ?? rotationFromZ(axis);
const ofSpring = { appliesTo: is('spring') };

/** `factor` turns the file's unit into the one that is shown. */
function limits(type: Joint['type'], unit: string, reach: number, factor: number): JointProperty {
  return {
    control: 'numbers',
    label: 'Limits',
    unit,
    parts: ['from', 'to'],
    decimals: 1,
    range: [-reach, reach],
    appliesTo: (joint) => joint.type === type && joint.limits !== undefined,
    get: (joint) => joint.limits?.map((limit) => limit * factor) ?? [],
    set: ([from, to]) => ({ limits: [-Math.abs(from) / factor, Math.abs(to) / factor] }),
  };
}

/** `massOf` gives the kg that a joint has to move. */
export function jointProperties(massOf: (joint: Joint) => number): JointProperty[] {
  const motor = (
    type: Joint['type'],
    speedUnit: string,
    effort: string,
    effortUnit: string,
  ): JointProperty[] => [
    number('motorSpeed', 'Motor speed', [-500, 500], {
      unit: speedUnit,
      appliesTo: is(type),
      // A motor that is given a speed should move, so it gets some strength too.
      set: ([motorSpeed], joint) => ({
        motorSpeed,
        motorTorque: joint.motorTorque || Math.min(STRONGEST, 100 * Math.ceil(massOf(joint))),
      }),
    }),
    number('motorTorque', effort, [0, STRONGEST], {
      unit: effortUnit,
      decimals: 0,
      appliesTo: is(type),
    }),
  ];
  return [
    {
      control: 'choice',
      label: 'Kind of joint',
      options: JOINT_TYPES.map((value) => ({
        value,
        label: capitalized(value),
        hint: HINTS[value],
      })),
      get: ({ type }) => [type],
      set: ([type], joint) => asType(joint, type as Joint['type']),
    },
    vector('anchor', 'Anchor', MAX_DISTANCE, {
      unit: 'm',
      set: (values, joint) => ({
        anchor: vec3At(values, 0),
        anchorB: joint.anchorB ?? (joint.type === 'spring' ? joint.anchor : undefined),
      }),
    }),
    vector('anchorB', 'Other end', MAX_DISTANCE, {
      unit: 'm',
      appliesTo: ({ type, anchorB }) => type === 'spring' || anchorB !== undefined,
      get: ({ anchor, anchorB }) => anchorB ?? anchor,
    }),
    vector('axis', 'Axis', 1, {
      appliesTo: hasAxis,
      set: (values) => (values.some(Boolean) ? { axis: vec3At(values, 0) } : {}),
    }),
    {
      // Both frames turn, so that the joint stays as far from rest as it was.
      ...eulerOf<Joint>('Frame', frameOf, (rotation, joint) => ({
        rotation,
        rotationB:
          joint.rotationB &&
          combineRotations(
            rotation,
            combineRotations(invertRotation(frameOf(joint)), joint.rotationB),
          ),
      })),
      appliesTo: hasFrame,
    },
    number('swing', 'Swing', [0, 180], {
      unit: '°',
      decimals: 1,
      appliesTo: is('cone'),
      get: ({ swing = DEFAULT_SWING }) => [swing * MathUtils.RAD2DEG],
      set: ([degrees]) => ({ swing: degrees * MathUtils.DEG2RAD }),
    }),
    {
      control: 'switches',
      label: 'Limited',
      appliesTo: is('hinge', 'slider', 'cone'),
      get: (joint) => [joint.limits !== undefined],
      set([on], joint) {
        const usual = joint.type === 'slider' ? 2 : Math.PI / 4;
        return { limits: on ? (joint.limits ?? [-usual, usual]) : undefined };
      },
    },
    limits('hinge', '°', 179, MathUtils.RAD2DEG),
    { ...limits('cone', '°', 179, MathUtils.RAD2DEG), label: 'Twist' },
    limits('slider', 'm', 1000, 1),
    ...motor('hinge', 'rad/s', 'Motor torque', 'N·m'),
    ...motor('slider', 'm/s', 'Motor force', 'N'),
    number('stiffness', 'Stiffness', [0, STRONGEST], { unit: 'N/m', decimals: 0, ...ofSpring }),
    number('damping', 'Damping', [0, STRONGEST], { unit: 'N·s/m', decimals: 0, ...ofSpring }),
    number('length', 'Length', [0, MAX_DISTANCE], {
      unit: 'm',
      ...ofSpring,
      get: (joint) => [
        joint.length ?? length(subtract(joint.anchor, joint.anchorB ?? joint.anchor)),
      ],
    }),
    flag('collide', 'The two collide', { appliesTo: ({ b }) => b !== undefined }),
    ...breakingLimits(massOf),
  ];
}
