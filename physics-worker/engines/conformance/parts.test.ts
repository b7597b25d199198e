import { expect, test } from 'vitest';
import { rotationAbout } from '../../../core/math/vectors';
import {
  addGround,
  addSpeck,
  box,
  G,
  hull,
  ofParts,
  onEnginesWith,
  onEveryEngine,
  part,
  simulate,
  sphere,
} from '../../testing/worlds';

const ON_SIDE = rotationAbout([0, 0, 1], Math.PI / 2);
const heightAt = (world, x, z) => world.castRay([x, 10, z], [0, -20, 0])?.point[1];

onEveryEngine(({ createWorld }) => {
  test.each([{}, { accuracy: 'auto' }])(
    'a compound stands on its parts where they are, at %o',
    (worldDef) => {
      const world = createWorld(worldDef);
      addGround(world);
      const shape = ofParts(
        part(box(3, 0.2, 3)),
        part(sphere(0.3), [1, -0.7, 1]),
        part({ type: 'capsule', radius: 0.2, height: 1 }, [-1, -0.5, 1]),
        part({ type: 'cylinder', radius: 0.4, height: 2 }, [0, -0.6, -1], ON_SIDE),
      );
      const table = world.addBody({ shape, position: [0, 1.1, 0] });
      if (worldDef.accuracy) addSpeck(world);
      world.watchContactPoints(true);
      simulate(world, 0.5);
      expect(world.stateOf(table).position[1]).toBeCloseTo(1, 1);
      expect(world.stateOf(table).rotation[3]).toBeGreaterThan(0.9999);
      const heights = world.contactPoints().filter((_, at) => at % 6 === 1);
      expect(heights.length).toBeGreaterThan(2);
      expect(Math.max(...heights.map(Math.abs))).toBeLessThan(0.03);
    },
  );

  test('tapered shapes have their two radii', () => {
    const world = createWorld();
    const sizes = { radiusTop: 0.25, radiusBottom: 1, shaft: 2 };
    world.addBody({ shape: { type: 'taperedCylinder', ...sizes }, motion: 'static' });
    world.addBody({
      shape: { type: 'taperedCapsule', ...sizes },
      motion: 'kinematic',
      position: [5, 0, 0],
    });
    expect(heightAt(world, 0.1, 0)).toBeCloseTo(1, 1);
    expect(heightAt(world, 0.625, 0)).toBeCloseTo(0, 1);
    expect(heightAt(world, 5.001, 0)).toBeCloseTo(1.25, 1);
    expect(world.castRay([5.001, -9, 0], [0, 9, 0]).point[1]).toBeCloseTo(-2, 1);
  });

  test('a cone slides to a stop on its base', () => {
    const world = createWorld();
    addGround(world, { friction: 0.2 });
    const shape = { type: 'taperedCylinder', radiusTop: 0, radiusBottom: 0.5, shaft: 0.5 };
    const cone = world.addBody({
      shape,
      position: [0, 0.25, 0],
      velocity: [2, 0, 0],
      friction: 0.2,
    });
    simulate(world, 1.5);
    expect(world.stateOf(cone).position.slice(0, 2)).toEqual([
      expect.closeTo(2 ** 2 / (2 * 0.2 * G), 1),
      expect.closeTo(0.25, 1),
    ]);
  });

  test.each([2, 5, 8])(
    'a height field of %d samples a side has the triangles of its grid',
    (across) => {
      const world = createWorld();
      const heights = new Float32Array(across ** 2);
      heights[1] = 1;
      const half = (across - 1) / 2;
      world.addBody({
        shape: { type: 'heightField', size: across - 1, heights },
        motion: 'static',
      });
      // The cell's diagonal runs through its raised corner.
      expect(heightAt(world, 0.4 - half, 0.5 - half)).toBeCloseTo(0.4, 2);
      expect(heightAt(world, 0.1 - half, 0.8 - half)).toBeCloseTo(0.1, 2);
      expect(heightAt(world, half + 0.1, 0)).toBeUndefined();
    },
  );

  test('bodies rest on a height field', () => {
    const world = createWorld();
    const heights = new Float32Array(81).fill(2);
    world.addBody({ shape: { type: 'heightField', size: 8, heights }, motion: 'static' });
    const bodies = [box(), sphere()].map((shape, i) =>
      world.addBody({ shape, position: [2 * i, 3, 0.3] }),
    );
    simulate(world, 1.5);
    for (const body of bodies) expect(world.stateOf(body).position[1]).toBeCloseTo(2.5, 1);
  });

  test('a finite plane ends, and a double-sided one holds from below', () => {
    const world = createWorld();
    addGround(world, { shape: { type: 'plane', size: [2, 8] } });
    addGround(world, { shape: { type: 'plane', doubleSided: true }, position: [0, 4, 0] });
    const balls = [
      [0, 1, 3],
      [3, 1, 0],
    ].map((position) => world.addBody({ shape: sphere(), position }));
    balls.push(world.addBody({ shape: sphere(), position: [9, 3, 0], gravityScale: -1 }));
    simulate(world, 1);
    const [on, off, under] = balls.map((ball) => world.stateOf(ball).position[1]);
    expect([on, under]).toEqual([expect.closeTo(0.5, 1), expect.closeTo(3.5, 1)]);
    expect(off).toBeLessThan(-3);
  });

  test('a mesh on a dynamic body is its hull, with a notice', () => {
    const world = createWorld();
    addGround(world);
    const { points } = hull([0, 0, 0], [1, 0, 0], [0, 1, 0], [0, 0, 1]);
    const shape = { type: 'mesh', positions: points, indices: Uint32Array.of(0, 1, 2, 0, 2, 3) };
    const body = world.addBody({ shape, position: [0, 0.2, 0] });
    simulate(world, 1);
    expect(world.massOf(body)).toBeCloseTo(1000 / 6);
    expect(world.stateOf(body).position[1]).toBeCloseTo(0, 1);
    expect(world.plan.warnings).toContainEqual(expect.stringContaining('convex hull'));
  });

  test('an empty body meets nothing, and can hang from a joint', () => {
    const world = createWorld();
    addGround(world);
    const [free, held] = [0, 2].map((x) =>
      world.addBody({ shape: { type: 'empty' }, position: [x, 1, 0] }),
    );
    world.addJoint(held, undefined, { type: 'ball', anchor: [2, 1, 0] });
    simulate(world, 1);
    expect(world.stateOf(free).position[1]).toBeLessThan(-3);
    expect(world.stateOf(held).position[1]).toBeCloseTo(1, 2);
    expect(heightAt(world, 2, 0)).toBeCloseTo(0);
  });
});

onEnginesWith('meshParts', ({ createWorld }) => {
  test('a kinematic tray with a sheet for its floor lifts a ball', () => {
    const world = createWorld();
    const shape = ofParts(part({ type: 'plane', size: [2, 2] }, [0, 1, 0]), part(box(), [3, 0, 0]));
    world.addBody({ shape, motion: 'kinematic', velocity: [0, 1, 0] });
    const ball = world.addBody({ shape: sphere(), position: [0.2, 1.5, 0] });
    simulate(world, 1);
    expect(world.stateOf(ball).position[1]).toBeCloseTo(2.5, 1);
  });
});

onEnginesWith('oneSidedSheets', ({ createWorld }) => {
  test('a ball passes up through a one-sided plane, and lands on it', () => {
    const world = createWorld();
    addGround(world, { shape: { type: 'plane', size: [4, 4] } });
    const ball = world.addBody({ shape: sphere(), position: [0, -1, 0], velocity: [0, 7, 0] });
    simulate(world, 2);
    expect(world.stateOf(ball).position[1]).toBeCloseTo(0.5, 1);
  });
});
