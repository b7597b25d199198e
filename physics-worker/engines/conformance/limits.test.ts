// A trial for each subject of engine-limits.ts. An engine declares a limit if, and only if, the trial
// shows it. So none is declared without proof, and no engine is blamed alone for what others share.
import { expect, test } from 'vitest';
import { MAX_FRICTION } from '../../../core/physics/defs';
import { CapacityError } from '../../../core/physics/errors';
import {
  dot,
  invertPose,
  length,
  multiply,
  rotate,
  rotationAbout,
  subtract,
} from '../../../core/math/vectors';
import { solidOf } from '../../../core/geometry/solid';
import { LIMIT_SUBJECTS } from '../../../core/contracts/engines/engine-limits';
import { median } from '../../../core/math/statistics';
import {
  addGround,
  block,
  box,
  compound,
  disc,
  flatMesh,
  G,
  onEveryEngine,
  simulate,
  sphere,
  WEIGHTLESS,
} from '../../testing/worlds';

const ORIGIN = [0, 0, 0];
const times = (count, make) => Array.from({ length: count }, (_, i) => make(i));
const askew = (i) => rotationAbout([Math.sin(i), Math.cos(3 * i), 0.5], i + 1);

/** The most that `read` gives after any step of so many seconds. */
function peak(world, seconds, read) {
  let most = -Infinity;
  simulate(world, seconds, () => (most = Math.max(most, read())));
  return most;
}

/** Whether `has` is ever true after a step of so many seconds. It stops as soon as it is. */
function happens(world, seconds, has) {
  for (let step = 0; step < seconds / world.def.timestep; step++) {
    world.step();
    if (has()) return true;
  }
  return false;
}

function isRefused(act) {
  try {
    act();
    return false;
  } catch (error) {
    if (error instanceof CapacityError) return true;
    throw error;
  }
}

/** How far spinning boxes travel when they are dropped on a mesh: the median, in m. */
function tumbleOf(world, material) {
  addGround(world, { shape: flatMesh(100), ...material });
  const starts = times(21, (i) => [12 * (i % 7) - 40, 10, 12 * Math.floor(i / 7) - 12]);
  const travels = starts.map((position, i) => {
    const body = world.addBody({
      shape: box(),
      ...material,
      position,
      rotation: askew(i),
      velocity: [0, -5, 0],
      angularVelocity: [Math.cos(i), 2 * Math.sin(2 * i), 2 * Math.cos(5 * i)],
    });
    return () => length(multiply(subtract(world.stateOf(body).position, position), [1, 0, 1]));
  });
  simulate(world, 5);
  return median(travels.map((travel) => travel()));
}

/**
 * `run` gives a figure, which shows the limit if it is `above` or `below` the bound, or else whether
 * it shows. A limit's `value` is that figure, rounded up to at most twice as much.
 */
const TRIALS = {
  overlap: {
    above: 5e-4,
    run(world) {
      addGround(world);
      const bodies = [box(), disc(4, 0.7, 1)].map((shape, i) =>
        world.addBody({ shape, position: [3 * i, 0.47, 0] }),
      );
      simulate(world, 2);
      return Math.max(...bodies.map((body) => Math.abs(world.stateOf(body).position[1] - 0.5)));
    },
  },
  softGround: {
    def: { accuracy: 'auto' },
    above: 2.5e-4,
    run(world) {
      addGround(world);
      const [lowest] = times(10, (i) =>
        world.addBody({ shape: box(0.1, 0.01, 0.1), position: [0, 0.005 + 0.01 * i, 0] }),
      );
      simulate(world, 0.5);
      return 0.005 - world.stateOf(lowest).position[1];
    },
  },
  parting: {
    def: WEIGHTLESS,
    above: 0.01,
    run(world) {
      world.addBody({ shape: sphere(), motion: 'static' });
      const ball = world.addBody({ shape: sphere(), position: [0.8, 0, 0] });
      simulate(world, 1);
      return world.stateOf(ball).velocity[0];
    },
  },
  heavyLoad: {
    run(world) {
      addGround(world);
      times(30, (i) =>
        world.addBody({ shape: box(), position: [5 + 0.99 * i, 0.5, 0], canSleep: false }),
      );
      world.addBody({ shape: box(), position: [0, 0.5, 0], density: 10 });
      const heavy = world.addBody({ shape: box(), position: [0.05, 1.5, 0], density: 10_000 });
      return happens(world, 4, () => world.stateOf(heavy).position[1] < 1);
    },
  },
  roundedMass: {
    def: WEIGHTLESS,
    above: 1e-4,
    run(world) {
      const light = world.addBody({ shape: sphere(), velocity: [4, 0, 0], density: 100 });
      const heavy = world.addBody({ shape: sphere(), position: [1.2, 0, 0], density: 300 });
      simulate(world, 0.2);
      const [u, v] = [light, heavy].map((body) => world.stateOf(body).velocity[0]);
      return Math.abs((u + 3 * v) / 4 - 1);
    },
  },
  pinnedTouch: {
    run(world) {
      addGround(world);
      world.addBody({ shape: sphere(), position: [0, 0.4999, 0], mass: 0, impactThreshold: 0 });
      world.step();
      return world.impacts().length === 0;
    },
  },
  substeps: {
    above: 1.5,
    run(world) {
      const body = world.addBody({ shape: box() });
      world.step();
      // In n substeps a body falls G · timestep² · (1 + 1/n) / 2.
      const fall = -world.stateOf(body).position[1] / (G * world.def.timestep ** 2);
      return Math.round(1 / (2 * fall - 1));
    },
  },
  topSpeed: {
    def: WEIGHTLESS,
    below: 4999,
    run(world) {
      const body = world.addBody({ shape: box(), velocity: [5000, 0, 0] });
      world.step();
      return Math.round(world.stateOf(body).velocity[0]);
    },
  },
  topSpin: {
    def: WEIGHTLESS,
    below: 5000,
    run(world) {
      const ball = world.addBody({ shape: sphere() });
      const isFollowed = (spin) => {
        world.setState(ball, { angularVelocity: [0, spin, 0] });
        world.step();
        const [, y, , w] = rotationAbout([0, 1, 0], spin * world.def.timestep);
        const { rotation } = world.stateOf(ball);
        return Math.abs(rotation[1] * w - rotation[3] * y) < 0.005;
      };
      let spin = 10;
      while (spin < 5000 && isFollowed(1.1 * spin)) spin *= 1.1;
      return spin;
    },
  },
  wobble: {
    def: WEIGHTLESS,
    above: 0.05,
    run(world) {
      const shape = box(0.2, 0.5, 1);
      const body = world.addBody({ shape, angularVelocity: [3, 5, 4] });
      const energy = () => {
        const state = world.stateOf(body);
        const spin = rotate(state.angularVelocity, invertPose(state).rotation);
        return dot(spin, multiply(spin, solidOf(shape).unitInertia));
      };
      const before = energy();
      simulate(world, 10);
      return Math.abs(energy() / before - 1);
    },
  },
  elastic: {
    above: 0.05,
    run(world) {
      addGround(world);
      const ball = world.addBody({ shape: sphere(0.25), position: [0, 2.25, 0], restitution: 1 });
      simulate(world, 28);
      return Math.abs(peak(world, 2, () => world.stateOf(ball).position[1]) - 2.25) / 2;
    },
  },
  seamHop: {
    above: 0.002,
    run(world) {
      world.addBody({ shape: flatMesh(60), motion: 'static' });
      const ball = world.addBody({
        shape: sphere(),
        position: [-25, 0.5, -8.3],
        velocity: [10, 0, 3],
      });
      return peak(world, 4, () => world.stateOf(ball).position[1] - 0.5);
    },
  },
  thinOnMesh: {
    run(world) {
      addGround(world, { shape: flatMesh(14) });
      const cards = times(400, (i) =>
        world.addBody({
          shape: box(0.063, 0.002, 0.088),
          position: [0.5 * (i % 20) - 5, 0.3, 0.5 * Math.floor(i / 20) - 5],
          rotation: askew(i),
          velocity: [0, 0, 1],
        }),
      );
      return happens(world, 1.5, () =>
        cards.some((card) => world.stateOf(card).position[1] < -0.1),
      );
    },
  },
  rolling: {
    def: { gravity: [G * Math.sin(0.2), -G * Math.cos(0.2), 0] },
    above: 0.01,
    run(world) {
      addGround(world);
      const body = world.addBody({
        shape: { type: 'cylinder', radius: 0.5, height: 3 },
        rotation: rotationAbout([1, 0, 0], Math.PI / 2),
        position: [0, 0.5, 0],
      });
      simulate(world, 2);
      return Math.abs(world.stateOf(body).velocity[0] / ((4 / 3) * G * Math.sin(0.2)) - 1);
    },
  },
  needles: {
    run: (world) =>
      isRefused(() => world.addBody({ shape: compound(block(ORIGIN, [20_000, 2, 1])) })),
  },
  landing: {
    above: 0.01,
    run(world) {
      addGround(world);
      const cube = world.addBody({ shape: box(), position: [30, 5, -20] });
      simulate(world, 3);
      const [x, , z] = world.stateOf(cube).position;
      return Math.hypot(x - 30, z + 20);
    },
  },
  tumbling: { above: 2, run: (world) => tumbleOf(world, { friction: MAX_FRICTION }) },
  cornerBounce: { below: 5.5, run: (world) => tumbleOf(world, { friction: 1, restitution: 0.85 }) },
  combineOrder: {
    run(world) {
      addGround(world, { friction: 0, frictionCombine: 'minimum' });
      const def = { shape: box(1, 0.1, 1), position: [0, 0.05, 0], velocity: [1, 0, 0] };
      const tile = world.addBody({ ...def, frictionCombine: 'maximum' });
      simulate(world, 0.2);
      return world.stateOf(tile).velocity[0] < 0.9;
    },
  },
  filters: {
    run: (world) =>
      isRefused(() =>
        times(32, (i) =>
          world.addBody({ shape: box(), filter: { systems: [`${i}`], notCollideWith: [`${i}`] } }),
        ),
      ),
  },
  alwaysSwept: {
    def: WEIGHTLESS,
    run(world) {
      world.addBody({ shape: box(20, 0.05, 20), motion: 'static' });
      const def = { shape: sphere(0.25), position: [0, 3, 0], velocity: [0, -120, 0] };
      const ball = world.addBody({ ...def, continuous: false });
      simulate(world, 0.1);
      return world.stateOf(ball).position[1] > -8;
    },
  },
  fastPairs: {
    def: WEIGHTLESS,
    run(world) {
      const pairs = times(20, (i) =>
        [-1, 1].map((side) =>
          world.addBody({
            shape: sphere(0.1),
            position: [side * (5 + 0.05 * i), 2 * i, 0],
            velocity: [-60 * side, 0, 0],
          }),
        ),
      );
      simulate(world, 0.3);
      return pairs.some(([left]) => world.stateOf(left).velocity[0] > 50);
    },
  },
  fastKinematic: {
    def: WEIGHTLESS,
    run(world) {
      world.addBody({ shape: box(0.05, 1, 1), motion: 'kinematic', velocity: [30, 0, 0] });
      const ball = world.addBody({ shape: sphere(0.04), position: [1.25, 0, 0] });
      simulate(world, 0.2);
      return world.stateOf(ball).velocity[0] < 1;
    },
  },
  fastCompound: {
    def: WEIGHTLESS,
    run(world) {
      world.addBody({ shape: box(0.5, 0.05, 0.5), motion: 'static', position: [2.3, 0, 0] });
      const shape = compound(
        block([-0.5, -0.2, -0.5], [0.5, 0.2, 0.5]),
        block([0.5, -0.1, -0.1], [2.5, 0.1, 0.1]),
      );
      const hammer = world.addBody({ shape, position: [0, 3, 0], velocity: [0, -120, 0] });
      simulate(world, 0.1);
      return world.stateOf(hammer).velocity[1] < -119;
    },
  },
  ballJoint: {
    def: { sleep: false },
    above: 0.05,
    run(world) {
      const position = [3 * Math.sin(0.5), -3 * Math.cos(0.5), 0];
      const bob = world.addBody({ shape: sphere(0.05), position });
      world.addJoint(bob, undefined, { type: 'ball', anchor: ORIGIN });
      simulate(world, 6);
      return 1 - peak(world, 4, () => world.stateOf(bob).position[0]) / position[0];
    },
  },
  softSprings: {
    def: WEIGHTLESS,
    // By Hooke's law it stretches 0.1 mm.
    above: 1e-3,
    run(world) {
      const body = world.addBody({ shape: box() });
      const spring = { type: 'spring', anchor: ORIGIN, anchorB: [0, 3, 0], stiffness: 1e9 };
      world.addJoint(body, undefined, spring);
      simulate(world, 1, () => world.applyForce(body, [0, -1e5, 0]));
      return -world.stateOf(body).position[1];
    },
  },
  springEnergy: {
    above: 0.02,
    run(world) {
      const links = [1, 2, 3, 4].map((x) =>
        world.addBody({ shape: box(0.5), position: [x, 0, 0] }),
      );
      links.forEach((link, i) =>
        world.addJoint(link, links[i - 1], {
          type: 'spring',
          anchor: [i + 0.8, 0, 0],
          anchorB: [i + 0.2, 0, 0],
          stiffness: 1e12,
        }),
      );
      const energy = () =>
        links
          .map((link) => world.stateOf(link))
          .reduce((sum, s) => sum + G * s.position[1] + length(s.velocity) ** 2 / 2, 0);
      return peak(world, 10, energy) / (G * (1 + 2 + 3 + 4));
    },
  },
  crowding: {
    def: { capacity: 500 },
    // An engine without the limit takes seconds over this step.
    onlyIfDeclared: true,
    run(world) {
      times(500, () => world.addBody({ shape: box() }));
      return isRefused(() => world.step());
    },
  },
};

onEveryEngine(({ createWorld, limits }) => {
  const subjects = Object.keys(LIMIT_SUBJECTS).filter(
    (subject) => limits[subject] || !TRIALS[subject]?.onlyIfDeclared,
  );
  test.each(subjects)('the limit "%s" is declared if and only if it shows', (subject) => {
    expect(TRIALS).toHaveProperty(subject);
    const { def, run, above = -Infinity, below = Infinity } = TRIALS[subject];
    const figure = run(createWorld({ accuracy: 'realtime', ...def }));
    const shows = typeof figure === 'boolean' ? figure : figure > above && figure < below;
    expect(shows, `The trial gives ${figure}`).toBe(subject in limits);

    const value = limits[subject]?.value;
    if (value === undefined) return;
    expect(figure).toBeLessThan(1.01 * value);
    expect(figure).toBeGreaterThan(value / 2);
  });
});
