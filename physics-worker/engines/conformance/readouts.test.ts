import { expect, test } from 'vitest';
import { MAX_CONTACT_POINTS, CONTACT_POINT_FLOATS } from '../../world/backend';
import { STATE_FLOATS } from '../../../core/physics/records';
import { rotationAbout } from '../../../core/math/vectors';
import { ENGINE_IDS } from '../../../core/contracts/engines/engines';
import { stateHash } from '../../simulation/state-hash';
import {
  addGround,
  awakeCount,
  box,
  flatMesh,
  hull,
  onEveryEngine,
  realEngine,
  simulate,
  sphere,
} from '../../testing/worlds';

function contactPointsOf(world) {
  const floats = [...world.contactPoints()];
  return Array.from({ length: floats.length / CONTACT_POINT_FLOATS }, (_, i) => ({
    point: floats.slice(i * CONTACT_POINT_FLOATS, i * CONTACT_POINT_FLOATS + 3),
    normal: floats.slice(i * CONTACT_POINT_FLOATS + 3, (i + 1) * CONTACT_POINT_FLOATS),
  }));
}

function addHeap(world, ground) {
  addGround(world, { shape: ground });
  for (let i = 0; i < 120; i++) {
    const position = [
      (i % 5) * 1.1 - 2,
      0.6 + Math.floor(i / 25) * 1.2,
      (Math.floor(i / 5) % 5) * 1.1 - 2,
    ];
    world.addBody({ shape: box(), position, rotation: rotationAbout([1, 2, 3], i / 600) });
  }
}

onEveryEngine(({ id, engine, createWorld }) => {
  test("bulk states are each body's state, with zeros for an empty slot", () => {
    const world = createWorld();
    const corner = hull([0, 0, 0], [2, 0, 0], [0, 1, 0], [0, 0, 3]);
    const [first, gone, last] = [box(), sphere(), corner].map((shape, i) =>
      world.addBody({
        shape,
        position: [9 * i, 1, 2],
        velocity: [i, 4, 5],
        angularVelocity: [1, 2, i],
      }),
    );
    world.removeBody(gone);
    simulate(world, 0.5);
    const out = new Float32Array(3 * STATE_FLOATS + 1).fill(7);
    world.writeStates(out);
    const fields = (body) => {
      const { position, rotation, velocity, angularVelocity } = world.stateOf(body);
      return [...position, ...rotation, ...velocity, ...angularVelocity];
    };
    expect(out).toEqual(
      Float32Array.of(...fields(first), ...Array(STATE_FLOATS).fill(0), ...fields(last), 7),
    );
    expect(() => world.writeStates(out.subarray(2))).toThrow(/no room/);
  });

  test('touches are the corners that a cube rests on, awake or asleep, and only while watched', () => {
    const world = createWorld();
    const cube = world.addBody({ shape: box(), position: [0, 0.5, 0] });
    addGround(world);
    const expectCorners = (x) => {
      const contactPoints = contactPointsOf(world);
      expect(contactPoints).toHaveLength(4);
      for (const { point, normal } of contactPoints) {
        expect([point[0] - x, point[1], point[2]].map(Math.abs)).toBeNear([0.5, 0, 0.5], 0.02);
        expect(normal).toBeNear([0, 1, 0], 0.01);
      }
    };
    world.watchContactPoints(true);
    simulate(world, 4, () => expectCorners(0));
    expect(awakeCount(world)).toBe(0);

    world.watchContactPoints(false);
    expect(world.contactPoints()).toHaveLength(0);
    world.watchContactPoints(true);
    expectCorners(0);

    world.setState(cube, { position: [5, 0.5, 0] });
    simulate(world, 4);
    expectCorners(5);
    world.setState(cube, { position: [5, 3, 0] });
    world.step();
    expect(world.contactPoints()).toHaveLength(0);
  });

  test('two sleepers touch once, with the normal towards the higher slot', () => {
    const world = createWorld();
    addGround(world);
    world.addBody({ shape: sphere(), position: [0, 1.5, 0] });
    world.addBody({ shape: box(), position: [0, 0.5, 0] });
    world.watchContactPoints(true);
    simulate(world, 5);
    expect(awakeCount(world)).toBe(0);
    const upper = contactPointsOf(world).filter(({ point }) => point[1] > 0.5);
    expect(upper.flatMap(({ normal }) => normal)).toBeNear([0, -1, 0], 0.01);
  });

  test('touches stop at their cap', () => {
    const world = createWorld({ capacity: 5200 });
    addGround(world);
    for (let i = 0; i < 5100; i++) {
      world.addBody({ shape: box(), position: [2 * (i % 70), 0.499, 2 * Math.floor(i / 70)] });
    }
    world.watchContactPoints(true);
    world.step();
    expect(world.contactPoints()).toHaveLength(MAX_CONTACT_POINTS * CONTACT_POINT_FLOATS);
  });

  test('neither watching touches nor using a mesh again changes a bit', () => {
    const ground = flatMesh(20);
    const hashes = [false, true].map((watching) => {
      const world = createWorld();
      addHeap(world, ground);
      world.watchContactPoints(watching);
      simulate(world, 3, () => world.contactPoints());
      expect(world.contactPoints().length > 0).toBe(watching);
      const hash = stateHash(world);
      world.dispose();
      return hash;
    });
    expect(hashes[1]).toBe(hashes[0]);
  });

  test('a world knows its engine and defs, and goes on watching after a move', async () => {
    const world = createWorld();
    addGround(world);
    const cube = world.addBody({ shape: box(), position: [0, 0.5, 0] });
    world.setMaterial(cube, { density: 5 });
    world.watchContactPoints(true);
    expect(world.engine).toBe(engine);
    const other = await realEngine(ENGINE_IDS.find((each) => each !== id));
    world.moveTo(other);
    simulate(world, 0.1);
    expect(world.engine).toBe(other);
    expect(world.defOf(cube)).toMatchObject({ shape: box(), density: 5 });
    expect(contactPointsOf(world)).toHaveLength(4);
  });
});
