import { cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { EngineUnavailableError } from '../../core/physics/errors';
import { ENGINES_FOLDER } from '../testing/worlds';
import { buildFailureFile } from './binaries';
import { loadBestEngine, loadEngine } from './registry';

function folderWith(files) {
  const folder = mkdtempSync(join(tmpdir(), 'tumble-engines-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const file of ['havok.wasm', 'cpu-probe.node'])
    cpSync(join(ENGINES_FOLDER, file), join(folder, file));
  for (const [file, text] of Object.entries(files)) writeFileSync(join(folder, file), text);
  return { folder, threads: 1 };
}

test.each([
  ['missing', {}, /jolt.node is missing/],
  ['damaged', { 'jolt.node': 'not a library' }, /jolt.node did not load/],
  [
    'not built',
    { [buildFailureFile('jolt')]: 'Install a compiler.' },
    /not built. Install a compiler/,
  ],
])(
  'when the addon is %s, Havok takes over with the reason, unless Jolt was demanded',
  async (_, files, reason) => {
    const options = folderWith(files);
    const best = await loadBestEngine('jolt', options);
    expect(best).toMatchObject({
      id: 'havok',
      skipped: [{ id: 'jolt', reason: expect.stringMatching(reason) }],
    });
    await expect(loadEngine('jolt', options)).rejects.toThrow(EngineUnavailableError);
  },
);

test('without Havok too, ammo.js takes over, with both reasons', async () => {
  const options = folderWith({});
  rmSync(join(options.folder, 'havok.wasm'));
  cpSync(join(ENGINES_FOLDER, 'ammo.wasm'), join(options.folder, 'ammo.wasm'));
  expect(await loadBestEngine('jolt', options)).toMatchObject({
    id: 'ammo',
    skipped: [
      { id: 'jolt' },
      { id: 'havok', reason: expect.stringMatching(/havok.wasm is missing/) },
    ],
  });
});
