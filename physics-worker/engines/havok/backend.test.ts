import { expect, test } from 'vitest';
import { World } from '../../world/world';
import {
  addGround,
  box,
  ENGINES_FOLDER,
  flatMesh,
  ofParts,
  part,
  realEngine,
  simulate,
  sphere,
} from '../../testing/worlds';
import { loadHavok } from './runtime';

const engine = await realEngine('havok');

test('a world leaves nothing behind in the instance that all share', async () => {
  const havok = await loadHavok(ENGINES_FOLDER);
  const [, before] = havok.HP_GetStatistics();
  const world = new World(engine);
  addGround(world);
  addGround(world, { shape: flatMesh(4) });
  const shapes = [
    box(),
    ofParts(part(sphere()), part(box())),
    { type: 'cylinder', radius: 1, height: 1 },
  ];
  const bodies = shapes.map((shape, i) =>
    world.addBody({ shape, position: [3 * i, 1, 0], locks: ['z'], sensors: [part(box())] }),
  );
  world.addJoint(bodies[0], bodies[1], { type: 'cone', anchor: [1, 1, 0] });
  world.setMaterial(bodies[1], { friction: 0.1 });
  simulate(world, 0.1);
  world.removeBody(bodies[2]);
  expect(havok.HP_GetStatistics()[1]).not.toEqual(before);
  world.dispose();
  expect(havok.HP_GetStatistics()[1]).toEqual(before);
});

test('a ball bounces by the restitution of the part that it hits', () => {
  const world = new World(engine, { gravity: [0, 0, 0] });
  const shape = ofParts(part(box(), [0, -0.5, 0]), part(box(), [3, -0.5, 0]));
  world.addBody({ shape, motion: 'static', parts: [{ restitution: 0.25 }, { restitution: 0.75 }] });
  const balls = [0, 3].map((x) =>
    world.addBody({ shape: sphere(), position: [x, 0.6, 0], velocity: [0, -4, 0], restitution: 1 }),
  );
  simulate(world, 0.1);
  expect(balls.map((ball) => world.stateOf(ball).velocity[1])).toBeNear([1, 3], 0.01);
  world.dispose();
});
