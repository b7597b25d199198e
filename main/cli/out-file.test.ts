import { spawnSync } from 'node:child_process';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { InputError } from '../../core/document/input-error';
import { writeWhole } from '../storage/write-whole';
import { prepareOutFile } from './out-file';

let folder;
const at = (name) => join(folder, name);
const textOf = (name) => fs.readFileSync(at(name), 'utf8');
const write = (name) => prepareOutFile(at(name), [at('model.glb')])([Buffer.from('new')]);

beforeEach(() => {
  folder = fs.mkdtempSync(join(tmpdir(), 'tumble-out-'));
  fs.writeFileSync(at('model.glb'), 'old');
});
afterEach(() => fs.rmSync(folder, { recursive: true }));

test.each([
  ['model.glb', 'the scene is read from', () => {}],
  ['a.glb', 'the scene is read from', () => fs.symlinkSync('model.glb', at('a.glb'))],
  ['a.glb', 'the scene is read from', () => fs.linkSync(at('model.glb'), at('a.glb'))],
  ['a.glb', 'it is read-only', () => fs.writeFileSync(at('a.glb'), '', { mode: 0o444 })],
  ['a.glb', 'it is a folder', () => fs.mkdirSync(at('a.glb'))],
  ['a.glb', 'it is a link that leads back', () => fs.symlinkSync('a.glb', at('a.glb'))],
  ['b/a.glb', 'there is no such folder', () => {}],
  ['model.glb/a.glb', 'there is no such folder', () => {}],
  ['b/a.glb', 'its folder is read-only', () => fs.mkdirSync(at('b'), 0o555)],
  ['a'.repeat(300), 'its name is too long', () => {}],
])('%.20s is refused before the work: %s', (name, reason, arrange) => {
  arrange();
  expect(() => write(name)).toThrow(InputError);
  expect(() => write(name)).toThrow(`${name}: ${reason}`);
  expect(textOf('model.glb')).toBe('old');
});

test.each([
  ['an export', write],
  ['a save', (name) => writeWhole(at(name), 'new')],
])('%s goes through links, keeps permissions and takes a long name', async (_, write) => {
  const long = 'é'.repeat(125);
  fs.writeFileSync(at('there'), 'old', { mode: 0o600 });
  for (const name of ['there', 'not-yet']) fs.symlinkSync(name, at(`to-${name}`));
  for (const name of ['to-there', 'to-not-yet', long]) await write(name);

  expect(['there', 'not-yet', long].map(textOf)).toEqual(['new', 'new', 'new']);
  expect(fs.statSync(at('there')).mode & 0o777).toBe(0o600);
  expect(fs.readdirSync(folder)).toHaveLength(6);
});

test.each([
  ['SIGINT', 'in the run', 'stop(); for (;;);'],
  ['SIGINT', 'while writing', 'await write(endless());'],
  ['SIGTERM', 'while writing', 'await write(endless());'],
])('%s %s leaves the old file and no draft', (name, _, work) => {
  const script = `
    import { prepareOutFile } from '${new URL('out-file.ts', import.meta.url)}';
    const stop = () => process.kill(process.pid, '${name}');
    function* endless() { yield Buffer.from('new'); stop(); for (;;) yield Buffer.from('new'); }
    const write = prepareOutFile(process.argv[1], []);
    ${work}`;
  const flags = ['--import=tsx', '--input-type=module', '--eval', script, at('model.glb')];
  const { status, signal } = spawnSync(process.execPath, flags);
  expect(signal ?? { 130: 'SIGINT', 143: 'SIGTERM' }[status]).toBe(name);
  expect(fs.readdirSync(folder)).toEqual(['model.glb']);
  expect(textOf('model.glb')).toBe('old');
});
