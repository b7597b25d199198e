import { expect, onTestFinished, test } from 'vitest';
import { BODY_DEFAULTS, WORLD_DEFAULTS } from '../../../core/physics/defs';
import { EngineError } from '../../../core/physics/errors';
import { box, ENGINES_FOLDER, G } from '../../testing/worlds';
import { loadAddon as loadJolt } from '../jolt/load-addon';
import { createNativeBackend } from '../native/backend';
import { bodyFields } from '../native/records';
import { loadAddon } from './load-addon';

const addon = loadAddon(ENGINES_FOLDER);
const floats = (...values) => new Float32Array(values);
const record = (def = {}) => floats(...bodyFields({ ...BODY_DEFAULTS, shape: box(), ...def }));
const SPREAD = floats(0, 0, 0, 0, 0, 0, 1, 1, 1, 1);
const TRIANGLE = [floats(0, 0, 0, 1, 0, 0, 0, 0, 1), Uint32Array.of(0, 1, 2)];

function worldWithBox() {
  const world = new addon.World(4, 1);
  onTestFinished(() => world.dispose());
  world.addBody(0, world.addBox(floats(1, 1, 1)), record());
  return world;
}

// The checks of types and lengths are shared, and tested on Jolt's addon.
test.each([
  ['a slot past the end', (world) => world.addBody(4, 0, record()), /below 4/],
  ['an empty slot', (world) => world.removeBody(3), /slot is empty/],
  ['a taken slot', (world) => world.addBody(0, 0, record()), /slot is taken/],
  ['an unknown shape', (world) => world.addBody(1, 7, record()), /no shape/],
  ['a box of 10¹² m', (world) => world.addBox(floats(1e12, 1, 1)), /1,000 km/],
  ['an unknown joint', (world) => world.removeJoint(3), /no joint/],
  ['a zero quaternion', (world) => world.addBody(1, 0, record({ rotation: [0, 0, 0, 0] })), /unit/],
  ['a dynamic plane', (world) => world.addBody(1, world.addPlane(), record()), /can be dynamic/],
  ['more poses than slots', (world) => world.writePoses(new Float32Array(40)), /more poses/],
  ['more states than slots', (world) => world.writeStates(new Float32Array(65)), /more states/],
  ['a vertex past the end', () => addon.buildMesh(TRIANGLE[0], Uint32Array.of(0, 1, 3)), /vertex/],
  ['no triangles', () => addon.buildMesh(floats(), Uint32Array.of()), /three indices/],
  [
    "Jolt's mesh",
    (world) => world.addMesh(loadJolt(ENGINES_FOLDER).buildMesh(...TRIANGLE)),
    /built mesh/,
  ],
  [
    'a hull past the end',
    (world) => world.addHulls(TRIANGLE[0], Uint32Array.of(2), SPREAD),
    /more corners/,
  ],
  ['a flat hull', (world) => world.addHulls(TRIANGLE[0], Uint32Array.of(1), SPREAD), /four faces/],
  ['a bounce above 1', (world) => world.setSurface(floats(0, 0, 2, 0, 0, 0, 0)), /at most 1/],
])('the addon refuses %s', (_, call, complaint) => {
  expect(() => call(worldWithBox())).toThrow(complaint);
});

test('an error in the middle of a step is a message, and stops only that world', () => {
  const [broken, other] = [worldWithBox(), worldWithBox()];
  const state = new Float32Array(13);
  broken.failWhenMoved(0);
  const def = { ...WORLD_DEFAULTS, unitsPerMetre: 1, isAdaptive: false };
  expect(createNativeBackend(broken, undefined, def).step).toThrow(EngineError);
  for (let i = 0; i < 2; i++) {
    expect(() => broken.step(1)).toThrow(/^ODE reports an error: assertion .* failed/);
  }
  broken.readState(0, state);
  expect(state[6]).toBe(1);
  broken.dispose();

  other.setGravity(floats(0, -G, 0));
  other.step(1);
  other.readState(0, state);
  expect(state[8]).toBeNear(-G, 1e-5);
});
