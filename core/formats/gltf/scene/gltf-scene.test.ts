import { expect, test } from 'vitest';
import { folderOf, TOOLS } from '../../../../physics-worker/testing/assets';
import {
  gltfScene,
  QUARTER_ABOUT_Y,
  runFor,
  sceneFrom,
} from '../../../../physics-worker/testing/gltf-physics';
import { realEngine } from '../../../../physics-worker/testing/worlds';
import { shapeBounds } from '../../../document/solids';
import { freeBodies } from '../../scene/free-bodies';
import { readScene } from '../../scene/read-scene';
import { writeScene } from '../../scene/write-scene';

const ROOM = [
  { name: 'Floor', mesh: 0, translation: [0, -0.5, 0], scale: [20, 1, 20] },
  {
    name: 'Props',
    children: [2, 3, 4],
    translation: [0, 2, 0],
    rotation: QUARTER_ABOUT_Y,
    scale: [2, 2, 2],
  },
  { name: 'Crate', mesh: 0, translation: [2, 0, 0] },
  { name: 'Crate', mesh: 0, translation: [-2, 0, 0] },
  { mesh: 0, scale: [-0.5, 0.5, 0.5] },
  { camera: 0, translation: [0, 1, 9] },
];

test('each node is an entity with its name, parent and world pose, and instances share a model', async () => {
  const { scene, assets } = await gltfScene(ROOM);
  expect(scene.bodies.map(({ name, parent, motion }) => [name, parent, motion])).toEqual([
    ['Floor', undefined, 'static'],
    ['Crate', 'Props', 'static'],
    ['Crate-1', 'Props', 'static'],
    ['node-4', 'Props', 'static'],
  ]);
  const [floor, crate, twin] = scene.bodies;
  expect(crate.position).toBeNear([0, 2, -4], 1e-9);
  expect(crate.rotation).toBeNear(QUARTER_ABOUT_Y, 1e-9);
  expect(twin.shape).toEqual(crate.shape);
  expect(shapeBounds(crate.shape, assets).max).toBeNear([1, 1, 1], 1e-6);
  expect(shapeBounds(floor.shape, assets).max).toBeNear([10, 0.5, 10], 1e-6);
  expect(scene.groups.map(({ name }) => name)).toEqual(['Props', 'node-5']);
  expect(scene.camera).toEqual({ position: [0, 1, 9], target: [0, 1, 0] });
  expect(scene.terrain).toBeUndefined();
});

test('it saves as a scene file, and opens equal', async () => {
  const { scene, assets, files } = await freeBodies(await gltfScene(ROOM), ['Crate'], TOOLS);
  const reopened = await readScene(writeScene(scene, files), folderOf({}), TOOLS);
  expect(reopened.scene).toEqual(scene);
  for (const [name, { parts }] of assets) expect(reopened.assets.get(name).parts).toEqual(parts);
});

test('a glob frees bodies, or all in a group, and a mirrored one lands like the others', async () => {
  const room = await gltfScene(ROOM);
  const engine = await realEngine('jolt');
  const heights = async (...globs) =>
    runFor(engine, await freeBodies(room, globs, TOOLS), 2).bodies.map(
      ({ position }) => position[1],
    );
  expect(await heights('Cr*')).toBeNear([-0.5, 1, 1, 2], 0.02);
  expect(await heights('Props')).toBeNear([-0.5, 1, 1, 0.5], 0.02);
  await expect(heights('Crate', 'Apple*')).rejects.toThrow('no body is named like "Apple*"');
});

test('a mesh that is too small to collide is only drawn, with a warning', async () => {
  const { scene, warnings } = await gltfScene([
    ROOM[0],
    { name: 'Dust', mesh: 0, scale: [1e-5, 1e-5, 1e-5] },
  ]);
  expect(scene.bodies[1].colliders).toEqual([]);
  expect(warnings).toEqual([expect.stringContaining('A collider of Dust is left out')]);
});

test('each object of an OBJ file is a body about its middle', async () => {
  const text =
    'o Tile\nv 0 0 0\nv 2 0 0\nv 0 0 2\nf 1 3 2\no Flag\nv 4 0 0\nv 6 0 0\nv 4 2 0\nf 4 5 6';
  const { scene, assets } = await sceneFrom({ 'a.obj': text });
  expect(scene.bodies).toMatchObject([
    { name: 'Tile', position: [1, 0, 1] },
    { name: 'Flag', position: [5, 1, 0] },
  ]);
  expect(shapeBounds(scene.bodies[1].shape, assets).max).toEqual([1, 1, 0]);
});
