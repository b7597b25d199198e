import { expect, test } from 'vitest';
import {
  dot,
  invertPose,
  length,
  multiply,
  normalize,
  rotate,
  rotationAbout,
} from '../../../core/math/vectors';
import { solidOf } from '../../../core/geometry/solid';
import {
  addGround,
  box,
  G,
  hull,
  onEveryEngine,
  simulate,
  sphere,
  WEIGHTLESS,
} from '../../testing/worlds';

onEveryEngine(({ createWorld, limits }) => {
  test('free fall is undamped and follows semi-implicit Euler', () => {
    const world = createWorld();
    const body = world.addBody({ shape: box(), position: [0, 100, 0], velocity: [3, 0, 0] });
    simulate(world, 2);
    const { position, velocity } = world.stateOf(body);
    expect(velocity).toBeNear([3, -2 * G, 0], 1e-3);
    const substep = 1 / 60 / (limits.substeps?.value ?? 1);
    expect(position).toBeNear([6, 100 - (G * 2 * (2 + substep)) / 2, 0], 1e-3);
  });

  test('gravity can be scaled for a body and changed for the world', () => {
    const world = createWorld();
    const body = world.addBody({ shape: sphere(), gravityScale: 0.5 });
    simulate(world, 1);
    world.setGravity([4, 0, 0]);
    simulate(world, 1);
    expect(world.stateOf(body).velocity).toBeNear([2, -G / 2, 0], 1e-3);
  });

  test('damping slows a body as exp(-damping · t)', () => {
    const world = createWorld(WEIGHTLESS);
    const body = world.addBody({
      shape: sphere(),
      velocity: [10, 0, 0],
      angularVelocity: [0, 10, 0],
      linearDamping: 0.5,
      angularDamping: 0.25,
    });
    simulate(world, 2);
    expect(world.stateOf(body).velocity[0]).toBeNear(10 * Math.exp(-1), 0.02);
    expect(world.stateOf(body).angularVelocity[1]).toBeNear(10 * Math.exp(-0.5), 0.02);
  });

  test.each([1, 4])('so does strong damping, in %i substeps', (substeps) => {
    const world = createWorld({ ...WEIGHTLESS, substeps });
    const body = world.addBody({
      shape: sphere(),
      velocity: [10, 0, 0],
      angularVelocity: [0, 10, 0],
      linearDamping: 20,
      angularDamping: 30,
    });
    simulate(world, 0.1);
    expect(world.stateOf(body).velocity[0]).toBeNear(10 * Math.exp(-2), 1e-3);
    expect(world.stateOf(body).angularVelocity[1]).toBeNear(10 * Math.exp(-3), 1e-3);
  });

  test('a tumbling brick keeps the direction of its angular momentum, and gains no energy', () => {
    const world = createWorld(WEIGHTLESS);
    const shape = box(0.2, 0.5, 1);
    const body = world.addBody({ shape, angularVelocity: [3, 5, 4] });
    const measure = () => {
      const state = world.stateOf(body);
      const spin = rotate(state.angularVelocity, invertPose(state).rotation);
      const momentum = multiply(spin, solidOf(shape).unitInertia);
      return { axis: normalize(rotate(momentum, state.rotation)), energy: dot(spin, momentum) };
    };
    const before = measure();
    simulate(world, 3, () => {
      expect(measure().axis).toBeNear(before.axis, 0.12);
      expect(measure().energy).toBeLessThan(1.01 * before.energy);
    });
  });

  test('a slow body and a very fast one both keep their speed', () => {
    const world = createWorld(WEIGHTLESS);
    const slow = world.addBody({ shape: box(), velocity: [0.1, 0, 0] });
    const fast = world.addBody({ shape: box(), position: [0, 5, 0], velocity: [900, 0, 0] });
    simulate(world, 5);
    expect(world.stateOf(slow).position[0]).toBeNear(0.5, 1e-4);
    expect(world.stateOf(fast).velocity[0]).toBeNear(limits.topSpeed?.value ?? 900, 1e-2);
  });

  test('a force acts for one step, an impulse at once', () => {
    const world = createWorld(WEIGHTLESS);
    const body = world.addBody({ shape: box(), density: 100 });
    world.applyForce(body, [100_000, 0, 0]);
    simulate(world, 1);
    expect(world.stateOf(body).velocity).toBeNear([1000 / 60, 0, 0], 1e-3);
    world.applyImpulse(body, [0, 250, 0]);
    expect(world.stateOf(body).velocity[1]).toBeNear(2.5, 1e-5);
  });

  test('a force off the centre also turns the body', () => {
    const world = createWorld(WEIGHTLESS);
    const body = world.addBody({ shape: box(), density: 6, position: [5, 0, 0] });
    world.applyForce(body, [0, 60, 0], [5.5, 0, 0]);
    world.step();
    expect(world.stateOf(body).angularVelocity).toBeNear([0, 0, 0.5], 1e-4);
  });

  const corners = [0, 1].flatMap((x) => [0, 2].flatMap((y) => [0, 3].map((z) => [x + 4, y, z])));
  test.each([
    { shape: box(1, 2, 3), centre: [0, 0, 0], volume: 6, unitInertia: 5 / 12 },
    { shape: sphere(2), centre: [0, 0, 0], volume: (32 * Math.PI) / 3, unitInertia: 1.6 },
    { shape: hull(...corners), centre: [4.5, 1, 1.5], volume: 6, unitInertia: 5 / 12 },
  ])(
    'a $shape.type has the mass and inertia of its density',
    ({ shape, centre, volume, unitInertia }) => {
      const world = createWorld(WEIGHTLESS);
      const body = world.addBody({ shape, density: 50 });
      const mass = 50 * volume;
      expect(world.massOf(body)).toBeNear(mass, 1e-6);
      expect(world.stateOf(body).position).toBeNear([0, 0, 0], 1e-5);

      world.applyImpulse(body, [0, mass, 0], [centre[0] + 0.5, centre[1], centre[2]]);
      const { velocity, angularVelocity } = world.stateOf(body);
      expect(velocity).toBeNear([0, 1, 0], 1e-4);
      expect(angularVelocity).toBeNear([0, 0, 0.5 / unitInertia], 1e-3);
    },
  );

  test('a hull turns about its centre of mass, not its origin', () => {
    const world = createWorld(WEIGHTLESS);
    const body = world.addBody({ shape: hull(...corners), angularVelocity: [0, 0, Math.PI] });
    simulate(world, 1);
    expect(world.stateOf(body).position).toBeNear([9, 2, 0], 1e-2);
  });

  test('a new density changes the mass', () => {
    const world = createWorld(WEIGHTLESS);
    const body = world.addBody({ shape: box() });
    world.setMaterial(body, { density: 6 });
    world.applyImpulse(body, [0, 6, 0], [0.5, 0, 0]);
    expect(world.stateOf(body).velocity).toBeNear([0, 1, 0], 1e-5);
    expect(world.stateOf(body).angularVelocity).toBeNear([0, 0, 3], 1e-4);
  });

  test('locked axes hold through pushes and a slanted hit', () => {
    const world = createWorld();
    addGround(world, { rotation: rotationAbout([1, 0, 1], 0.4) });
    const body = world.addBody({
      shape: box(),
      position: [0, 3, 0],
      velocity: [1, 0, 5],
      angularVelocity: [1, 1, 1],
      locks: ['z', 'turnX', 'turnY'],
    });
    world.applyImpulse(body, [0, 0, 5000], [0.5, 3.5, 0]);
    simulate(world, 3);
    const { position, rotation } = world.stateOf(body);
    expect([position[2], rotation[0], rotation[1]]).toBeNear([0, 0, 0], 1e-5);
    expect(position[1]).toBeLessThan(2);
  });

  test('a kinematic body ignores gravity and blows, and keeps a slow turn', () => {
    const world = createWorld();
    const body = world.addBody({
      shape: box(2, 1, 1),
      motion: 'kinematic',
      velocity: [0.01, 0, 0],
      angularVelocity: [0, 0, 0.05],
    });
    world.addBody({ shape: box(), density: 10_000, position: [0.7, 3, 0] });
    simulate(world, 10);
    const { position, rotation, angularVelocity } = world.stateOf(body);
    expect(position).toBeNear([0.1, 0, 0], 1e-4);
    expect(rotation).toBeNear(rotationAbout([0, 0, 1], 0.5), 1e-4);
    expect(length(angularVelocity)).toBeNear(0.05, 1e-6);
  });

  test('a kinematic body that was idle for 5 s still sweeps a sleeping ball along', () => {
    const world = createWorld(WEIGHTLESS);
    const paddle = world.addBody({ shape: box(5, 1, 1), motion: 'kinematic' });
    const ball = world.addBody({ shape: sphere(), position: [5, 0, 0] });
    simulate(world, 5);
    world.setVelocity(paddle, [20, 0, 0]);
    simulate(world, 0.5);
    expect(world.stateOf(paddle).position[0]).toBeNear(10, 1e-3);
    expect(world.stateOf(ball).position[0]).toBeGreaterThan(12.9);
  });
});
