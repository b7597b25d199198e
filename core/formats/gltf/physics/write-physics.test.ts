import RAPIER from '@dimforge/rapier3d-simd-compat';
import { readFileSync } from 'node:fs';
import { Matrix4, Quaternion, Vector3 } from 'three';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';
import { expect, test } from 'vitest';
import { folderOf, TOOLS } from '../../../../physics-worker/testing/assets';
import {
  gltfScene,
  physics,
  QUARTER_ABOUT_Y,
  runFor,
  sceneFrom,
} from '../../../../physics-worker/testing/gltf-physics';
import { FLOOR, gltfFiles, jsonOfGlb } from '../../../../physics-worker/testing/gltf-scenes';
import { boxMesh, objText } from '../../../../physics-worker/testing/models';
import { realEngine } from '../../../../physics-worker/testing/worlds';
import { applyEdit } from '../../../document/edit';
import { toDocument, toSceneData } from '../../../document/scene-data';
import { joinBytes } from '../../files/bytes';
import { readValid } from '../../motion/testing/read-glb';
import { freeBodies } from '../../scene/free-bodies';
import { readScene } from '../../scene/read-scene';
import { writePhysics } from './write-physics';

const engine = await realEngine('jolt');
const FOLDER = folderOf({ 'plank.obj': objText(boxMesh([0, 0, 0], [2, 1, 0.2])) });
const open = (fields) =>
  readScene(
    Buffer.from(JSON.stringify({ format: 'tumble-scene', version: 2, ...fields })),
    FOLDER,
    TOOLS,
  );
const glbOf = async ({ scene, assets }) =>
  joinBytes((await writePhysics(toDocument(scene, assets))).chunks);

/** Gives the file and the scene that it is read back as. */
async function expectSameRun(loaded) {
  const glb = await glbOf(loaded);
  await readValid(glb);
  const back = await sceneFrom({ 'back.glb': glb });
  const [before, after] = [loaded, back].map((each) => runFor(engine, each, 1.5));
  expect(after.bodies.map(({ name }) => name)).toEqual(before.bodies.map(({ name }) => name));
  for (const { name, position, mass } of before.bodies)
    expect([...after.named[name].position, after.named[name].mass], name).toBeNear(
      [...position, mass],
      2e-3,
    );
  expect(after.triggerEvents).toEqual(before.triggerEvents);
  return { glb, back };
}

const at = (name, x, y, fields) => ({
  name,
  shape: { type: 'box' },
  position: [x, y, 0],
  ...fields,
});
const plank = (collider) => ({ type: 'model', file: 'plank.obj', collider, up: 'z', scale: 0.5 });
const RIG = {
  terrain: { type: 'plane' },
  bodies: [
    at('ball', 0, 3, { shape: { type: 'sphere' }, restitution: 0.5, velocity: [0, 0, 1] }),
    at('door', 4, 3, { rotation: QUARTER_ABOUT_Y }),
    at('lift', 8, 3, { shape: { type: 'cylinder' } }),
    at('plank', 12, 1, { shape: plank('hull') }),
  ],
  joints: [
    { type: 'hinge', a: 'door', anchor: [5, 3, 0], limits: [-0.2, 0.6] },
    {
      type: 'slider',
      a: 'lift',
      anchor: [8, 3, 0],
      axis: [0, 1, 0],
      motorSpeed: 1,
      motorTorque: 1e5,
    },
  ],
};

test('a scene runs the same when it is read back, and gains no nodes on a second trip', async () => {
  const around = { name: 'zone', shape: { type: 'sphere', radius: 0.8 } };
  const loaded = await open({
    ...RIG,
    gravity: [0, -5, 0],
    bodies: [
      ...RIG.bodies,
      at('pill', 16, 3, { shape: { type: 'capsule' }, linearDamping: 0.5, gravityScale: 2 }),
      at('post', 18, 3, { motion: 'static', parent: 'pill' }),
      at('bob', 22, 3, { centreOfMass: [0.1, 0, 0], inertia: [90, 0, 150], mass: 500 }),
      at('tray', 26, 1, { shape: plank('concave') }),
      at('cart', 30, 2, {
        shape: { type: 'empty' },
        colliders: [
          { shape: { type: 'box' }, friction: 0.1 },
          { shape: { type: 'sphere' }, position: [0, 0.2, 1] },
        ],
        sensors: [around, { ...around, position: [0, -0.3, 0] }],
      }),
      at('mat', 30, 0.1, { motion: 'static', shape: { type: 'box', size: [4, 0.2, 4] } }),
    ],
    joints: [
      ...RIG.joints,
      { type: 'spring', a: 'pill', b: 'post', anchor: [16, 4, 0], anchorB: [16, 6, 0] },
      { type: 'cone', name: 'neck', a: 'bob', anchor: [22, 5, 0], axis: [0, 1, 0], swing: 0.2 },
    ],
  });
  const { glb, back } = await expectSameRun(loaded);
  const json = jsonOfGlb(glb);
  expect(json.extensionsUsed).toEqual(['KHR_physics_rigid_bodies', 'KHR_implicit_shapes']);
  expect(json.extensionsRequired).toBeUndefined();
  expect(jsonOfGlb((await expectSameRun(back)).glb).nodes).toHaveLength(json.nodes.length);
});

test('an imported scene keeps its nodes, meshes, materials and extras, and gains its edits', async () => {
  const room = await gltfScene([
    { name: 'Gone', mesh: 0, translation: [9, 9, 9] },
    { name: 'Floor', mesh: 0, translation: [0, -0.5, 0], scale: [20, 1, 20], extras: { tag: 1 } },
    {
      name: 'Props',
      children: [3],
      translation: [0, 2, 0],
      rotation: QUARTER_ABOUT_Y,
      scale: [2, 2, 2],
    },
    { name: 'Crate', mesh: 0, translation: [2, 0, 0], scale: [1, 0.5, 1] },
  ]);
  const { scene, assets } = await freeBodies(room, ['Crate'], TOOLS);
  const { document } = applyEdit(toDocument(scene, assets), {
    add: [
      { kind: 'body', name: 'Ball', shape: { type: 'sphere' }, parent: 2, position: [0, 3, 0] },
    ],
    update: [{ id: 3, name: 'Box', position: [3, 2, 0] }],
    remove: [0],
  });
  const { nodes, meshes, materials } = jsonOfGlb(
    (await expectSameRun({ scene: toSceneData(document), assets })).glb,
  );
  expect(nodes).toMatchObject([
    { name: 'Floor', mesh: 0, scale: [20, 1, 20], extras: { tag: 1 } },
    { name: 'Props', children: [2, 3], scale: [2, 2, 2] },
    { name: 'Box', mesh: 0, scale: [1, 0.5, 1] },
    { name: 'Ball', mesh: 1 },
    { name: 'Box collider' },
  ]);
  expect([meshes[0].name, materials[0]]).toEqual([
    'Cube',
    { name: 'Paint', extras: { finish: 'matt' } },
  ]);
});

test('a stretched mesh collider stays on its node', async () => {
  const geometry = { node: 1 };
  const ramp = { name: 'Ramp', scale: [4, 1, 2], ...physics({ collider: { geometry } }) };
  const { nodes } = jsonOfGlb(await glbOf(await gltfScene([ramp, { mesh: 0 }], { loose: [1] })));
  expect(nodes).toMatchObject([physics({ collider: { geometry: { mesh: 0 } } }), { mesh: 0 }]);
});

test('a concave collider comes back as such, until the file’s physics is changed', async () => {
  const { scene, assets } = await open({
    bodies: [at('tray', 0, 0, { shape: plank('concave'), density: 50 })],
  });
  const text = Buffer.concat(
    (await writePhysics(toDocument(scene, assets), 'gltf')).chunks,
  ).toString();
  const trayOf = async (file) => (await sceneFrom({ 'a.gltf': file })).scene.bodies[0];
  expect(await trayOf(text)).toMatchObject({ shape: { collider: 'concave' }, density: 50 });
  expect(await trayOf(text.replace(/"mass":[\d.]+/, '"mass":7'))).toMatchObject({ mass: 7 });
});

test('what glTF has no place for is told', async () => {
  const { scene, assets } = await open({ bodies: [at('puck', 0, 0, { locks: ['y'] })], rain: {} });
  const { warnings } = await writePhysics(toDocument(scene, assets));
  expect(warnings).toEqual([expect.stringMatching(/locked axes \(.*puck.*\); rain/)]);
});

test('the manual’s loader runs an export in three.js with Rapier', async () => {
  const manual = readFileSync(new URL('../../../../docs/export.md', import.meta.url), 'utf8');
  const [code] = /async function addPhysics[^]*?(?=```)/.exec(manual);
  const libraries = { RAPIER, Matrix4, Quaternion, Vector3 };
  const addPhysics = new Function(...Object.keys(libraries), `return ${code}`)(
    ...Object.values(libraries),
  );
  await RAPIER.init();
  const loaded = await open({
    ...RIG,
    bodies: [
      ...RIG.bodies.map((body) => ({ ...body, restitution: 0 })),
      at('trim', 8, 4, { colliders: [], mass: 20 }),
    ],
    joints: [...RIG.joints, { type: 'fixed', a: 'trim', b: 'lift', anchor: [8, 3.5, 0] }],
  });
  const gltf = await new GLTFLoader().parseAsync((await glbOf(loaded)).slice().buffer, '');
  const world = new RAPIER.World({ x: 0, y: -9.81, z: 0 });
  const step = await addPhysics(gltf, world);
  for (let tick = 0; tick < 120; tick++) step();
  for (const { name, position } of runFor(engine, loaded, 2).bodies)
    expect(gltf.scene.getObjectByName(name).position.toArray(), name).toBeNear(position, 0.1);
  world.free();
});

test.each([
  ['a scene', { scene: 9 }],
  ['an animated node', { animations: [[[9, 'translation', [0], [[0, 0, 0]]]]] }],
])('a file that names %s that is not there is written all the same', async (_, fields) => {
  const { nodes } = jsonOfGlb(await glbOf(await sceneFrom(gltfFiles([FLOOR], fields))));
  expect(nodes[0].extensions.KHR_physics_rigid_bodies).toHaveProperty('collider');
});
