import { expect, test } from 'vitest';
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

/** Each event with the number of its step, from 1. */
function eventsIn(world, seconds) {
  const events = [];
  let step = 0;
  simulate(world, seconds, () => {
    step++;
    events.push(...world.sensorEvents().map((event) => ({ ...event, step })));
  });
  return events;
}

const addTrigger = (world, ...sensors) =>
  world.addBody({ shape: { type: 'empty' }, motion: 'static', sensors });

onEveryEngine(({ createWorld }) => {
  test.each([{}, { accuracy: 'auto' }])(
    'a ball enters and leaves a sensor once, unhindered, at %o',
    (worldDef) => {
      const world = createWorld({ ...WEIGHTLESS, ...worldDef });
      const owner = addTrigger(
        world,
        part(ofParts(part(box(), [-0.5, 0, 0]), part(sphere(), [0.5, 0, 0])), [2, 0, 0]),
      );
      const body = world.addBody({ shape: sphere(0.25), velocity: [6, 0, 0] });
      if (worldDef.accuracy) addSpeck(world);
      expect(eventsIn(world, 0.75)).toEqual([
        { type: 'enter', owner, sensor: 0, body, step: 8 },
        { type: 'leave', owner, sensor: 0, body, step: 33 },
      ]);
      expect(world.stateOf(body).velocity).toEqual([6, 0, 0]);
    },
  );

  test('a body that falls asleep in a sensor stays in it until it is removed', () => {
    const world = createWorld();
    addGround(world);
    const owner = addTrigger(world, part(box(4)));
    const body = world.addBody({ shape: box(), position: [0, 0.5, 0] });
    expect(eventsIn(world, 3)).toMatchObject([{ type: 'enter', body }]);
    expect(world.sensorOverlaps()).toEqual([{ owner, sensor: 0, body }]);
    world.removeBody(body);
    expect(eventsIn(world, 0.1)).toMatchObject([{ type: 'leave', body, step: 1 }]);
  });

  test('sensors move with their body, add no mass, and each has its filter', () => {
    const world = createWorld(WEIGHTLESS);
    const beam = part(box(), [0, 2, 0]);
    const sensors = [{ ...beam, filter: { notCollideWith: ['signs'] } }, beam];
    const car = world.addBody({ shape: box(), velocity: [4, 0, 0], sensors });
    const filter = { systems: ['signs'] };
    const body = world.addBody({ shape: box(), motion: 'static', position: [2, 2, 0], filter });
    expect(world.massOf(car)).toBe(1000);
    expect(eventsIn(world, 0.5)).toMatchObject([{ type: 'enter', owner: car, sensor: 1, body }]);
  });
});
