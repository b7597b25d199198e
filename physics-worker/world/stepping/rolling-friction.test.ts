import { expect, test } from 'vitest';
import { length, rotationAbout } from '../../../core/math/vectors';
import {
  addGround,
  awakeCount,
  box,
  G,
  onDefaultEngine,
  onEveryEngine,
  simulate,
  sphere,
} from '../../testing/worlds';

const AUTO = { accuracy: 'auto' };

const rolling = (radius, speed) => ({
  shape: sphere(radius),
  position: [0, radius, 0],
  velocity: [speed, 0, 0],
  angularVelocity: [0, 0, -speed / radius],
});

onEveryEngine(({ createWorld }) => {
  test.each([
    { on: 'ball', radius: 0.1 },
    { on: 'ground', radius: 0.01 },
  ])(
    'with rolling friction on the $on, a ball stops where it should, and sleeps',
    ({ on, radius }) => {
      const world = createWorld(AUTO);
      const friction = { [on]: { rollingFriction: 0.05 } };
      addGround(world, friction.ground);
      const ball = world.addBody({ ...rolling(radius, 1), ...friction.ball });
      simulate(world, 6, () => expect(world.impacts()).toEqual([]));
      // A solid ball slows at 5/7 of the friction times g.
      expect(world.stateOf(ball).position[0]).toBeNear(0.7 / (0.05 * G), 0.07);
      expect(awakeCount(world)).toBe(0);
    },
  );

  test('spinning friction slows a spin on the spot, and none in flight', () => {
    const world = createWorld(AUTO);
    addGround(world);
    const [grounded, flying] = [0.1, 50].map((y) =>
      world.addBody({
        shape: sphere(0.1),
        position: [y, y, 0],
        angularVelocity: [0, 10, 0],
        spinningFriction: 0.02,
        rollingFriction: 0.02,
      }),
    );
    simulate(world, 1);
    expect(world.stateOf(grounded).angularVelocity[1]).toBeNear(10 - (0.02 * G) / (0.4 * 0.1), 0.3);
    expect(world.stateOf(flying).angularVelocity[1]).toBeNear(10, 1e-3);
  });
});

onDefaultEngine(({ createWorld }) => {
  test('it holds a ball on a slope that is gentler than it, and not on a steeper one', () => {
    const [gentle, steep] = [0.05, 0.2].map((slope) => {
      const world = createWorld({ ...AUTO, gravity: [slope * G, -G, 0] });
      addGround(world);
      const ball = world.addBody({ ...rolling(0.1, 0), rollingFriction: 0.1 });
      simulate(world, 2);
      return world.stateOf(ball).velocity[0];
    });
    expect(gentle).toBeNear(0, 1e-3);
    expect(steep).toBeNear((2 * 0.1 * G * 5) / 7, 0.07);
  });

  test("a cart's wheels resist by the whole weight that they carry", () => {
    const world = createWorld(AUTO);
    addGround(world, { rollingFriction: 0.05 });
    const velocity = [2, 0, 0];
    const chassis = world.addBody({ shape: box(2, 0.3, 1), position: [0, 0.5, 0], velocity });
    for (const [x, z] of [
      [1, 0.7],
      [1, -0.7],
      [-1, 0.7],
      [-1, -0.7],
    ]) {
      const wheel = world.addBody({
        shape: { type: 'cylinder', radius: 0.25, height: 0.1 },
        position: [x, 0.25, z],
        rotation: rotationAbout([1, 0, 0], Math.PI / 2),
        density: 300,
        velocity,
        angularVelocity: [0, 0, -8],
      });
      world.addJoint(wheel, chassis, { type: 'hinge', anchor: [x, 0.25, z] });
    }
    simulate(world, 2);
    expect(world.stateOf(chassis).velocity[0]).toBeNear(2 - 2 * 0.05 * G, 0.06);
    simulate(world, 6);
    expect(length(world.stateOf(chassis).velocity)).toBeLessThan(0.005);
  });
});
