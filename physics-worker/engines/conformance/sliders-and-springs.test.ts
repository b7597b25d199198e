import { expect, test } from 'vitest';
import { length, rotationAbout, subtract } from '../../../core/math/vectors';
import {
  awakeCount,
  box,
  G,
  onEveryEngine,
  simulate,
  sphere,
  WEIGHTLESS,
} from '../../testing/worlds';

const ORIGIN = [0, 0, 0];

onEveryEngine(({ createWorld, limits }) => {
  test('a slider runs down its axis as on a smooth slope, without turning', () => {
    const world = createWorld();
    const rotation = rotationAbout([1, 2, 3], 1);
    const body = world.addBody({ shape: box(), rotation, angularVelocity: [1, 1, 1] });
    world.addJoint(body, undefined, { type: 'slider', anchor: ORIGIN, axis: [4, 3, 0] });
    simulate(world, 2);
    const speed = 2 * G * 0.6;
    expect(world.stateOf(body).velocity).toBeNear([-0.8 * speed, -0.6 * speed, 0], 0.02);
    expect(world.stateOf(body).rotation).toBeNear(rotation, 0.005);
  });

  test.each([
    [-G, -1],
    [G, 2],
  ])('under a gravity of %f a slider stops at its limit of %f m', (gravity, limit) => {
    const world = createWorld({ gravity: [0, gravity, 0] });
    const body = world.addBody({ shape: box() });
    const rail = world.addBody({ shape: box(), motion: 'static', position: [3, 0, 0] });
    world.addJoint(body, rail, {
      type: 'slider',
      anchor: ORIGIN,
      anchorB: [0, 5, 0],
      axis: [0, 1, 0],
      limits: [-1, 2],
    });
    simulate(world, 3);
    expect(world.stateOf(body).position).toBeNear([0, limit, 0], 0.01);
  });

  test.each([
    // 1,000 kg reach the motor's speed at once, or gain 0.5 m/s in each second.
    { force: 1e6, substeps: 1, speed: -2 },
    { force: 500, substeps: 1, speed: -0.5 },
    { force: 500, substeps: 4, speed: -0.5 },
  ])(
    "a slider's motor of $force N drives it at $speed m/s after 1 s of $substeps substeps",
    ({ force, substeps, speed }) => {
      const world = createWorld({ substeps });
      const body = world.addBody({ shape: box() });
      const motor = { motorSpeed: -2, motorTorque: force };
      world.addJoint(body, undefined, {
        type: 'slider',
        anchor: ORIGIN,
        axis: [1, 0, 0],
        ...motor,
      });
      simulate(world, 1);
      expect(world.stateOf(body).velocity).toBeNear([speed, 0, 0], 0.01);
    },
  );

  test("a slider's motor lifts a load to its limit and holds it there", () => {
    const world = createWorld();
    const body = world.addBody({ shape: box() });
    world.addJoint(body, undefined, {
      type: 'slider',
      anchor: ORIGIN,
      axis: [0, 1, 0],
      limits: [0, 1.5],
      motorSpeed: 1,
      motorTorque: 20_000,
    });
    simulate(world, 1);
    expect(world.stateOf(body).position).toBeNear([0, 0.95, 0], 0.03);
    simulate(world, 2);
    expect(world.stateOf(body).position).toBeNear([0, 1.5, 0], 0.01);
  });

  /** 1,000 kg at the origin, on a spring from 3 m above. */
  function hang(world, spring, def = {}) {
    const body = world.addBody({ shape: box(), ...def });
    world.addJoint(body, undefined, {
      type: 'spring',
      anchor: ORIGIN,
      anchorB: [0, 3, 0],
      ...spring,
    });
    return body;
  }

  test('two bodies on a spring swing with the period of their reduced mass', () => {
    const world = createWorld({ ...WEIGHTLESS, sleep: false });
    const a = world.addBody({ shape: box() });
    const b = world.addBody({ shape: box(), density: 3000, position: [5, 0, 0] });
    world.addJoint(a, b, {
      type: 'spring',
      anchor: ORIGIN,
      anchorB: [5, 0, 0],
      stiffness: 3000,
      length: 4,
    });
    const stretches = [];
    simulate(world, 8, () =>
      stretches.push(world.stateOf(b).position[0] - world.stateOf(a).position[0] - 4),
    );
    const falls = stretches.flatMap((x, i) => (x < 0 && stretches[i - 1] >= 0 ? [i / 60] : []));
    expect((falls[2] - falls[0]) / 2).toBeNear(2 * Math.PI * Math.sqrt(750 / 3000), 0.02);
    // Implicit Euler loses amplitude as exp(-ω² · timestep · t / 2).
    const substep = 1 / 60 / (limits.substeps?.value ?? 1);
    expect(-Math.min(...stretches)).toBeNear(Math.exp(-Math.PI * substep), 0.01);
    expect(world.stateOf(a).velocity[0] + 3 * world.stateOf(b).velocity[0]).toBeNear(0, 1e-3);
  });

  test("a critically damped spring sinks by Hooke's law without overshoot, and sleeps", () => {
    const world = createWorld();
    const body = hang(world, { stiffness: 25_000, damping: 10_000 });
    const sag = (1000 * G) / 25_000;
    simulate(world, 6, () => expect(world.stateOf(body).position[1]).toBeGreaterThan(-sag - 1e-3));
    expect(world.stateOf(body).position[1]).toBeNear(-sag, 0.005);
    expect(awakeCount(world)).toBe(0);
  });

  test.each([0, 2000])('with no stiffness, a damping of %i N·s/m is all that acts', (damping) => {
    const world = createWorld(WEIGHTLESS);
    const body = hang(world, { stiffness: 0, damping }, { velocity: [0, -2, 0] });
    simulate(world, 1);
    expect(world.stateOf(body).velocity[1]).toBeNear(-2 * Math.exp(-damping / 1000), 0.015);
  });

  test('a swinging chain of the stiffest springs keeps its length and gains no energy', () => {
    const world = createWorld();
    const links = [1, 2, 3, 4].map((i) => world.addBody({ shape: box(0.5), position: [i, 0, 0] }));
    links.forEach((link, i) =>
      world.addJoint(link, links[i - 1], {
        type: 'spring',
        anchor: [i + 0.8, 0, 0],
        anchorB: [i + 0.2, 0, 0],
        stiffness: 1e12,
      }),
    );
    const released = G * (1 + 2 + 3 + 4); // For links of 1 kg, by hanging straight down.
    simulate(world, 10, () => {
      const states = links.map((link) => world.stateOf(link));
      const energy = states.reduce(
        (sum, s) => sum + G * s.position[1] + length(s.velocity) ** 2 / 2,
        0,
      );
      // Fixed steps make a swing's energy waver.
      expect(energy).toBeLessThan((limits.springEnergy?.value ?? 0.02) * released);
      expect(length(states[3].position)).toBeLessThan(4.2);
    });
  });

  test('a moving hook wakes what sleeps on its spring', () => {
    const world = createWorld(WEIGHTLESS);
    const hook = world.addBody({ shape: box(), motion: 'kinematic', position: [0, 3, 0] });
    const body = world.addBody({ shape: box() });
    world.addJoint(body, hook, {
      type: 'spring',
      anchor: ORIGIN,
      anchorB: [0, 3, 0],
      damping: 6000,
    });
    simulate(world, 4);
    expect(awakeCount(world)).toBe(0);
    world.setVelocity(hook, [0, 1, 0]);
    simulate(world, 4);
    expect(world.stateOf(body).position[1]).toBeNear(4, 0.05);
  });

  test.each(['ball', 'hinge', 'fixed', 'slider'])(
    'a %s joint draws its two anchors together',
    (type) => {
      const world = createWorld(WEIGHTLESS);
      const body = world.addBody({ shape: box(), linearDamping: 5 });
      world.addJoint(body, undefined, { type, anchor: ORIGIN, anchorB: [0.3, 0, 0] });
      simulate(world, 2);
      expect(world.stateOf(body).position).toBeNear([0.3, 0, 0], 0.01);
    },
  );

  test.each([
    ['spring', false, 0.5],
    ['spring', true, 1],
    ['slider', true, 1],
  ])('on a %s with collide %s, two balls end %f m apart', (type, collide, apart) => {
    const world = createWorld(WEIGHTLESS);
    const a = world.addBody({ shape: sphere(), velocity: [1, 0, 0] });
    const b = world.addBody({ shape: sphere(), position: [2, 0, 0], velocity: [-1, 0, 0] });
    const joint = world.addJoint(a, b, {
      type,
      anchor: ORIGIN,
      anchorB: [2, 0, 0],
      axis: [1, 0, 0],
      length: 0.5,
      damping: 4000,
      collide,
    });
    simulate(world, 3);
    expect(length(subtract(world.stateOf(a).position, world.stateOf(b).position))).toBeNear(
      apart,
      0.04,
    );
    world.removeJoint(joint);
  });
});
