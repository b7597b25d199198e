import { expect, test } from 'vitest';
import {
  addGround,
  box,
  G,
  ofParts,
  onEnginesWith,
  part,
  simulate,
  sphere,
} from '../../testing/worlds';

const PAIR = ofParts(part(box(4, 1, 4), [-2, -0.5, 0]), part(box(4, 1, 4), [2, -0.5, 0]));
const TILE = box(0.5, 0.1, 0.5);

/** The friction that slows a tile from about 4 m/s. */
function frictionMet(world, def) {
  const tile = world.addBody({ shape: TILE, position: [0, 0.05, 0], velocity: [0, 0, 4], ...def });
  // It may take a step to bear down on the ground.
  world.step();
  const [, , speed] = world.stateOf(tile).velocity;
  simulate(world, 0.25);
  return (speed - world.stateOf(tile).velocity[2]) / (0.25 * G);
}

onEnginesWith('combineRules', ({ createWorld, limits }) => {
  test.each([
    [undefined, undefined, 0.4],
    ['multiply', undefined, 0.16],
    ['multiply', 'maximum', limits.combineOrder ? 0.16 : 0.8],
    ['minimum', 'maximum', limits.combineOrder ? 0.8 : 0.2],
    ['minimum', 'average', 0.5],
  ])('frictions of 0.2 by %s and 0.8 by %s make %d', (ofGround, ofTile, expected) => {
    const world = createWorld();
    addGround(world, { friction: 0.2, frictionCombine: ofGround });
    expect(frictionMet(world, { friction: 0.8, frictionCombine: ofTile })).toBeCloseTo(expected, 1);
  });

  test('a ball that asks for the greater restitution bounces on dead ground', () => {
    const world = createWorld({ gravity: [0, 0, 0] });
    addGround(world, { restitution: 0 });
    const def = { shape: sphere(), position: [0, 1, 0], velocity: [0, -2, 0] };
    const ball = world.addBody({ ...def, restitutionCombine: 'maximum' });
    world.setMaterial(ball, { restitution: 0.75 });
    simulate(world, 0.5);
    expect(world.stateOf(ball).velocity[1]).toBeCloseTo(1.5, 1);
  });
});

onEnginesWith('staticFriction', ({ createWorld }) => {
  test('static friction holds a tile on a slope down which it slides once started', () => {
    const world = createWorld({ gravity: [0, -G, 0.5 * G] });
    const material = { friction: 0.2, staticFriction: 0.8 };
    addGround(world, material);
    const [still, started] = [0, 0.5].map((speed) =>
      world.addBody({
        shape: TILE,
        position: [4 * speed, 0.05, 0],
        velocity: [0, 0, speed],
        ...material,
      }),
    );
    simulate(world, 1);
    expect(world.stateOf(still).position[2]).toBeCloseTo(0, 1);
    expect(world.stateOf(started).velocity[2]).toBeCloseTo(0.5 + 0.3 * G, 0);
  });
});

onEnginesWith('partMaterials', ({ createWorld }) => {
  test.each([
    [-2, 0.1],
    [2, 0.9],
  ])('a tile at x = %d meets the friction of the part that it is on', (x, friction) => {
    const world = createWorld();
    world.addBody({
      shape: PAIR,
      motion: 'static',
      friction: 0.81,
      parts: [{ friction: 0.01 }, {}],
    });
    expect(frictionMet(world, { friction: 1, position: [x, 0.05, 0] })).toBeCloseTo(friction, 1);
  });

  test('a ball falls through the part that filters it out, however fast', () => {
    const world = createWorld();
    const parts = [{}, { filter: { notCollideWith: ['balls'] } }];
    world.addBody({ shape: PAIR, motion: 'static', parts });
    const def = { shape: sphere(0.2), velocity: [0, -50, 0], filter: { systems: ['balls'] } };
    const [held, passed] = [-2, 2].map((x) => world.addBody({ ...def, position: [x, 2, 0] }));
    simulate(world, 0.5);
    expect(world.stateOf(held).position[1]).toBeGreaterThan(0.1);
    expect(world.stateOf(passed).position[1]).toBeLessThan(-23);
  });
});

onEnginesWith('collisionSystems', ({ createWorld }) => {
  test('a body meets the ground only if each accepts the other, among many systems', () => {
    const world = createWorld();
    const accepted = Array.from({ length: 40 }, (_, i) => `kind ${i}`);
    addGround(world, { filter: { systems: ['ground'], collideWith: accepted } });
    const cases = [
      ...accepted.map((name) => [{ systems: [name] }, true]),
      [undefined, true],
      [{ systems: ['other', 'kind 3'] }, true],
      [{ systems: ['other'] }, false],
      [{ systems: ['kind 3'], collideWith: ['kind 4'] }, false],
      [{ notCollideWith: ['ground'] }, false],
    ];
    const balls = cases.map(([filter], i) =>
      world.addBody({ shape: sphere(), position: [2 * i, 0.5, 0], filter }),
    );
    simulate(world, 0.5);
    expect(balls.map((ball) => world.stateOf(ball).position[1] > 0.4)).toEqual(
      cases.map(([, rests]) => rests),
    );
  });
});
