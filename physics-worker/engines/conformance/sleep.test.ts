import { expect, test } from 'vitest';
import { addGround, awakeCount, box, onEveryEngine, simulate, sphere } from '../../testing/worlds';

onEveryEngine(({ createWorld }) => {
  function restingStack(worldDef = {}) {
    const world = createWorld(worldDef);
    const ground = addGround(world);
    const stack = [0.5, 1.5, 2.5].map((y) => world.addBody({ shape: box(), position: [0, y, 0] }));
    simulate(world, 4);
    return { world, ground, stack };
  }

  test('bodies at rest fall asleep, unless sleep is off', () => {
    expect(awakeCount(restingStack().world)).toBe(0);
    expect(awakeCount(restingStack({ sleep: false }).world)).toBe(3);
  });

  test.each([{}, { sleep: false }, { accuracy: 'auto' }])(
    'bodies that start asleep hang where they are until they are hit, in a world with %o',
    (worldDef) => {
      const world = createWorld(worldDef);
      addGround(world);
      const [lying, lone, ...welded] = [
        [9, 0.5, 0],
        [0, 3, 0],
        [3, 3, 0],
        [4, 3, 0],
        [5, 3, 0],
      ].map((position) => world.addBody({ shape: box(), position, asleep: true }));
      world.addBody({ shape: box(), position: [9, 1.5, 0], asleep: true });
      expect(awakeCount(world)).toBe(0);
      world.addJoint(welded[0], welded[1], { type: 'fixed', anchor: [3.5, 3, 0] });
      world.addJoint(welded[1], welded[2], { type: 'fixed', anchor: [4.5, 3, 0] });
      const heights = () => [lying, lone, welded[2]].map((id) => world.stateOf(id).position[1]);
      simulate(world, 0.5);
      expect(awakeCount(world)).toBe(0);
      expect(heights()).toEqual([0.5, 3, 3]);

      // So thin a body makes some engines start again in smaller units.
      world.addBody({ shape: sphere(0.02), position: [-9, 0.02, 0] });
      world.addBody({ shape: sphere(), position: [0, 4.5, 0] });
      simulate(world, 1.5);
      expect(heights()).toEqual([0.5, expect.closeTo(0.5, 1), 3]);
    },
  );

  test('a push before the first step wakes a body that starts asleep', () => {
    const world = createWorld();
    const body = world.addBody({ shape: box(), asleep: true });
    world.applyImpulse(body, [1000, 0, 0]);
    simulate(world, 0.5);
    expect(world.stateOf(body).position[0]).toBeCloseTo(0.5, 2);
  });

  test.each([
    ['an impulse', (world, body) => world.applyImpulse(body, [0, 1.3, 0])],
    ['a velocity', (world, body) => world.setVelocity(body, [0, 1.3, 0])],
  ])('a body that is given %s just as it would fall asleep flies on', (_, push) => {
    const world = createWorld({ substeps: 8 });
    addGround(world);
    const blocks = Array.from({ length: 50 }, (_, i) =>
      world.addBody({ shape: box(0.05), mass: 1, position: [i, 0.025, 0] }),
    );
    simulate(world, 0.3);
    const speeds = blocks.map((block) => {
      push(world, block);
      world.step();
      return world.stateOf(block).velocity[1];
    });
    expect(Math.min(...speeds)).toBeGreaterThan(1);
  });

  test('a bouncy ball settles and falls asleep', () => {
    const world = createWorld();
    addGround(world);
    world.addBody({ shape: sphere(), position: [0, 2, 0], restitution: 0.7 });
    simulate(world, 12);
    expect(awakeCount(world)).toBe(0);
  });

  test.each([
    ['its base is removed', ({ world, stack }) => world.removeBody(stack[0])],
    ['its base is moved', ({ world, stack }) => world.setState(stack[0], { position: [9, 1, 0] })],
    ['the ground is removed', ({ world, ground }) => world.removeBody(ground)],
    [
      'the ground is lowered',
      ({ world, ground }) => world.setState(ground, { position: [0, -1, 0] }),
    ],
  ])('a sleeping stack falls when %s', (_, disturb) => {
    const scene = restingStack();
    disturb(scene);
    simulate(scene.world, 1);
    expect(scene.world.stateOf(scene.stack[2]).position[1]).toBeLessThan(1.6);
  });

  test.each([
    ['new gravity', (world) => world.setGravity([0, 5, 0])],
    ['an impulse', (world, top) => world.applyImpulse(top, [0, 5000, 0])],
    ['a force', (world, top) => world.applyForce(top, [0, 300_000, 0])],
    ['a velocity', (world, top) => world.setVelocity(top, [0, 5, 0])],
  ])('%s wakes a sleeper', (_, lift) => {
    const { world, stack } = restingStack();
    lift(world, stack[2]);
    simulate(world, 0.5);
    expect(world.stateOf(stack[2]).position[1]).toBeGreaterThan(3);
  });
});
