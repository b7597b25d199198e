import { setImmediate } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { expect, test } from 'vitest';
import { World } from '../../world/world';
import {
  addGround,
  box,
  ENGINES_FOLDER,
  flatMesh,
  hull,
  sphere,
  compound,
} from '../../testing/worlds';
import { AmmoBackend } from './backend';
import { compileAmmo, Runtime } from './runtime';

const module = await compileAmmo(ENGINES_FOLDER);

function createWorld() {
  const runtime = new Runtime(module);
  const world = new World({
    threads: 1,
    capabilities: [],
    createBackend: (def) => new AmmoBackend(runtime, def),
  });
  addGround(world, { shape: flatMesh(4) });
  return { ammo: runtime.ammo, world };
}

/** Uses every call that allocates in the heap or makes a wrapper. */
function addAndRemove(world, i) {
  const size = 0.5 + (i % 97) / 200;
  const corner = hull([0, 0, 0], [size, 0, 0], [0, 1, 0], [0, 0, 1]);
  const shapes = [
    box(size),
    sphere(size),
    corner,
    { type: 'capsule', radius: size, height: 3 },
    { type: 'cylinder', radius: size, height: 1 },
    compound(
      corner.points,
      corner.points.map((x) => -x),
    ),
  ];
  const def = { position: [0, 0.3, 0], velocity: [0, -60, 0], impactThreshold: 0 };
  const body = world.addBody({ shape: shapes[i % shapes.length], ...def });
  const type = ['hinge', 'slider', 'spring'][i % 5];
  if (type) world.addJoint(body, undefined, { type, anchor: [1, 1, 0], anchorB: [1, 1.1, 0] });
  world.step();
  world.impacts();
  world.castRay([0, 5, 0], [0, -10, 0]);
  world.removeBody(body);
}

test('10,000 add and remove cycles keep the heap and the wrapper caches flat', () => {
  const { ammo, world } = createWorld();
  const BLOCK = 1 << 20;
  let blocks = 0;
  const measure = () => {
    // A block too large for any gap lands at the top of the heap. It cannot be freed again.
    const top = ammo._malloc(BLOCK) - BLOCK * blocks++;
    const classes = Object.values(ammo).filter(
      (member) => member?.prototype instanceof ammo.WrapperObject,
    );
    return { top, wrappers: classes.flatMap((type) => Object.keys(ammo.getCache(type))).length };
  };
  for (let i = 0; i < 1000; i++) addAndRemove(world, i);
  const before = measure();
  for (let i = 0; i < 10_000; i++) addAndRemove(world, i);
  const after = measure();
  // Leaking the smallest object in each cycle would take 160,000 bytes.
  expect(after.top - before.top).toBeLessThan(16_000);
  expect(after.wrappers - before.wrappers).toBeLessThan(50);
});

test('200 resets leave no heap behind', async () => {
  setFlagsFromString('--expose-gc');
  const heaps = Array.from({ length: 200 }, (_, i) => {
    const { ammo, world } = createWorld();
    addAndRemove(world, i);
    world.dispose();
    return new WeakRef(ammo);
  });
  await setImmediate(); // A WeakRef holds on until the current task ends.
  runInNewContext('gc')();
  // V8's inline caches may remember the last few.
  expect(heaps.filter((heap) => heap.deref()).length).toBeLessThan(5);
});
