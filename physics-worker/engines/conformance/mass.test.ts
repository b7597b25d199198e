import { expect, test } from 'vitest';
import { length, rotationAbout } from '../../../core/math/vectors';
import {
  addGround,
  addSpeck,
  box,
  ofParts,
  onEveryEngine,
  part,
  simulate,
  sphere,
  WEIGHTLESS,
} from '../../testing/worlds';

const near = (vector, digits = 2) => vector.map((value) => expect.closeTo(value, digits));
const CONE = { type: 'taperedCylinder', radiusTop: 0, radiusBottom: 1, shaft: 2 };

onEveryEngine(({ createWorld }) => {
  /** The spin that 1 N·m·s about z gives a weightless body. */
  function spinFromTwist(def, worldDef = {}) {
    const world = createWorld({ ...WEIGHTLESS, ...worldDef });
    const body = world.addBody(def);
    if (worldDef.accuracy) addSpeck(world);
    const [x, y, z] = world.centreOfMass(body);
    world.applyImpulse(body, [0, 1, 0], [x + 1, y, z]);
    world.step();
    return world.stateOf(body);
  }

  test.each([{}, { accuracy: 'auto' }])(
    'a given mass, centre and inertia hold, at %o',
    (worldDef) => {
      const def = { shape: box(), mass: 2, centreOfMass: [3, 0, 0], inertia: [4, 5, 8] };
      const upright = spinFromTwist(def, worldDef);
      expect(upright.velocity).toEqual(near([0, 0.5, 0], 3));
      expect(upright.angularVelocity).toEqual(near([0, 0, 1 / 8], 3));
      // Its origin swings about that centre.
      expect(upright.position[1] * 60).toBeCloseTo(0.5 - 3 / 8, 2);
      const inertiaOrientation = rotationAbout([0, 1, 0], Math.PI / 2);
      expect(spinFromTwist({ ...def, inertiaOrientation }, worldDef).angularVelocity).toEqual(
        near([0, 0, 1 / 4], 3),
      );
    },
  );

  test('a given mass scales the inertia of the shape', () => {
    expect(spinFromTwist({ shape: box(), mass: 3 }).angularVelocity[2]).toBeCloseTo(2, 3);
  });

  test.each([
    ['a cone', CONE, 3 / 20 + (3 / 80) * 4],
    ['a dumb-bell', ofParts(part(sphere(), [-1, 0, 0]), part(sphere(), [1, 0, 0])), 1.1],
    [
      'a turned plank',
      ofParts(part(box(1, 2, 3), [5, 0, 0], rotationAbout([0, 1, 0], Math.PI / 2))),
      13 / 12,
    ],
    [
      'a compound that stands for another solid',
      {
        ...ofParts(part(box()), part(box())),
        bulk: { volume: 1, frame: part(), unitInertia: [2, 2, 2] },
      },
      2,
    ],
  ])('%s has the inertia of its solid', (_, shape, moment) => {
    expect(spinFromTwist({ shape, mass: 1 }).angularVelocity[2] * moment).toBeCloseTo(1, 2);
  });

  test('a body with infinite inertia lands on an edge and stays on it', () => {
    const world = createWorld();
    addGround(world);
    const rotation = rotationAbout([0, 0, 1], 0.5);
    const body = world.addBody({
      shape: box(),
      position: [0, 1, 0],
      rotation,
      mass: 1,
      inertia: [0, 0, 0],
    });
    simulate(world, 1.5);
    expect(world.stateOf(body).rotation).toEqual(near(rotation, 3));
    expect(world.stateOf(body).position[1]).toBeCloseTo((Math.sin(0.5) + Math.cos(0.5)) / 2, 1);
  });

  test('one infinite moment stops turning about that axis alone', () => {
    expect(
      length(spinFromTwist({ shape: box(), mass: 1, inertia: [1, 1, 0] }).angularVelocity),
    ).toBeLessThan(1e-6);
    expect(spinFromTwist({ shape: box(), mass: 1, inertia: [0, 0, 2] }).angularVelocity).toEqual(
      near([0, 0, 0.5], 3),
    );
  });

  test.each([0, 2])(
    'an infinite mass keeps its %d m/s under gravity and a push, but turns',
    (speed) => {
      const world = createWorld();
      const body = world.addBody({
        shape: sphere(),
        mass: 0,
        inertia: [2, 2, 2],
        velocity: [speed, 0, 0],
      });
      world.applyImpulse(body, [0, 1, 0], [1, 0, 0]);
      simulate(world, 0.25);
      expect(world.stateOf(body).position).toEqual(near([speed / 4, 0, 0], 3));
      expect(world.stateOf(body).angularVelocity).toEqual(near([0, 0, 0.5]));
    },
  );

  test('a box whose centre of mass is beyond its base falls over', () => {
    const world = createWorld();
    addGround(world);
    const body = world.addBody({ shape: box(), position: [0, 0.5, 0], centreOfMass: [0.8, 0, 0] });
    simulate(world, 1);
    expect(world.stateOf(body).rotation[2]).toBeLessThan(-0.5);
  });
});
