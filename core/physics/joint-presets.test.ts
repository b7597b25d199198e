import { expect, test } from 'vitest';
import { rotationAbout } from '../math/vectors';
import { toLocalJoint, toWorldJoint } from './joint-frames';
import { generalForm, nearestPreset } from './joint-presets';

const POSE_A = { position: [1, 2, 3], rotation: rotationAbout([1, 1, 0], 0.7) };
const POSE_B = { position: [-1, 0, 2], rotation: rotationAbout([0, 1, 1], -1.1) };
const POINT = { type: 'linear', axes: [0, 1, 2], max: 0 };

const local = (def) => toLocalJoint({ anchor: [0, 1, 0], axis: [1, 2, 3], ...def }, POSE_A, POSE_B);
const rounded = (value) =>
  JSON.parse(JSON.stringify(value, (_, one) => (typeof one === 'number' ? +one.toFixed(9) : one)));

test.each([
  { type: 'ball' },
  { type: 'fixed', collide: true },
  { type: 'hinge' },
  { type: 'hinge', limits: [-0.3, 1], motorSpeed: -2, motorTorque: 5 },
  { type: 'slider', limits: [0, 2], motorSpeed: 1, motorTorque: 7, measured: true },
  { type: 'spring', anchorB: [0, 3, 0], stiffness: 40, damping: 2 },
])('%o is recognised in its general form', (def) => {
  const preset = local(def);
  const general = {
    ...local({ ...def, type: 'general' }),
    inB: preset.inB,
    ...generalForm(preset),
  };
  expect(rounded(nearestPreset(general))).toEqual(rounded({ joint: preset, isExact: true }));
});

test.each([
  ['ball', { type: 'cone' }],
  ['ball', { axisLimits: [POINT, { type: 'angular', axes: [1], min: 0, max: 0 }] }],
  [
    'hinge',
    {
      axisLimits: [
        POINT,
        { type: 'angular', axes: [0, 1], max: 0 },
        { type: 'angular', axes: [2], max: 1, stiffness: 5 },
      ],
    },
  ],
  ['spring', { axisLimits: [{ ...POINT, min: 2, max: 2 }] }],
])('a %s is only the nearest thing to %j', (type, def) => {
  expect(nearestPreset(local({ type: 'general', ...def }))).toMatchObject({
    joint: { type },
    isExact: false,
  });
});

test.each([
  { type: 'cone', swing: 1, limits: [-0.1, 0.2] },
  { type: 'general', axisLimits: [POINT], reference: 'a', rotationB: rotationAbout([1, 0, 0], 2) },
])('%j is the same joint when described again at other poses', (def) => {
  const joint = local(def);
  const again = toLocalJoint(toWorldJoint(joint, POSE_B, POSE_A), POSE_B, POSE_A);
  expect(rounded({ ...again, length: 0 })).toEqual(rounded(joint));
});

test.each([
  [{ axisLimits: [{ type: 'linear', axes: [1, 1] }] }, /different axes/],
  [{ axisLimits: [{ type: 'linear', axes: [3] }] }, /different axes/],
  [{ axisLimits: [{ ...POINT, min: 1 }] }, /minimum/],
  [{ axisLimits: [{ ...POINT, max: -1 }] }, /below 0/],
  [{ axisLimits: [{ ...POINT, stiffness: -1 }] }, /stiffness/],
  [{ axisLimits: Array(33).fill(POINT) }, /at most 32/],
  [{ drives: [{ axis: 0, positionTarget: NaN, velocityTarget: 0 }] }, /targets/],
  [{ rotation: [0, 0, 0, 0] }, /unit quaternion/],
  [{ type: 'cone', swing: 4 }, /swing/],
])('a bad joint is refused (%#)', (def, complaint) => {
  expect(() => local({ type: 'general', ...def })).toThrow(complaint);
});
