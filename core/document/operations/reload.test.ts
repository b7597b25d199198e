import { expect, test } from 'vitest';
import { folderOf, TOOLS } from '../../../physics-worker/testing/assets';
import { gltfFiles } from '../../../physics-worker/testing/gltf-scenes';
import { openModelScene } from '../../formats/scene/read-model-scene';
import { applyEdit } from '../edit';
import { toDocument, toSceneData } from '../scene-data';
import { reloadEdit } from './reload';

async function version(file, nodes) {
  const files = gltfFiles(nodes);
  const { scene, assets } = await (
    await openModelScene(file, folderOf({ ...files, [file]: files['scene.gltf'] }), TOOLS)
  ).load();
  return { file, document: toDocument(scene, assets) };
}
const cube = (name, x) => ({ name, mesh: 0, translation: [x, 0, 0] });

test('a reload takes what the file has changed, and keeps what was set, by path and by name', async () => {
  const old = await version('old.gltf', [
    { name: 'Chair', children: [1] },
    cube('Leg', 1),
    { name: 'Table', children: [3] },
    cube('Leg', 2),
    cube('Cup', 3),
    cube('Gone', 4),
    cube('Deleted', 5),
  ]);
  const fresh = await version('new.gltf', [
    cube('New', 9),
    cube('Leg', 2),
    { name: 'Table', children: [1, 3, 0] },
    { ...cube('Cup', 30), scale: [2, 2, 2] },
    { name: 'Chair', children: [5] },
    cube('Leg', 1),
    cube('Deleted', 5),
  ]);
  const { shape } = old.document.entities.get(4);
  const { document } = applyEdit(old.document, {
    add: [
      { kind: 'body', name: 'Mine', shape: { type: 'box' }, parent: 5 },
      { kind: 'joint', type: 'ball', a: 4, b: 3, anchor: [3, 0, 0] },
    ],
    update: [
      { id: 3, name: 'Table leg', friction: 0.1, position: [2, 7, 0] },
      {
        id: 4,
        motion: 'dynamic',
        mass: 3,
        position: [3, 1, 0],
        shape: { ...shape, collider: 'box' },
      },
    ],
    remove: [6],
  });

  const { bodies, joints } = toSceneData(
    applyEdit(document, reloadEdit(document, old, fresh)).document,
  );
  expect(bodies).toMatchObject([
    { name: 'Leg', parent: 'Chair', friction: 0.6, source: { file: 'new.gltf', node: 5 } },
    { name: 'Table leg', parent: 'Table', friction: 0.1, position: [2, 7, 0], source: { node: 1 } },
    {
      name: 'Cup',
      parent: 'Table',
      motion: 'dynamic',
      mass: 3,
      position: [30, 0, 0],
      shape: { file: 'new.gltf#mesh=0', collider: 'box', scale: 2 },
    },
    { name: 'Mine' },
    { name: 'New', parent: 'Table', motion: 'static' },
  ]);
  expect(joints).toMatchObject([{ a: 'Cup', b: 'Table leg' }]);
});
