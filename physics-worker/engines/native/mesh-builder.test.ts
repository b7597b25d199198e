import { expect, test } from 'vitest';
import { CapacityError } from '../../../core/physics/errors';
import { ENGINES_FOLDER, flatMesh, onDefaultEngine } from '../../testing/worlds';
import { loadAddon } from '../jolt/load-addon';
import { sharingMeshBuilder } from './mesh-builder';

test('a mesh is built once for each def', () => {
  const build = sharingMeshBuilder(loadAddon(ENGINES_FOLDER));
  const def = flatMesh(2);
  expect(build(def) === build(def)).toBe(true);
  expect(build(def) === build(flatMesh(3))).toBe(false);
});

onDefaultEngine(({ createWorld }) => {
  test('a mesh of which the engine keeps no triangle is refused', () => {
    const positions = Float32Array.of(0, 0, 0, 1e-4, 0, 0, 0, 0, 1e-4);
    const shape = { type: 'mesh', positions, indices: Uint32Array.of(0, 1, 2) };
    expect(() => createWorld().addBody({ shape, motion: 'static' })).toThrow(CapacityError);
  });
});
