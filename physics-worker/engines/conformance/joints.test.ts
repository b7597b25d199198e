import { expect, test } from 'vitest';
import { add, length, rotate, rotationAbout, subtract } from '../../../core/math/vectors';
import { box, G, hull, onEveryEngine, simulate, sphere, WEIGHTLESS } from '../../testing/worlds';

onEveryEngine(({ createWorld }) => {
  test.each(['ball', 'hinge'])('a pendulum on a %s joint has its length and period', (type) => {
    const world = createWorld({ sleep: false });
    const position = [4 * Math.sin(0.1), -4 * Math.cos(0.1), 0];
    const bob = world.addBody({ shape: sphere(1), position });
    world.addJoint(bob, undefined, { type, anchor: [0, 0, 0] });
    const period = 2 * Math.PI * Math.sqrt((4 ** 2 + 0.4) / (4 * G));
    simulate(world, 2.25 * period, () =>
      expect(length(world.stateOf(bob).position)).toBeNear(4, 0.01),
    );
    expect(world.stateOf(bob).position[0]).toBeNear(0, 0.02);
    expect(world.stateOf(bob).velocity[0]).toBeNear(-0.1 * Math.sqrt(4 * G), 0.04);
  });

  test('a pendulum that is locked to its plane swings as a free one does', () => {
    const [free, locked] = [[], ['z', 'turnX', 'turnY']].map((locks) => {
      const world = createWorld();
      const bob = world.addBody({ shape: box(2, 1, 1), position: [1, -5, 0], locks });
      world.addJoint(bob, undefined, { type: 'hinge', anchor: [0, 0, 0] });
      simulate(world, 3);
      return world.stateOf(bob).position;
    });
    expect(locked).toBeNear(free, 0.02);
  });

  test('a hinge turns about its own axis only', () => {
    const world = createWorld(WEIGHTLESS);
    const wheel = world.addBody({ shape: box(), angularVelocity: [2, 3, 4] });
    world.addJoint(wheel, undefined, { type: 'hinge', anchor: [0, 0, 0], axis: [0, 1, 0] });
    simulate(world, 1);
    expect(world.stateOf(wheel).angularVelocity).toBeNear([0, 3, 0], 0.01);
  });

  test('a motor speeds up by its torque, then holds its speed', () => {
    const world = createWorld(WEIGHTLESS);
    const wheel = world.addBody({ shape: box(), density: 6 });
    world.addJoint(wheel, undefined, {
      type: 'hinge',
      anchor: [0, 0, 0],
      motorSpeed: 3,
      motorTorque: 2,
    });
    simulate(world, 1);
    expect(world.stateOf(wheel).angularVelocity).toBeNear([0, 0, 2], 0.02);
    simulate(world, 5);
    expect(world.stateOf(wheel).angularVelocity).toBeNear([0, 0, 3], 0.01);
  });

  test('a hinge stops at its limit', () => {
    const world = createWorld();
    const flap = world.addBody({ shape: box(2, 0.2, 1), position: [1, 0, 0] });
    world.addJoint(flap, undefined, { type: 'hinge', anchor: [0, 0, 0], limits: [-0.5, 1] });
    simulate(world, 4);
    expect(world.stateOf(flap).rotation).toBeNear(rotationAbout([0, 0, 1], -0.5), 0.02);
  });

  test('a fixed joint makes two bodies move as one', () => {
    const world = createWorld(WEIGHTLESS);
    const corner = hull([0, 0, 0], [2, 0, 0], [0, 1, 0], [0, 0, 3]);
    const a = world.addBody({ shape: box(), rotation: rotationAbout([0, 1, 0], Math.PI / 2) });
    const b = world.addBody({ shape: corner, position: [2, 0, 0] });
    world.addJoint(a, b, { type: 'fixed', anchor: [1, 0, 0] });
    world.applyImpulse(b, [0, 2000, 0]);
    simulate(world, 3);
    const [first, second] = [a, b].map((body) => world.stateOf(body));
    const expected = add(first.position, rotate([0, 0, 2], first.rotation));
    expect(length(subtract(second.position, expected))).toBeLessThan(0.02);
    expect(length(first.position)).toBeGreaterThan(1);
  });

  test('a hub with sixteen welded blades keeps its angular momentum', () => {
    const world = createWorld({ ...WEIGHTLESS, timestep: 1 / 120 });
    const hub = world.addBody({ shape: sphere(1), density: 60_000, angularVelocity: [0, 0, 0.6] });
    for (let i = 0; i < 16; i++) {
      const position = rotate(
        [2.5 + 2.2 * (i >> 2), 0, 0],
        rotationAbout([0, 0, 1], (i * Math.PI) / 2),
      );
      const blade = world.addBody({ shape: box(), density: 1200, position });
      world.addJoint(blade, hub, { type: 'fixed', anchor: position });
    }
    simulate(world, 1);
    // Its inertia is 100,531 kg·m² alone and 763,331 + 100,531 with them.
    expect(world.stateOf(hub).angularVelocity).toBeNear([0, 0, 0.0698], 0.005);
  });

  test('joined bodies pass through each other until the joint goes', () => {
    const world = createWorld(WEIGHTLESS);
    const a = world.addBody({ shape: sphere() });
    const b = world.addBody({ shape: sphere(), position: [0.5, 0, 0] });
    const joint = world.addJoint(a, b, { type: 'ball', anchor: [0.25, 1, 0] });
    const apart = () => length(subtract(world.stateOf(a).position, world.stateOf(b).position));
    simulate(world, 0.25);
    expect(apart()).toBeNear(0.5, 1e-4);
    world.removeJoint(joint);
    simulate(world, 1);
    expect(apart()).toBeGreaterThan(0.9);
  });

  test('removing a body drops what was sleeping on its joint', () => {
    const world = createWorld();
    const hook = world.addBody({ shape: box(), motion: 'static' });
    const weight = world.addBody({ shape: box(), position: [0, -5, 0] });
    world.addJoint(weight, hook, { type: 'ball', anchor: [0, 0, 0] });
    simulate(world, 4);
    expect(world.stateOf(weight).position[1]).toBeNear(-5, 0.01);
    world.removeBody(hook);
    simulate(world, 1);
    expect(world.stateOf(weight).position[1]).toBeLessThan(-9);
  });
});
