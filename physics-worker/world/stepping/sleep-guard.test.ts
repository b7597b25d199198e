import { expect, test } from 'vitest';
import { gridMesh } from '../../../core/geometry/grid-mesh';
import { Random } from '../../../core/math/random';
import {
  addGround,
  awakeCount,
  box,
  onDefaultEngine,
  onEveryEngine,
  simulate,
  sphere,
} from '../../testing/worlds';

const AUTO = { accuracy: 'auto' };

onEveryEngine(({ createWorld }) => {
  test('a ball that rolls at 1 cm/s rolls on, while a crate beside it sleeps', () => {
    const world = createWorld(AUTO);
    addGround(world);
    world.addBody({ shape: box(), position: [0, 0.5, 3] });
    const ball = world.addBody({
      shape: sphere(0.1),
      position: [0, 0.1, 0],
      velocity: [0.01, 0, 0],
      angularVelocity: [0, 0, -0.1],
    });
    simulate(world, 6);
    expect(world.stateOf(ball).position[0]).toBeNear(0.06, 0.005);
    expect(awakeCount(world)).toBe(1);
  });
});

onDefaultEngine(({ createWorld }) => {
  test('a weightless body sleeps once damping has stopped it', () => {
    const world = createWorld(AUTO);
    const crate = world.addBody({
      shape: box(),
      velocity: [0.02, 0, 0],
      linearDamping: 2,
      gravityScale: 0,
    });
    simulate(world, 8);
    expect(world.stateOf(crate).position[0]).toBeNear(0.01, 2e-4);
    expect(awakeCount(world)).toBe(0);
  });

  test('a hanging chain sleeps, and a minute hand does not', () => {
    const world = createWorld(AUTO);
    let above;
    for (let k = 0; k < 5; k++) {
      const link = world.addBody({ shape: box(0.05, 0.2, 0.05), position: [3, -0.2 * k - 0.1, 0] });
      world.addJoint(link, above, { type: 'ball', anchor: [3, -0.2 * k, 0] });
      above = link;
    }
    const hand = world.addBody({ shape: box(0.3, 0.02, 0.02) });
    const motorSpeed = Math.PI / 1800;
    world.addJoint(hand, undefined, {
      type: 'hinge',
      anchor: [0, 0, 0],
      motorSpeed,
      motorTorque: 1,
    });
    simulate(world, 10);
    expect(2 * Math.asin(world.stateOf(hand).rotation[2])).toBeNear(
      10 * motorSpeed,
      0.2 * motorSpeed,
    );
    expect(awakeCount(world)).toBe(1);
  });

  test('a stack of twenty coins stands, and sleeps', () => {
    const world = createWorld(AUTO);
    addGround(world);
    const coins = Array.from({ length: 20 }, (_, k) =>
      world.addBody({
        shape: { type: 'cylinder', radius: 0.012, height: 0.002 },
        position: [5e-4 * Math.sin(7 * k), 0.002 + 0.003 * k, 5e-4 * Math.cos(5 * k)],
      }),
    );
    simulate(world, 3);
    expect(world.stateOf(coins[19]).position[1]).toBeNear(0.039, 1e-4);
    expect(awakeCount(world)).toBe(0);
  });

  test('a heap of crates in a hollow falls asleep', () => {
    const world = createWorld(AUTO);
    const random = new Random(1);
    world.addBody({
      shape: { type: 'mesh', ...gridMesh(24, 12, (x, z) => 0.04 * (x * x + z * z)) },
      motion: 'static',
    });
    for (let k = 0; k < 50; k++) {
      const position = [
        2 * (k % 5) - 4,
        3 + 2 * Math.floor(k / 25),
        2 * (Math.floor(k / 5) % 5) - 4,
      ];
      world.addBody({ shape: box(), position, rotation: random.rotation() });
    }
    simulate(world, 12);
    expect(awakeCount(world)).toBe(0);
  });
});
