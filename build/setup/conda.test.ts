import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { condaClient } from './conda';

/** Makes the files in a new folder, and returns what gives a path in it. */
function install(...files) {
  const root = mkdtempSync(join(tmpdir(), 'tumble-conda-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const file of files) {
    mkdirSync(dirname(join(root, file)), { recursive: true });
    writeFileSync(join(root, file), '');
  }
  return (file) => join(root, file);
}

test('a client on the path comes first, and then the one that the shell names', () => {
  const at = install('bin/mamba', 'elsewhere/conda');
  const CONDA_EXE = at('elsewhere/conda');
  expect(condaClient({ PATH: at('bin'), CONDA_EXE })).toBe(at('bin/mamba'));
  expect(condaClient({ PATH: at('empty'), CONDA_EXE })).toBe(CONDA_EXE);
});

test.each(['condabin', 'Library/bin'])('conda.bat in %s leads to its executable', (folder) => {
  const at = install(`${folder}/conda.bat`, 'Scripts/conda.exe');
  const MAMBA_EXE = at(`${folder}/conda.bat`);
  expect(condaClient({ PATH: at(folder), MAMBA_EXE })).toBe(at('Scripts/conda.exe'));
});

test('a variable that names a removed client finds none', () => {
  const at = install();
  expect(() => condaClient({ PATH: at('bin'), CONDA_EXE: at('conda') })).toThrow(/No conda client/);
});
