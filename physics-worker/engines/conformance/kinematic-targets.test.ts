import { expect, test } from 'vitest';
import { rotationAbout } from '../../../core/math/vectors';
import {
  addGround,
  awakeCount,
  block,
  box,
  compound,
  onEveryEngine,
  simulate,
} from '../../testing/worlds';

const near = (vector, digits) => vector.map((value) => expect.closeTo(value, digits));
const UPRIGHT = [0, 0, 0, 1];

onEveryEngine(({ createWorld }) => {
  test.each([1, 8])(
    'a kinematic body reaches its target in %d substeps, and stops there',
    (substeps) => {
      const world = createWorld({ substeps });
      const body = world.addBody({
        shape: compound(block([1, 0, 0], [2, 1, 1])),
        motion: 'kinematic',
      });
      const target = { position: [0.1, 0.2, -0.3], rotation: rotationAbout([1, 2, 3], 0.1) };
      world.setTarget(body, target);
      const isThere = { position: near(target.position, 3), rotation: near(target.rotation, 3) };
      world.step();
      expect(world.stateOf(body)).toMatchObject(isThere);
      simulate(world, 0.1);
      expect(world.stateOf(body)).toMatchObject({ ...isThere, velocity: [0, 0, 0] });
    },
  );

  test('it carries what lies on it, and pushes a sleeper out of its way', () => {
    const world = createWorld({ substeps: 2 });
    addGround(world);
    const cart = world.addBody({ shape: box(3, 1, 3), motion: 'kinematic', position: [0, 0.5, 0] });
    const load = world.addBody({ shape: box(), position: [0, 1.5, 0] });
    const obstacle = world.addBody({ shape: box(0.8), position: [2.4, 0.4, 0], asleep: true });
    for (let tick = 1; tick <= 90; tick++) {
      world.setTarget(cart, { position: [(tick / 60) ** 2, 0.5, 0], rotation: UPRIGHT });
      world.step();
    }
    expect(world.stateOf(load).position[0]).toBeCloseTo(2.25, 1);
    expect(world.stateOf(obstacle).position[0]).toBeGreaterThan(2.25 + 1.85);
  });

  test('a target that stays where it is lets the load fall asleep', () => {
    const world = createWorld();
    const pose = { position: [0.1, 0.7, 0.3], rotation: rotationAbout([0, 1, 0], 1) };
    const shelf = world.addBody({ shape: box(3, 1, 3), motion: 'kinematic', ...pose });
    world.addBody({ shape: box(), position: [0, 1.7, 0] });
    simulate(world, 4, () => world.setTarget(shelf, pose));
    expect(awakeCount(world)).toBe(0);
  });
});
