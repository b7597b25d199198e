import { expect, test } from 'vitest';
import { add, length, rotationAbout } from '../../../core/math/vectors';
import {
  addGround,
  block,
  box,
  compound,
  flatMesh,
  G,
  onEveryEngine,
  simulate,
  sphere,
  WEIGHTLESS,
} from '../../testing/worlds';

const CAPSULE = { type: 'capsule', radius: 0.5, height: 3 };
const CYLINDER = { type: 'cylinder', radius: 0.5, height: 2 };
const ALONG_Z = rotationAbout([1, 0, 0], Math.PI / 2);

/** Three unit cubes in an L, with the origin at its outer corner. */
const ELL = compound(block([0, 0, 0], [2, 1, 1]), block([0, 1, 0], [1, 2, 1]));
/** Two legs under a lintel. Its centre of mass is in the opening. */
const ARCH = compound(
  block([-2, 0, -1], [-1, 3, 1]),
  block([1, 0, -1], [2, 3, 1]),
  block([-2, 3, -1], [2, 3.5, 1]),
);

onEveryEngine(({ createWorld, limits }) => {
  /** The spin that an angular impulse of 1 N·m·s about x, y or z gives a body of 1 kg/m³. */
  function spinFrom(shape, axis) {
    const world = createWorld(WEIGHTLESS);
    const body = world.addBody({ shape, density: 1 });
    const unit = (i, size = 1) => [0, 0, 0].with(i % 3, size);
    world.applyImpulse(body, unit(axis + 2), add(world.centreOfMass(body), unit(axis + 1)));
    world.applyImpulse(body, unit(axis + 2, -1));
    return world.stateOf(body).angularVelocity;
  }

  test.each([
    // Volume and moments, from those of a shaft and of two half spheres.
    [CAPSULE, (2 * Math.PI) / 3, 1.39408, 0.24871],
    [CYLINDER, Math.PI / 2, (Math.PI / 2) * (1 / 16 + 1 / 3), Math.PI / 16],
  ])('a $type has the mass and inertia of the solid', (shape, volume, across, along) => {
    const world = createWorld();
    expect(world.massOf(world.addBody({ shape, density: 1 }))).toBeNear(volume, 1e-9);
    expect(spinFrom(shape, 0)).toBeNear([1 / across, 0, 0], 1e-3);
    expect(spinFrom(shape, 1)).toBeNear([0, 1 / along, 0], 1e-3);
  });

  test('a compound has the mass, centre and inertia of its hulls together', () => {
    const world = createWorld();
    const rotation = rotationAbout([0, 0, 1], Math.PI / 2);
    const body = world.addBody({ shape: ELL, density: 1, position: [10, 0, 0], rotation });
    expect(world.massOf(body)).toBeNear(3, 1e-9);
    expect(world.stateOf(body).position).toBeNear([10, 0, 0], 1e-5);
    expect(world.centreOfMass(body)).toBeNear([10 - 5 / 6, 5 / 6, 0.5], 1e-5);
    // Its tensor has xx = yy = 7/6, xy = 1/3 and zz = 11/6.
    expect(spinFrom(ELL, 0)).toBeNear([14 / 15, -4 / 15, 0], 1e-3);
    expect(spinFrom(ELL, 2)).toBeNear([0, 0, 6 / 11], 1e-3);
  });

  const RESTING = [
    ['a lying capsule', CAPSULE, ALONG_Z, 0.5],
    ['a standing cylinder', CYLINDER, [0, 0, 0, 1], 1],
    ['an arch', ARCH, [0, 0, 0, 1], 0],
    ['a compound of one hull', compound(block([1, 1, 1], [2, 2, 2])), [0, 0, 0, 1], -1],
  ];
  const GROUNDS = {
    plane: {},
    mesh: { shape: flatMesh(20) },
    box: { shape: box(20, 1, 20), position: [0, -0.5, 0] },
  };
  for (const [ground, def] of Object.entries(GROUNDS)) {
    test.each(RESTING)(`%s comes to rest on a ${ground}`, (_, shape, rotation, height) => {
      const world = createWorld();
      addGround(world, def);
      const body = world.addBody({ shape, rotation, position: [0.2, height + 0.05, 0.3] });
      simulate(world, 5);
      expect(world.stateOf(body).position[1]).toBeNear(height, 0.015);
      expect(length(world.stateOf(body).velocity)).toBeLessThan(0.05);
    });
  }

  test('a cylinder rolls down a slope at two thirds of the sliding rate', () => {
    const world = createWorld({ gravity: [G * Math.sin(0.2), -G * Math.cos(0.2), 0] });
    addGround(world);
    const body = world.addBody({ shape: CYLINDER, rotation: ALONG_Z, position: [0, 0.5, 0] });
    simulate(world, 2);
    const speed = (2 / 3) * G * Math.sin(0.2) * 2;
    expect(world.stateOf(body).velocity[0]).toBeNear(
      speed,
      (limits.rolling?.value ?? 0.01) * speed,
    );
  });

  test('a fast compound is stopped by a thin floor, but not by what fits its opening', () => {
    const world = createWorld();
    addGround(world, { shape: flatMesh(20) });
    world.addBody({ shape: box(1, 2.8, 1), motion: 'static', position: [0, 1.4, 0] });
    const arch = world.addBody({ shape: ARCH, position: [0, 20.3, 0], velocity: [0, -150, 0] });
    const heights = [];
    simulate(world, 3, () => heights.push(world.stateOf(arch).position[1]));
    // An engine that lets it tumble off the floor is judged by how low it came as it landed.
    const height = limits.landing ? Math.min(...heights.slice(0, 15)) : heights.at(-1);
    expect(height).toBeNear(0, 0.015);
  });

  test('balls and rays pass through the opening of a compound', () => {
    const world = createWorld(WEIGHTLESS);
    const arch = world.addBody({ shape: ARCH });
    expect(world.castRay([0, 1, 5], [0, 0, -10])).toBeUndefined();
    const hit = world.castRay([1.5, 1, 5], [0, 0, -10]);
    expect([hit.body, hit.distance]).toBeNear([arch, 4], 0.01);
    const ball = world.addBody({ shape: sphere(), position: [0, 1.5, 3], velocity: [0, 0, -6] });
    simulate(world, 1);
    expect(world.stateOf(ball).position).toBeNear([0, 1.5, -3], 1e-3);
  });

  test('a capsule and a cylinder of the same numbers keep their own shapes', () => {
    const world = createWorld(WEIGHTLESS);
    world.addBody({ shape: CAPSULE });
    world.addBody({ shape: { ...CAPSULE, type: 'cylinder' }, position: [5, 0, 0] });
    const topAt = (x) => world.castRay([x, 5, 0], [0, -5, 0]).point[1];
    expect([topAt(0.3), topAt(5.3)]).toBeNear([1.4, 1.5], 0.01);
  });

  test.each([
    [{ ...CAPSULE, height: 1 }, /twice its radius/],
    [{ ...CYLINDER, height: 0 }, /height/],
    [compound(), /needs 1 to 4096 parts/],
    [sphere(10_000), /at most 10¹⁵ kg/],
    [compound(block([0, 0, 0], [1, 0, 1])), /one plane/],
  ])('an impossible shape is refused (%#)', (shape, complaint) => {
    expect(() => createWorld().addBody({ shape })).toThrow(complaint);
  });
});
