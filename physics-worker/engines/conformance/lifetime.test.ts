import { expect, test } from 'vitest';
import { CapacityError } from '../../../core/physics/errors';
import { length } from '../../../core/math/vectors';
import { ENGINE_IDS } from '../../../core/contracts/engines/engines';
import {
  addGround,
  box,
  flatMesh,
  G,
  hull,
  onEveryEngine,
  realEngine,
  simulate,
  sphere,
} from '../../testing/worlds';

onEveryEngine(({ createWorld }) => {
  test('an id is stale once its body is gone, even when its slot is used again', () => {
    const world = createWorld();
    const old = world.addBody({ shape: box() });
    world.removeBody(old);
    const fresh = world.addBody({ shape: box() });
    expect([world.has(old), world.has(fresh), world.slotCount]).toEqual([false, true, 1]);
    expect(() => world.stateOf(old)).toThrow(/not in this world/);
    expect(() => world.removeBody(old)).toThrow(/not in this world/);
  });

  test('a full world refuses one body more', () => {
    const world = createWorld({ capacity: 2 });
    world.addBody({ shape: box() });
    world.addBody({ shape: box(), position: [5, 0, 0] });
    expect(() => world.addBody({ shape: box() })).toThrow(CapacityError);
    expect(world.bodyCount).toBe(2);
  });

  test.each([
    [{ shape: box(1, 0, 1) }, /size/],
    [{ shape: sphere(NaN) }, /radius/],
    [{ shape: hull([0, 0, 0], [1, 0, 0], [0, 0, 1], [1, 0, 1]) }, /one plane/],
    [{ shape: hull([0, 0, 0], [1, 0, 0], [2, 0, 0], [3, 0, 0]) }, /one plane/],
    [{ shape: flatMesh(2) }, /cannot be dynamic/],
    [
      { shape: { ...flatMesh(1), indices: new Uint32Array([0, 1, 4]) }, motion: 'static' },
      /vertex/,
    ],
    [{ position: [0, NaN, 0] }, /position/],
    [{ rotation: [0, 0, 0, 0] }, /quaternion/],
    [{ density: 0 }, /Density/],
    [{ restitution: 2 }, /Restitution/],
  ])('a bad def is refused and leaves no trace (%#)', (def, complaint) => {
    const world = createWorld();
    expect(() => world.addBody({ shape: box(), ...def })).toThrow(complaint);
    expect(world.bodyCount).toBe(0);
  });

  test('100 refills without a step leave every body findable', () => {
    const world = createWorld({ capacity: 100 });
    const shape = box();
    for (let round = 0; round < 100; round++) {
      for (const body of world.bodyIds()) world.removeBody(body);
      const found = Array.from({ length: 100 }, (_, i) => {
        const body = world.addBody({ shape, position: [2 * i, round, 0] });
        return world.castRay([2 * i, 200, 0], [0, -300, 0]).body === body;
      });
      expect(found).not.toContain(false);
    }
  });

  test.each(ENGINE_IDS)('a world carries on after moving to %s', async (next) => {
    const world = createWorld();
    addGround(world);
    const falling = world.addBody({ shape: box(), position: [0, 50, 0] });
    const bob = world.addBody({ shape: sphere(), position: [13, 10, 0] });
    world.addJoint(bob, undefined, { type: 'ball', anchor: [10, 10, 0] });
    simulate(world, 1);
    const before = world.stateOf(bob);

    world.moveTo(await realEngine(next));
    expect(world.stateOf(bob).position).toBeNear(before.position, 1e-6);
    simulate(world, 1);
    expect(world.stateOf(falling).velocity[1]).toBeNear(-2 * G, 1e-3);
    const [x, y, z] = world.stateOf(bob).position;
    expect(length([x - 10, y - 10, z])).toBeNear(3, 0.05);
  });
});
