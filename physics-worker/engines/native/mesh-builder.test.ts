import { expect, test } from 'vitest';
import { ENGINES_FOLDER, flatMesh } from '../../testing/worlds';
import { loadAddon } from '../jolt/load-addon';
import { sharingMeshBuilder } from './mesh-builder';

test('a mesh is built once for each def', () => {
  const build = sharingMeshBuilder(loadAddon(ENGINES_FOLDER));
  const def = flatMesh(2);
  expect(build(def) === build(def)).toBe(true);
  expect(build(def) === build(flatMesh(3))).toBe(false);
});
