import { expect, test } from 'vitest';
import { stateHash } from '../../simulation/state-hash';
import {
  addGround,
  box,
  onDefaultEngine,
  onEveryEngine,
  simulate,
  sphere,
  WEIGHTLESS,
} from '../../testing/worlds';

const AUTO = { accuracy: 'auto' };

function addField(world, count, shape) {
  for (let k = 0; k < count; k++)
    world.addBody({ shape, position: [2 * (k % 80), 0.5, 2 * Math.floor(k / 80)] });
}

onDefaultEngine(({ createWorld }) => {
  test('thin bodies get more substeps and less overlap, and the plan says why', () => {
    const world = createWorld(AUTO);
    world.addBody({ shape: box() });
    const plain = world.plan;
    world.addBody({ shape: box(0.1, 0.002, 0.1), position: [3, 0, 0] });
    expect(world.plan.substeps).toBeGreaterThan(plain.substeps);
    expect(world.plan.tolerance).toBeLessThan(0.002 / 100);
    expect(world.plan.reasons).toContain('Bodies 2 mm thin');
  });

  test('fine takes more than auto, realtime takes one, and a count overrides them all', () => {
    const world = createWorld();
    world.addBody({ shape: box(0.01) });
    const substepsAt = (settings) => (world.setAccuracy(settings), world.plan.substeps);
    expect(substepsAt({ accuracy: 'fine' })).toBeGreaterThan(substepsAt(AUTO));
    expect(substepsAt({ accuracy: 'realtime' })).toBe(1);
    expect(world.plan.warnings).toEqual([
      expect.stringContaining('At one step a tick, thin bodies'),
    ]);
    expect(substepsAt({ ...AUTO, substeps: 5 })).toBe(5);
    expect(() => world.setAccuracy({ ...AUTO, substeps: 0.5 })).toThrow('whole number');
  });

  test('a crowd of crates gets one step, but a crowd of dice what it needs', () => {
    const [crates, dice] = [box(), box(0.016)].map((shape) => {
      const world = createWorld({ ...AUTO, capacity: 5000 });
      addField(world, 5000, shape);
      return world.plan;
    });
    expect(crates).toMatchObject({ substeps: 1, iterationFactor: 1, warnings: [] });
    expect(dice.substeps).toBeGreaterThan(2);
  });

  test('a heavy body counts where it lies on a light one, and not beside it', () => {
    const [beside, above] = [
      [1.02, 0.5, 0],
      [0, 1.5, 0],
    ].map((position) => {
      const world = createWorld(AUTO);
      world.addBody({ shape: box(), position: [0, 0.5, 0], density: 0.1 });
      world.addBody({ shape: box(), position, density: 10_000 });
      return world.plan;
    });
    expect(beside).toMatchObject({ iterationFactor: 1, warnings: [] });
    expect(above.warnings).toEqual([expect.stringContaining('beyond auto accuracy: heavy bodies')]);
  });

  test('a crate does not count as lying on a coin that stands on edge beside it', () => {
    const world = createWorld(AUTO);
    world.addBody({ shape: box(), position: [0, 0.5, 0] });
    const shape = { type: 'cylinder', radius: 0.012, height: 0.002 };
    world.addBody({ shape, position: [0.51, 0.012, 0], rotation: [0.653, 0.271, 0.271, 0.6535] });
    expect(world.plan.warnings).toEqual([]);
  });

  test('looking at the plan changes nothing, and it stays one object while it is the same', () => {
    const plans = new Set();
    const hashes = [true, false].map((looks) => {
      const world = createWorld(AUTO);
      addGround(world);
      world.addBody({
        shape: box(0.02, 0.004, 0.03),
        position: [0, 0.3, 0],
        angularVelocity: [9, 2, 4],
      });
      simulate(world, 4, () => looks && plans.add(world.plan));
      return stateHash(world);
    });
    expect(hashes[0]).toBe(hashes[1]);
    expect(plans.size).toBeLessThan(30);
  });

  test('a change of units or accuracy leaves every body as it was', () => {
    const world = createWorld(AUTO);
    const crate = world.addBody({ shape: box(), position: [0.1, 7.3, 0], velocity: [1.7, 0, 0] });
    simulate(world, 0.1);
    const before = world.stateOf(crate);
    world.addBody({ shape: box(0.005), position: [5, 0, 0] });
    expect(world.stateOf(crate)).toEqual(before);
    world.setAccuracy({ accuracy: 'realtime' });
    expect(world.stateOf(crate)).toEqual(before);
  });

  test('welds hold after one is taken out, and what it held falls', () => {
    const world = createWorld(AUTO);
    const bars = Array.from({ length: 30 }, (_, k) =>
      world.addBody({ shape: box(0.2), position: [0.2 * k, 0, 0] }),
    );
    const welds = bars.map((bar, k) =>
      world.addJoint(bar, bars[k - 1], { type: 'fixed', anchor: [0.2 * k - 0.1, 0, 0] }),
    );
    simulate(world, 0.3);
    world.removeJoint(welds[20]);
    world.removeBody(bars[29]);
    simulate(world, 1);
    expect(world.stateOf(bars[19]).position).toBeNear([3.8, 0, 0], 0.004);
    expect(world.stateOf(bars[28]).position[1]).toBeNear(-4.9, 0.1);
  });
});

onEveryEngine(({ engine, createWorld }) => {
  test('forces, rays and impacts are in SI units through every substep of a small scene', () => {
    const world = createWorld({ ...AUTO, ...WEIGHTLESS, substeps: 8 });
    const marble = world.addBody({ shape: sphere(0.005), impactThreshold: 0.1 });
    world.addBody({ shape: box(0.1), position: [0.1, 0, 0], motion: 'static' });
    expect(world.castRay([0, 1, 0], [0, -2, 0]).point).toBeNear([0, 0.005, 0], 3e-4);

    world.applyForce(marble, [60 * world.massOf(marble), 0, 0]);
    world.step();
    expect(world.stateOf(marble).velocity).toBeNear([1, 0, 0], 1e-3);
    const impacts = [];
    simulate(world, 0.2, () => impacts.push(...world.impacts()));
    expect(impacts[0].strength).toBeNear(1, 0.05);
    expect(impacts[0].point).toBeNear([0.05, 0, 0], 0.003);
  });

  test('far from the origin, slow motion goes on or there is a warning', () => {
    const world = createWorld({ ...AUTO, ...WEIGHTLESS });
    const crate = world.addBody({ shape: box(), position: [30_000, 0, 0], velocity: [0.05, 0, 0] });
    simulate(world, 2);
    if (engine.isDoublePrecision)
      expect(world.stateOf(crate).position[0]).toBeNear(30_000.1, 0.005);
    expect(world.plan.warnings).toEqual(
      engine.isDoublePrecision ? [] : [expect.stringContaining('30 km from the origin is too far')],
    );
  });
});
