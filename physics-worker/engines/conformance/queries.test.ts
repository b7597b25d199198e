import { expect, test } from 'vitest';
import { POSE_FLOATS } from '../../../core/physics/records';
import { slotOf } from '../../../core/physics/ids';
import { normalizeQuat } from '../../../core/math/vectors';
import {
  addGround,
  box,
  flatMesh,
  hull,
  onEveryEngine,
  simulate,
  sphere,
  WEIGHTLESS,
} from '../../testing/worlds';

onEveryEngine(({ createWorld }) => {
  function impactsWithin(world, seconds) {
    const contacts = [];
    simulate(world, seconds, () => contacts.push(...world.impacts()));
    return contacts;
  }

  test.each([
    ['plane', { type: 'plane' }],
    ['mesh', flatMesh(10)],
    ['box', box(10, 0.002, 10)],
  ])('a hit on a %s is reported once, with point, normal and strength', (_, shape) => {
    const world = createWorld(WEIGHTLESS);
    const ground = addGround(world, { shape, friction: 0 });
    const def = { position: [2.3, 1.52, 0.4], velocity: [0, -6, 0], restitution: 1 };
    const ball = world.addBody({ shape: sphere(), impactThreshold: 0.1, ...def });
    const contacts = impactsWithin(world, 1);
    expect(contacts).toMatchObject([{ a: ground, b: ball }]);
    expect(contacts[0].point).toBeNear([2.3, 0, 0.4], 0.06);
    expect(contacts[0].normal).toBeNear([0, 1, 0], 0.01);
    expect(contacts[0].strength).toBeNear(6, 0.01);
  });

  test('a hit at tunnelling speed is reported too', () => {
    const world = createWorld(WEIGHTLESS);
    const def = { position: [0.3, 5, 0.4], velocity: [0, -120, 0], restitution: 1 };
    world.addBody({ shape: sphere(0.25), impactThreshold: 0.1, ...def });
    addGround(world, { shape: flatMesh(10) });
    const contacts = impactsWithin(world, 0.2);
    expect(contacts).toHaveLength(1);
    expect([...contacts[0].normal, contacts[0].strength]).toBeNear([0, -1, 0, 120], 0.1);
  });

  test('resting, soft hits and bodies that do not ask report nothing', () => {
    const world = createWorld();
    addGround(world);
    world.addBody({ shape: box(), position: [0, 0.5, 0], impactThreshold: 0.1 });
    world.addBody({ shape: box(), position: [3, 1.5, 0], impactThreshold: 5 });
    world.addBody({ shape: box(), position: [6, 3, 0] });
    expect(impactsWithin(world, 2)).toEqual([]);
  });

  test('with a threshold of 0, a body reports whatever it overlaps, closing or not', () => {
    const world = createWorld(WEIGHTLESS);
    world.addBody({ shape: box(), motion: 'kinematic' });
    world.addBody({
      shape: sphere(),
      position: [0.9, 0, 0],
      velocity: [1, 0, 0],
      impactThreshold: 0,
    });
    world.step();
    expect(world.impacts()).toMatchObject([{ strength: 0 }]);
  });

  test('many contacts in one step come in the order of their bodies', () => {
    const world = createWorld();
    addGround(world);
    const boxes = Array.from({ length: 400 }, (_, i) =>
      world.addBody({
        shape: box(),
        position: [2 * (i % 20), 1, -2 * Math.floor(i / 20)],
        impactThreshold: 2.5,
      }),
    );
    expect(impactsWithin(world, 1).map(({ b }) => b)).toEqual(boxes);
  });

  test('a ray finds the nearest surface of each shape', () => {
    const world = createWorld();
    const wedge = hull([-1, 0, -1], [1, 0, -1], [1, 0, 1], [-1, 0, 1], [1, 2, -1], [1, 2, 1]);
    const ground = addGround(world);
    const targets = [
      [box(2), 4, [0, 1, 0]],
      [sphere(1.5), 4.5, [0, 1, 0]],
      [wedge, 4, [-Math.SQRT1_2, Math.SQRT1_2, 0]],
      [flatMesh(2, { reversed: true }), 3, [0, 1, 0]],
    ];
    targets.forEach(([shape, height, normal], i) => {
      const body = world.addBody({ shape, position: [10 * i, 3, 0], motion: 'static' });
      const hit = world.castRay([10 * i, 10, 0], [0, -20, 0]);
      expect(hit.body).toBe(body);
      expect([...hit.point, hit.distance]).toBeNear([10 * i, height, 0, 10 - height], 0.02);
      expect(hit.normal).toBeNear(normal, 0.02);
    });
    expect(world.castRay([-5, 10, 0], [0, -20, 0]).body).toBe(ground);
    expect(world.castRay([-5, 10, 0], [0, -9, 0])).toBeUndefined();
  });

  test('a ray passes through groups outside its mask, and sees a body that was just moved', () => {
    const world = createWorld();
    const ground = addGround(world);
    const crate = world.addBody({ shape: box(), position: [9, 3, 0], group: 2 });
    world.setState(crate, { position: [0, 3, 0] });
    expect(world.castRay([0, 10, 0], [0, -20, 0]).body).toBe(crate);
    expect(world.castRay([0, 10, 0], [0, -20, 0], 1).body).toBe(ground);
  });

  test('poses written in bulk are the poses that were set', () => {
    const world = createWorld();
    const rotations = [
      [1, 2, 3, 9],
      [9, 1, 2, 1],
      [1, 9, 2, 1],
      [1, 2, 9, 1],
    ].map(normalizeQuat);
    const shapes = [box(), hull([1, 0, 0], [3, 0, 0], [1, 2, 0], [1, 0, 5])];
    const poses = new Float32Array(8 * POSE_FLOATS);
    for (const shape of shapes) {
      for (const rotation of rotations) {
        const at = POSE_FLOATS * slotOf(world.addBody({ shape, position: [1, 2, 3], rotation }));
        world.writePoses(poses);
        const sign = Math.sign(poses[at + 7]);
        expect(poses.slice(at, at + 8)).toBeNear(
          [1, 2, 3, 1, ...rotation.map((x) => sign * x)],
          1e-5,
        );
      }
    }
  });
});
