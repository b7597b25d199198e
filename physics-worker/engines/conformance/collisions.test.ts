import { expect, test } from 'vitest';
import { dot, length, rotate, rotationAbout } from '../../../core/math/vectors';
import {
  addGround,
  box,
  disc,
  flatMesh,
  G,
  hull,
  onEveryEngine,
  simulate,
  sphere,
  WEIGHTLESS,
} from '../../testing/worlds';

const DEGREE = Math.PI / 180;

onEveryEngine(({ createWorld, limits }) => {
  /** The speed down a 25° slope after two seconds. */
  function slide(slopeFriction, boxFriction) {
    const world = createWorld();
    const rotation = rotationAbout([0, 0, 1], -25 * DEGREE);
    addGround(world, { rotation, friction: slopeFriction });
    const position = rotate([0, 0.25, 0], rotation);
    const body = world.addBody({
      shape: box(1, 0.5, 1),
      position,
      rotation,
      friction: boxFriction,
    });
    simulate(world, 2);
    return dot(world.stateOf(body).velocity, rotate([1, 0, 0], rotation));
  }

  test('a box slides down a slope by the geometric mean of the frictions', () => {
    const acceleration = G * (Math.sin(25 * DEGREE) - 0.2 * Math.cos(25 * DEGREE));
    expect(slide(0.8, 0.05)).toBeNear(2 * acceleration, 0.05);
  });

  test('a box sticks to a slope that is under its angle of friction', () => {
    expect(slide(0.3, 0.9)).toBeNear(0, 0.005);
  });

  test.each([
    [1, 0.8],
    [0.8, 0.5],
    [1, 0],
  ])('a ball bounces to the height of restitution %d × %d', (ground, restitution) => {
    const world = createWorld();
    addGround(world, { restitution: ground });
    const ball = world.addBody({ shape: sphere(), position: [0, 5.5, 0], restitution });
    simulate(world, 1.2);
    let peak = 0;
    simulate(world, 1, () => (peak = Math.max(peak, world.stateOf(ball).position[1] - 0.5)));
    // The bounce comes up to a step late, by when the ball has moved 0.17 m.
    expect(peak).toBeNear(5 * (ground * restitution) ** 2, 0.17);
  });

  test.each([0, 1])('a collision with restitution %d keeps momentum', (restitution) => {
    const world = createWorld(WEIGHTLESS);
    const light = world.addBody({
      shape: sphere(),
      velocity: [4, 0, 0],
      density: 100,
      restitution,
    });
    const heavy = world.addBody({
      shape: sphere(),
      position: [3.03, 0, 0],
      density: 300,
      restitution,
    });
    simulate(world, 1.5);
    const [u, v] = [light, heavy].map((body) => world.stateOf(body).velocity[0]);
    expect(u + 3 * v).toBeNear(4, 4 * limits.roundedMass?.value || 1e-4);
    const parting = restitution === 0 ? limits.parting?.value : undefined;
    expect(v - u).toBeNear(4 * restitution, parting ?? 0.01);
  });

  test('a hit at 2° rebounds from a wall', () => {
    const world = createWorld(WEIGHTLESS);
    world.addBody({ shape: flatMesh(60), motion: 'static', restitution: 1, friction: 0 });
    const velocity = [20 * Math.cos(2 * DEGREE), -20 * Math.sin(2 * DEGREE), 0];
    const balls = Array.from({ length: 8 }, (_, i) => {
      const position = [-10, 0.6 + 0.013 * i, 0.3 + 2 * i];
      return world.addBody({ shape: sphere(), position, velocity, restitution: 1 });
    });
    simulate(world, 1);
    for (const ball of balls)
      expect(world.stateOf(ball).velocity[1]).toBeGreaterThan(-0.9 * velocity[1]);
  });

  test('a fast ball is not turned by a corner that it only passes', () => {
    const world = createWorld(WEIGHTLESS);
    world.addBody({ shape: box(1, 1, 40), motion: 'static', restitution: 1 });
    const balls = Array.from({ length: 10 }, (_, i) =>
      world.addBody({
        shape: sphere(),
        position: [-3 - 0.03 * i, 1.04, 2 * i - 10],
        velocity: [20, 0, 0],
        restitution: 1,
      }),
    );
    simulate(world, 0.3);
    for (const ball of balls) expect(world.stateOf(ball).velocity).toBeNear([20, 0, 0], 0.01);
  });

  test.each([
    ['a thin box', box(20, 0.05, 20)],
    ['a mesh', flatMesh(20)],
  ])('a fast ball rebounds from %s at each of 100 offsets', (_, shape) => {
    const world = createWorld(WEIGHTLESS);
    world.addBody({ shape, motion: 'static', restitution: 1, friction: 0 });
    const ball = world.addBody({ shape: sphere(0.25), restitution: 1 });
    for (let i = 0; i < 100; i++) {
      world.setState(ball, { position: [0.31, 3 + i / 50, 0.43], velocity: [0, -120, 0] });
      simulate(world, 0.1);
      expect(world.stateOf(ball).velocity[1]).toBeNear(120, 1);
    }
  });

  test('a fast ball hits a thin plate that is loose', () => {
    const world = createWorld(WEIGHTLESS);
    const plate = world.addBody({ shape: box(4, 0.05, 4) });
    world.addBody({ shape: sphere(0.25), position: [0, 3, 0], velocity: [0, -120, 0] });
    simulate(world, 0.1);
    expect(world.stateOf(plate).velocity[1]).toBeLessThan(-5);
  });

  test.each([false, true])('every shape comes to rest on a mesh (reversed: %s)', (reversed) => {
    const world = createWorld();
    world.addBody({ shape: flatMesh(20, { reversed }), motion: 'static' });
    const pyramid = hull([-1, -0.5, -1], [1, -0.5, -1], [1, -0.5, 1], [-1, -0.5, 1], [0, 0.5, 0]);
    const bodies = [box(), sphere(), pyramid].map((shape, i) =>
      world.addBody({ shape, position: [4 * i - 4.3, 3, 0.2] }),
    );
    simulate(world, 4);
    for (const body of bodies) expect(world.stateOf(body).position[1]).toBeNear(0.5, 0.02);
  });

  test.each([
    ['a plane', { type: 'plane' }],
    ['a mesh', flatMesh(20)],
  ])('hulls with many corners to a face come to lie flat on %s', (_, shape) => {
    const world = createWorld();
    addGround(world, { shape });
    const discs = [8, 12, 32].map((corners, i) =>
      world.addBody({
        shape: disc(corners, 0.3, 0.1),
        position: [3 * i - 5, 0.5, 0.3],
        rotation: rotationAbout([1, 0, 0.3], 0.45 + 0.1 * i),
      }),
    );
    simulate(world, 4);
    for (const body of discs) expect(world.stateOf(body).position[1]).toBeNear(0.05, 0.012);
  });

  test('fast balls in a row do not hold each other up', () => {
    const world = createWorld(WEIGHTLESS);
    const balls = [0, 0.3, 0.6].map((x) =>
      world.addBody({ shape: sphere(0.1), position: [x, 0, 0], velocity: [40, 0, 0] }),
    );
    simulate(world, 0.5);
    expect(balls.map((ball) => world.stateOf(ball).position[0])).toBeNear([20, 20.3, 20.6], 1e-3);
  });

  test('a fast body is not stopped by one that it is joined to and passes through', () => {
    const world = createWorld(WEIGHTLESS);
    const wall = world.addBody({ shape: box(0.1, 2, 2), density: 1e5, position: [0.5, 0, 0] });
    const ball = world.addBody({ shape: sphere(0.1), velocity: [60, 0, 0] });
    world.addJoint(ball, wall, { type: 'slider', anchor: [0, 0, 0], axis: [1, 0, 0] });
    world.step();
    expect(world.stateOf(ball).position[0]).toBeNear(1, 1e-3);
  });

  test('a cube that lands flat does not turn', () => {
    const world = createWorld();
    addGround(world);
    const cube = world.addBody({ shape: box(), position: [30, 5, -20] });
    simulate(world, 3);
    expect(world.stateOf(cube).position).toBeNear([30, 0.5, -20], limits.landing?.value ?? 0.01);
    expect(world.stateOf(cube).rotation).toBeNear([0, 0, 0, 1], 0.01);
  });

  test('a stack of ten cubes stands for 60 s with sleep off', () => {
    const world = createWorld({ sleep: false });
    addGround(world);
    const stack = Array.from({ length: 10 }, (_, i) =>
      world.addBody({ shape: box(), position: [0, i + 0.5, 0] }),
    );
    simulate(world, 60);
    const { position, velocity } = world.stateOf(stack[9]);
    expect(position).toBeNear([0, 9.5, 0], 0.25);
    expect(length(velocity)).toBeLessThan(0.25);
  });

  test('bodies collide only when each is in the mask of the other', () => {
    const world = createWorld();
    addGround(world, { group: 1, mask: 2 | 16 });
    const drop = (shape, x, group, mask) =>
      world.addBody({ shape, position: [x, 1, 0], group, mask });
    const bodies = [box(), sphere()].flatMap((shape, i) => [
      drop(shape, 10 * i, 16, 1),
      drop(shape, 10 * i + 2, 4, 1),
      drop(shape, 10 * i + 4, 2, 8),
    ]);
    simulate(world, 1);
    const held = bodies.map((body) => world.stateOf(body).position[1] > 0);
    expect(held).toEqual([true, false, false, true, false, false]);
  });
});
