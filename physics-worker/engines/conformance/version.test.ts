import { expect, test } from 'vitest';
import { STATE_FLOATS } from '../../../core/physics/records';
import { addGround, box, onDefaultEngine, onEveryEngine, simulate } from '../../testing/worlds';

const UP = [0, 5000, 0];

onEveryEngine(({ engine, createWorld }) => {
  test("a world's own copy of the states is never stale, whatever disturbs its rest", () => {
    const world = createWorld();
    const ground = addGround(world);
    const cube = world.addBody({ shape: box(), position: [0, 0.5, 0] });
    const lift = world.addBody({ shape: box(), position: [9, 9, 0], motion: 'kinematic' });
    function expectFresh() {
      const states = new Float32Array(world.slotCount * STATE_FLOATS);
      world.writeStates(states);
      expect(world.states()).toEqual(states);
    }

    for (const disturb of [
      () => world.applyImpulse(cube, UP),
      () => world.applyForce(cube, [0, 100_000, 0]),
      () => world.setVelocity(cube, [0, 3, 0]),
      () => world.setState(cube, { position: [2, 1, 0] }),
      () => world.setState(ground, { position: [0, -0.2, 0] }),
      () => world.addBody({ shape: box(), position: [-9, 1, 0] }),
      () => world.moveTo(engine),
      () => world.setVelocity(lift, [0.001, 0, 0]),
      () => world.removeBody(ground),
    ]) {
      simulate(world, 4, () => world.states());
      expectFresh();
      disturb();
      expectFresh();
      simulate(world, 0.05, expectFresh);
    }
  });
});

onDefaultEngine(({ createWorld }) => {
  test('a world at rest keeps its version', () => {
    const world = createWorld();
    addGround(world);
    world.addBody({ shape: box(), position: [0, 0.5, 0] });
    simulate(world, 2);
    const { version } = world;
    simulate(world, 1);
    expect(world.version).toBe(version);
  });
});
