import { expect, onTestFinished, test } from 'vitest';
import { BODY_DEFAULTS, MAX_BODIES } from '../../../core/physics/defs';
import { CapacityError } from '../../../core/physics/errors';
import { World } from '../../world/world';
import { addGround, box, ENGINES_FOLDER, realEngine } from '../../testing/worlds';
import { bodyFields } from '../native/records';
import { loadAddon } from './load-addon';

const addon = loadAddon(ENGINES_FOLDER);
const floats = (...values) => new Float32Array(values);
const record = (def = {}) => floats(...bodyFields({ ...BODY_DEFAULTS, shape: box(), ...def }));

test.each([
  [
    'a slot past the end',
    (world) => world.addBody(4, 0, record()),
    /slot must be a whole number below 4/,
  ],
  ['a negative slot', (world) => world.removeBody(-1), /whole number/],
  ['a fractional slot', (world) => world.removeBody(0.5), /whole number/],
  ['a slot as text', (world) => world.removeBody('0'), /expected a number/],
  ['an empty slot', (world) => world.readState(1, new Float32Array(13)), /slot is empty/],
  ['a taken slot', (world) => world.addBody(0, 0, record()), /slot is taken/],
  ['an unknown shape', (world) => world.addBody(1, 7, record()), /no shape/],
  ['an unknown joint', (world) => world.removeJoint(3), /no joint/],
  ['a short record', (world) => world.addBody(1, 0, record().subarray(1)), /length/],
  ['no record', (world) => world.readState(0, floats()), /exactly one/],
  ['a plain array', (world) => world.setGravity([0, 0, 0]), /Float32Array/],
  ['doubles', (world) => world.setGravity(new Float64Array(3)), /Float32Array/],
  ['NaN', (world) => world.addBody(1, 0, record({ position: [NaN, 0, 0] })), /NaN/],
  ['a zero quaternion', (world) => world.addBody(1, 0, record({ rotation: [0, 0, 0, 0] })), /unit/],
  ['an unknown motion', (world) => world.addBody(1, 0, record({ motion: 'other' })), /motion/],
  ['more poses than slots', (world) => world.writePoses(new Float32Array(40)), /more poses/],
  ['part of a pose', (world) => world.writePoses(new Float32Array(9)), /length/],
  [
    'a vertex past the end',
    () => addon.buildMesh(new Float32Array(9), Uint32Array.of(0, 1, 3)),
    /vertex index/,
  ],
  [
    'part of a triangle',
    () => addon.buildMesh(new Float32Array(9), Uint32Array.of(0, 1)),
    /three indices/,
  ],
  ['a mesh that it did not build', (world) => world.addMesh({}), /built mesh/],
  ['a squat capsule', (world) => world.addCapsule(1, 1), /two radii/],
  ['a flat cylinder', (world) => world.addCylinder(1, 0), /above 0/],
  ['no parts', (world) => world.addCompound(Uint32Array.of(), floats()), /needs a part/],
  [
    'a part with no frame',
    (world) => world.addCompound(Uint32Array.of(0), floats()),
    /a frame for/,
  ],
  ['an oblong height field', () => addon.buildHeightField(new Float32Array(20), 1), /square/],
  ['an unknown filter', (world) => world.setColliders(0, floats(1, 1, 0, 0, 0, 1)), /a filter/],
  ['the load on no joint', (world) => world.readJointLoad(0, floats(0, 0)), /no measured joint/],
  ['more states than slots', (world) => world.writeStates(new Float32Array(65)), /more states/],
  ['part of a touch', (world) => world.writeContactPoints(new Float32Array(7)), /length/],
  ['a number for a flag', (world) => world.watchContactPoints(1), /true or false/],
  ['a step of no time', (world) => world.step(0), /above 0/],
  ['a call after dispose', (world) => (world.dispose(), world.step(0.01)), /disposed/],
  ['no capacity', () => new addon.World(0, 1), /capacity/],
])('the addon refuses %s', (_, call, complaint) => {
  const world = new addon.World(4, 1);
  onTestFinished(() => world.dispose());
  world.addBody(0, world.addBox(floats(1, 1, 1)), record());
  expect(() => call(world)).toThrow(complaint);
});

test('the largest pile, packed tight, fits the contact buffers, and one body more is refused', async () => {
  const world = new World(await realEngine('jolt'), { capacity: MAX_BODIES });
  onTestFinished(() => world.dispose());
  addGround(world);
  const cubes = Array.from({ length: MAX_BODIES - 1 }, (_, i) =>
    world.addBody({ shape: box(), position: [i % 64, 0.5 + (i >> 12), (i >> 6) % 64] }),
  );
  expect(() => world.addBody({ shape: box() })).toThrow(CapacityError);
  for (let step = 0; step < 3; step++) world.step();
  expect(cubes.every((cube) => world.stateOf(cube).position[1] > 0.45)).toBe(true);
});

test('overflowing the contact buffers is an error, not a fall through the floor', async () => {
  const world = new World(await realEngine('jolt'), { capacity: 400 });
  onTestFinished(() => world.dispose());
  for (let i = 0; i < 400; i++) world.addBody({ shape: box() });
  expect(() => world.step()).toThrow(/same place/);
});
