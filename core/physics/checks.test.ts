import { expect, test } from 'vitest';
import { checkBody } from './checks';
import { AT_REST, BODY_DEFAULTS } from './defs';

const BOX = { type: 'box', size: [1, 1, 1] };
const field = (samples) => ({ type: 'heightField', size: 1, heights: new Float32Array(samples) });
const compound = (shape) => ({ type: 'compound', parts: [{ ...AT_REST, shape }] });

test.each([
  [{ mass: -1 }, /Mass and inertia/],
  [{ inertia: [1, NaN, 1] }, /Mass and inertia/],
  [{ mass: 1e16 }, /at most 10¹⁵ kg/],
  [{ centreOfMass: [Infinity, 0, 0] }, /centre of mass/],
  [{ staticFriction: 11 }, /Friction/],
  [{ parts: [{ restitution: 2 }] }, /Restitution/],
  [{ parts: [{}, {}] }, /as many parts/],
  [{ shape: compound(compound(BOX)) }, /part must be convex/],
  [{ shape: { type: 'taperedCylinder', radiusTop: 0, radiusBottom: 0, shaft: 1 } }, /one radius/],
  [{ shape: field(6), motion: 'static' }, /square/],
  [{ shape: field(4) }, /cannot be dynamic/],
  [{ shape: { type: 'plane', size: [1, 1] } }, /cannot be dynamic/],
  [{ shape: { type: 'plane', size: [0, 1] }, motion: 'static' }, /plane's size/],
  [{ sensors: [{ ...AT_REST, shape: { type: 'plane' } }] }, /sensor needs/],
])('a bad body is refused (%#)', (def, complaint) => {
  expect(() => checkBody({ ...BODY_DEFAULTS, shape: BOX, ...def })).toThrow(complaint);
});
