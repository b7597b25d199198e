import { mkdirSync, mkdtempSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { checkScene } from '../../../core/formats/scene/read-scene';
import { writeScene } from '../../../core/formats/scene/write-scene';
import { boxMesh, checkerPng, objText } from '../../testing/models';
import { ENGINES_FOLDER } from '../../testing/worlds';
import { readAssetFile, readSceneFile } from './files';

/** Writes files to a new folder, and gives the way to their paths. */
function onDisk(files) {
  const folder = mkdtempSync(join(tmpdir(), 'tumble-files-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return (name) => join(folder, name);
}

const sceneWith = (file) => ({
  format: 'tumble-scene',
  version: 1,
  bodies: [{ shape: { type: 'model', file } }],
});
const MODEL = 'art/mes modèles/Crate.OBJ';
const CRATE = {
  [MODEL]: `mtllib crate.mtl\nusemtl wood\n${objText(boxMesh())}`,
  'art/mes modèles/crate.mtl': 'newmtl wood\nmap_Kd ../../maps/oak.png',
  'maps/oak.png': checkerPng(),
};

test('an imported model opens again from a saved scene alone, with files from above its folder', async () => {
  const { file, asset, files, needs } = await readAssetFile(onDisk(CRATE)(MODEL), ENGINES_FOLDER);
  expect(file).toMatch(/^[0-9a-f]{8}\/art\/mes modèles\/Crate\.OBJ$/);
  expect([...files.keys()]).toEqual(Object.keys(CRATE).map((name) => file.slice(0, 9) + name));

  const saved = onDisk({ 'a.tumble': writeScene(checkScene(sceneWith(file)).scene, files) });
  const reopened = await readSceneFile(saved('a.tumble'), ENGINES_FOLDER);
  expect(reopened.assets.get(file)).toEqual({ ...asset, built: expect.anything() });
  expect([reopened.files, reopened.needs]).toEqual([files, needs]);
});

test('the name changes with a side file, but not with the place', async () => {
  const nameOf = async (files) => (await readAssetFile(onDisk(files)(MODEL), ENGINES_FOLDER)).file;
  const otherTexture = Buffer.concat([checkerPng(), Buffer.alloc(1)]);
  expect(await nameOf(CRATE)).toBe(await nameOf(CRATE));
  expect(await nameOf({ ...CRATE, 'maps/oak.png': otherTexture })).not.toBe(await nameOf(CRATE));
});

test('a scene finds files from its own folder, and tells its progress', async () => {
  const pathOf = onDisk({
    ...CRATE,
    'scenes/a.tumble': JSON.stringify(sceneWith('..\\art\\mes modèles\\Crate.OBJ')),
  });
  const labels = [];
  const { files } = await readSceneFile(pathOf('scenes/a.tumble'), ENGINES_FOLDER, {
    onProgress: (_, label) => labels.push(label),
  });
  expect([...files.keys()]).toEqual(Object.keys(CRATE).map((name) => `../${name}`));
  expect(labels).toEqual(['Reading the scene', 'Reading Crate.OBJ', 'Building colliders']);
});

test.each([
  ['a.glb', 256, readAssetFile],
  ['a.tumble', 500, readSceneFile],
])('%s is refused above %i MB', async (name, limit, read) => {
  const path = onDisk({ [name]: '' })(name);
  truncateSync(path, limit * 2 ** 20 + 1);
  await expect(read(path, ENGINES_FOLDER)).rejects.toThrow(
    `${path}: it is over the limit of ${limit} MB`,
  );
});
