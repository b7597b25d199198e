import { PlaneGeometry, TorusGeometry } from 'three';
import { expect, test } from 'vitest';
import { applyEdit } from '../../../core/document/edit';
import { decomposeModel, solidOfModel } from '../../../core/document/model-solid';
import { hasColliders, withColliders } from '../../../core/document/operations/colliders';
import { toDocument } from '../../../core/document/scene-data';
import { readScene } from '../../../core/formats/scene/read-scene';
import { meshOf, MUG, PAPER_CUP } from '../../../core/geometry/testing/meshes';
import { onlyEngine, runScene } from '../../hosts/node/run';
import { folderOf, TOOLS } from '../../testing/assets';
import { objText, pngOf } from '../../testing/models';
import { realEngine } from '../../testing/worlds';

const jolt = onlyEngine({ id: 'jolt', engine: await realEngine('jolt') });
const model = (collider, more) => ({ type: 'model', file: 'a.obj', collider, ...more });

function read(file, scene) {
  const text = JSON.stringify({
    format: 'tumble-scene',
    version: 2,
    terrain: { type: 'plane' },
    ...scene,
  });
  return readScene(Buffer.from(text), folderOf(file), TOOLS);
}
const readWith = (mesh, bodies) => read({ 'a.obj': objText(mesh) }, { bodies });
const run = async (mesh, bodies) => runScene(jolt, await readWith(mesh, bodies), 120).bodies;

test.each([
  ['mug', MUG, 'medium'],
  ['mug', MUG, 'low'],
  ['cup of one sheet', PAPER_CUP, 'medium'],
])('a %s holds a die', async (_, mesh, quality) => {
  const die = { shape: { type: 'box', size: [0.016, 0.016, 0.016] }, position: [0, 0.13, 0] };
  const [cup, { position }] = await run(mesh, [{ shape: model('concave', { quality }) }, die]);
  expect(position[1] - cup.position[1]).toBeNear(0.02, 0.012);
  expect(Math.hypot(position[0], position[2])).toBeLessThan(0.035);
});

test('a ring hangs on a peg', async () => {
  const peg = {
    shape: { type: 'box', size: [0.02, 0.02, 1] },
    position: [0, 1, 0],
    motion: 'static',
  };
  const [ring] = await run(meshOf(new TorusGeometry(0.1, 0.015)), [
    { shape: model('concave'), position: [0, 1, 0] },
    peg,
  ]);
  expect(ring.position[1]).toBeNear(1.01 - 0.085, 0.01);
});

test.each(['concave', 'sphere', 'capsule', 'cylinder'])(
  'with a %s collider a mug weighs as its walls',
  async (collider) => {
    const setup = await readWith(MUG, [
      { shape: model(collider, { scale: 2, up: 'z' }), density: 1000 },
    ]);
    const walls = 16 * Math.sin(Math.PI / 16) * (0.04 ** 2 * 0.1 - 0.035 ** 2 * 0.095);
    expect(runScene(jolt, setup, 0).bodies[0].mass).toBeNear(8000 * walls, 1e-4);
  },
);

test('a flat mesh bears a box, but cannot be free', async () => {
  const tile = meshOf(new PlaneGeometry(3, 3).rotateX(-Math.PI / 2));
  const floor = { shape: model('mesh'), position: [0, 2, 0] };
  const [, box] = await run(tile, [
    { ...floor, motion: 'static' },
    { shape: { type: 'box' }, position: [0, 3, 0] },
  ]);
  expect(box.position[1]).toBeNear(2.5, 0.02);
  await expect(run(tile, [floor])).rejects.toThrow('bodies[0].shape.collider');
});

test('a mesh that is set free gets the collider that suits it', async () => {
  const { scene, assets } = await readWith(MUG, [{ shape: model('mesh'), motion: 'static' }]);
  const before = toDocument(scene, assets);
  const [id] = before.entities.keys();
  const edit = { update: [{ id, motion: 'dynamic' }] };
  expect(hasColliders(before, edit)).toBe(false);
  const vhacd = await TOOLS.vhacd();
  const ready = await withColliders(before, edit, async (model, quality) =>
    quality ? decomposeModel(model, quality, vhacd) : solidOfModel(model),
  );
  expect(hasColliders(before, ready)).toBe(true);
  expect(applyEdit(before, ready).document.entities.get(id).shape.collider).toBe('concave');
});

test('a large height map is where its picture says', async () => {
  const plateau = pngOf({ width: 400, height: 400 }, (x, y) => (x > 200 && y < 200 ? 255 : 51));
  const boxAt = (x, z) => ({ shape: { type: 'box' }, position: [x, 6, z] });
  const terrain = { type: 'heightmap', file: 'a.png', size: [40, 5, 40] };
  const setup = await read(
    { 'a.png': plateau },
    { terrain, bodies: [boxAt(10, -10), boxAt(-10, 10)] },
  );
  expect(runScene(jolt, setup, 150).bodies.map(({ position }) => position[1])).toBeNear(
    [5.5, 1.5],
    0.02,
  );
});
