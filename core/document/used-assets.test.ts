import { expect, test } from 'vitest';
import { toDocument } from './scene-data';
import { EMPTY_SCENE } from './scenes';
import { assetsInUse } from './used-assets';

const model = (name, file) => ({ name, shape: { type: 'model', file, collider: 'hull' } });

test('an asset is in use while the document or a change names any fragment of its file', () => {
  const names = ['room.glb', 'room.glb#mesh=0', 'room.glb#mesh=1', 'mug.obj', 'sky.hdr', 'old.stl'];
  const assets = new Map(names.map((name) => [name, {}]));
  const scene = { ...EMPTY_SCENE, bodies: [model('chair', 'room.glb#mesh=0')] };
  const document = toDocument(scene, assets);
  expect([...assetsInUse(document, []).keys()]).toEqual(names.slice(0, 3));

  const changes = [
    { put: [{ kind: 'body', ...model('mug', 'mug.obj') }] },
    { put: [], settings: { environment: { file: 'sky.hdr' } } },
  ];
  expect([...assetsInUse(document, changes).keys()]).toEqual(names.slice(0, 5));
});
