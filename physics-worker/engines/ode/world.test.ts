import { expect, onTestFinished, test } from 'vitest';
import { length, rotate, rotationAbout } from '../../../core/math/vectors';
import { World } from '../../world/world';
import { stateHash } from '../../simulation/state-hash';
import {
  addGround,
  box,
  flatMesh,
  G,
  hull,
  realEngine,
  simulate,
  sphere,
} from '../../testing/worlds';

const engine = await realEngine('ode');

function createWorld(ode = {}, def = {}) {
  const world = new World(engine, { ...def, engineSettings: { ode } });
  onTestFinished(() => world.dispose());
  return world;
}

test('a world repeats bit for bit, whatever other worlds step and whatever rays it meets', () => {
  const [alone, disturbed, other] = [0, 1, 2].map(() => {
    const world = createWorld();
    addGround(world, { shape: flatMesh(10) });
    for (let i = 0; i < 20; i++) {
      world.addBody({
        shape: box(),
        position: [i % 2, 1 + i, 0],
        rotation: rotationAbout([1, 2, 3], i),
      });
    }
    return world;
  });
  simulate(alone, 3);
  simulate(disturbed, 3, () => (other.step(), disturbed.castRay([0, 30, 0], [0, -40, 0])));
  expect(stateHash(disturbed)).toBe(stateHash(alone));
});

test.each([
  [undefined, G * (Math.sin(0.5) - 0.1 * Math.cos(0.5))],
  [0, G * Math.sin(0.5)],
  ['infinite', 0],
])('with a friction of %s, a slippery box gains %f m/s on a slope', (friction, speed) => {
  const world = createWorld({ friction });
  const rotation = rotationAbout([0, 0, 1], 0.5);
  addGround(world, { rotation, friction: 0.1 });
  const position = rotate([0, 0.1, 0], rotation);
  const body = world.addBody({ shape: box(2, 0.2, 2), position, rotation, friction: 0.1 });
  simulate(world, 1);
  expect(length(world.stateOf(body).velocity)).toBeNear(speed, 0.02);
});

test.each([
  [{ bounce: 0.5 }, 3],
  [{ bounce: 0.5, bounceVelocity: 7, softErp: 0 }, 0],
])('with %j, a dead ball that lands at 6 m/s leaves at %f m/s', (settings, speed) => {
  const world = createWorld(settings, { gravity: [0, 0, 0] });
  addGround(world);
  const ball = world.addBody({ shape: sphere(), position: [0, 1, 0], velocity: [0, -6, 0] });
  simulate(world, 0.5);
  expect(world.stateOf(ball).velocity[1]).toBeNear(speed, 1e-3);
});

test('soft contacts are springs of ERP / (CFM · timestep) N/m, and a change wakes a sleeper', () => {
  const world = createWorld();
  addGround(world);
  const ball = world.addBody({ shape: sphere(), position: [0, 0.5, 0] });
  simulate(world, 2);
  world.setEngineSettings({ ode: { softCfm: 5e-5, softErp: 0.1 } });
  simulate(world, 3);
  const sag = (world.massOf(ball) * G * 5e-5) / (60 * 0.1);
  expect(0.5 - world.stateOf(ball).position[1]).toBeNear(sag, 0.003);
});

const PLANK = hull(
  ...[-2, 2].flatMap((x) => [0, 0.2].flatMap((y) => [-0.3, 0.3].map((z) => [x, y, z]))),
);

test('planks that are hulls come to rest across each other, far from the middle of a mesh', () => {
  const world = createWorld();
  addGround(world, { shape: flatMesh(40) });
  const planks = [0, 1, 2].map((i) =>
    world.addBody({
      shape: PLANK,
      position: [15, 0.25 * i + 0.05, -12],
      rotation: rotationAbout([0, 1, 0], i),
    }),
  );
  simulate(world, 3);
  expect(world.stateOf(planks[2]).position).toBeNear([15, 0.4, -12], 0.01);
  expect(world.stateOf(planks[2]).velocity).toEqual([0, 0, 0]);
});

test.each([box(4, 0.2, 0.6), PLANK])('a $type slides over the seams of a mesh', (shape) => {
  const world = createWorld({ friction: 0 });
  addGround(world, { shape: flatMesh(40) });
  const body = world.addBody({ shape, position: [-15, 0.15, 0.1], velocity: [8, 0, 3] });
  simulate(world, 3);
  expect(world.stateOf(body).velocity).toBeNear([8, 0, 3], 0.05);
});

test('a twisted stack, on which dWorldStep fails at times, stays still', () => {
  const world = createWorld({}, { sleep: false });
  addGround(world);
  const cubes = [0, 1, 2, 3].map((i) =>
    world.addBody({
      shape: box(),
      position: [0.1 * i, i + 0.5, 0],
      rotation: rotationAbout([0, 1, 0], i),
    }),
  );
  simulate(world, 3, () => expect(length(world.stateOf(cubes[3]).velocity)).toBeLessThan(0.05));
});

test.each([
  [{}, 1.5],
  [{ iterations: 20 }, 0.5],
])('with %j, a cube on one a thousandth of its mass ends at %f m', (settings, height) => {
  const world = createWorld(settings);
  addGround(world);
  world.addBody({ shape: box(), position: [0, 0.5, 0], density: 10 });
  const heavy = world.addBody({ shape: box(), position: [0.05, 1.5, 0], density: 10_000 });
  simulate(world, 5);
  expect(world.stateOf(heavy).position[1]).toBeNear(height, 0.01);
});
