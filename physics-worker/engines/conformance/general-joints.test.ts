import { expect, test } from 'vitest';
import { length, rotate, rotationAbout } from '../../../core/math/vectors';
import {
  addSpeck,
  box,
  G,
  onEnginesWith,
  onEveryEngine,
  simulate,
  WEIGHTLESS,
} from '../../testing/worlds';

const ORIGIN = [0, 0, 0];
const lock = (type, ...axes) => ({ type, axes, min: 0, max: 0 });
const POINT = lock('linear', 0, 1, 2);
const drive = (type, axis, fields) => ({
  ...{ type, axis, mode: 'force', positionTarget: 0, velocityTarget: 0, stiffness: 0, damping: 0 },
  ...fields,
});
const angleAbout = (axis, { rotation }) => 2 * Math.atan2(rotation[axis], rotation[3]);
const swingOf = ({ rotation }) => Math.acos(rotate([0, 0, 1], rotation)[2]);

/** Joins a cube of 6 kg and 1 kg·m² to the world at its centre, and gives its state after each step. */
function statesOf(world, joint, body, seconds) {
  const cube = world.addBody({ shape: box(), mass: 6, canSleep: false, ...body });
  world.addJoint(cube, undefined, { type: 'general', anchor: ORIGIN, ...joint });
  if (world.def.accuracy === 'auto') addSpeck(world);
  const states = [];
  simulate(world, seconds, () => states.push(world.stateOf(cube)));
  return states;
}

onEveryEngine(({ createWorld }) => {
  test.each([
    [0, 'b', 0.6],
    [1, 'b', 0.6],
    [2, 'a', -0.2],
  ])(
    'a general joint that is a hinge about axis %d, measured in %s, needs no notice',
    (axis, reference, stop) => {
      const world = createWorld({ ...WEIGHTLESS, substeps: 4 });
      const others = [0, 1, 2].filter((other) => other !== axis);
      const axisLimits = [
        POINT,
        lock('angular', ...others),
        { type: 'angular', axes: [axis], min: 0.2, max: 0.6 },
      ];
      const drives = [
        drive('angular', axis, {
          velocityTarget: reference === 'a' ? -1 : 1,
          damping: 1e9,
          maxForce: 5,
        }),
      ];
      expect(
        angleAbout(axis, statesOf(world, { axisLimits, drives, reference }, {}, 1.5).at(-1)),
      ).toBeCloseTo(stop, 1);
      expect(world.plan.warnings).toEqual([]);
    },
  );

  test('one that is a slider keeps its offset and its range', () => {
    const axisLimits = [
      lock('angular', 0, 1, 2),
      lock('linear', 2),
      { type: 'linear', axes: [0], min: 0.1, max: 0.1 },
      { type: 'linear', axes: [1], min: -1 },
    ];
    const { position } = statesOf(createWorld({ substeps: 4 }), { axisLimits }, {}, 2).at(-1);
    expect(position).toEqual([0.1, -1, 0].map((value) => expect.closeTo(value, 1)));
  });
});

onEnginesWith('coneJoints', ({ createWorld }) => {
  const cone = { type: 'cone', swing: 0.5, limits: [-0.2, 0.6] };

  test.each([[[2, 0, 0]], [[-1.4, 1.4, 0]]])(
    'a cone joint stops a swing about %j at its rim',
    (angularVelocity) => {
      const states = statesOf(
        createWorld({ ...WEIGHTLESS, substeps: 4 }),
        cone,
        { angularVelocity },
        1,
      );
      expect(Math.max(...states.map(swingOf))).toBeCloseTo(0.5, 1);
    },
  );

  test.each([
    [2, 0.6],
    [-2, 0.2],
  ])('it stops a twist of %d rad/s after %d rad', (spin, reach) => {
    const states = statesOf(
      createWorld({ ...WEIGHTLESS, substeps: 4 }),
      cone,
      { angularVelocity: [0, 0, spin] },
      0.5,
    );
    expect(Math.max(...states.map((state) => Math.abs(angleAbout(2, state))))).toBeCloseTo(
      reach,
      1,
    );
  });
});

onEnginesWith('generalJoints', ({ createWorld }) => {
  const UNITS = [{}, { accuracy: 'auto' }];

  test.each([
    ['a box', [[0], [1], [2]], ({ position }) => Math.max(...position)],
    ['a tube', [[0, 1]], ({ position: [x, y] }) => Math.hypot(x, y)],
    ['a ball', [[0, 1, 2]], ({ position }) => length(position)],
  ])('linear limits keep a body in %s', (_, groups, reach) => {
    const axisLimits = groups.map((axes) => ({ type: 'linear', axes, max: 0.5 }));
    const states = statesOf(createWorld(WEIGHTLESS), { axisLimits }, { velocity: [1, 2, 3] }, 1);
    expect(Math.max(...states.map(reach))).toBeCloseTo(0.5, 2);
  });

  test('a limit on all three angles bounds the whole turn', () => {
    const axisLimits = [POINT, { type: 'angular', axes: [0, 1, 2], max: 0.7 }];
    const states = statesOf(
      createWorld(WEIGHTLESS),
      { axisLimits },
      { angularVelocity: [1, 2, 3] },
      1,
    );
    expect(2 * Math.acos(states.at(-1).rotation[3])).toBeCloseTo(0.7, 2);
  });

  test('a universal joint swings both ways and does not twist', () => {
    const joint = { axisLimits: [POINT, lock('angular', 1)] };
    const { rotation } = statesOf(
      createWorld(WEIGHTLESS),
      joint,
      { angularVelocity: [1, 3, 1] },
      1,
    ).at(-1);
    expect(rotation).toEqual([0.46, 0, 0.46, 0.76].map((value) => expect.closeTo(value, 1)));
  });

  test.each(UNITS)('soft limits give by the load over their stiffness, at %o', (worldDef) => {
    const axisLimits = [
      lock('linear', 0, 2),
      { type: 'linear', axes: [1], min: -0.1, stiffness: 600, damping: 100 },
      { type: 'angular', axes: [2], max: 0.1, stiffness: 100, damping: 20 },
    ];
    const drives = [drive('angular', 2, { velocityTarget: 100, damping: 100, maxForce: 20 })];
    const state = statesOf(createWorld(worldDef), { axisLimits, drives }, {}, 1.5).at(-1);
    expect(state.position[1]).toBeCloseTo(-0.1 - (6 * G) / 600, 2);
    expect(angleAbout(2, state)).toBeCloseTo(0.3, 2);
  });

  test.each(UNITS)('position drives hold by force or by acceleration, at %o', (worldDef) => {
    const spring = { positionTarget: 1, stiffness: 400, damping: 80 };
    const sagOf = (mode) => {
      const drives = [
        drive('linear', 1, { ...spring, mode }),
        drive('angular', 0, { ...spring, mode }),
      ];
      const state = statesOf(createWorld(worldDef), { drives }, {}, 1.5).at(-1);
      expect(angleAbout(0, state)).toBeCloseTo(1, 2);
      return 1 - state.position[1];
    };
    expect(sagOf('force')).toBeCloseTo((6 * G) / 400, 2);
    expect(sagOf('acceleration')).toBeCloseTo(G / 400, 2);
  });

  test.each([
    ['force', 'b', 1 - Math.exp(-3 / 6)],
    ['acceleration', 'a', Math.exp(-3) - 1],
  ])(
    'a velocity drive by %s, measured in %s, closes on its target by its damping',
    (mode, reference, share) => {
      const drives = [drive('linear', 0, { mode, velocityTarget: 2, damping: 3 })];
      const { velocity } = statesOf(createWorld(WEIGHTLESS), { drives, reference }, {}, 1).at(-1);
      expect(velocity[0] / 2).toBeCloseTo(share, 1);
    },
  );

  test('a driven wheel stays on its axle through many turns, under a load that would tip it', () => {
    const rotation = rotationAbout([0, 1, 0], 0.7);
    const joint = {
      rotation,
      anchor: rotate([0.5, 0, 0], rotation),
      axisLimits: [POINT, lock('angular', 1, 2)],
      drives: [drive('angular', 0, { mode: 'acceleration', velocityTarget: 10, damping: 20 })],
    };
    const states = statesOf(createWorld(), joint, { rotation }, 3);
    expect(Math.max(...states.map(({ position }) => length(position)))).toBeLessThan(0.01);
    expect(length(states.at(-1).angularVelocity)).toBeCloseTo(10, 1);
  });
});
