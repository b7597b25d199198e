import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { DEFAULT_SETTINGS } from '../../core/contracts/ipc/settings';
import { PROGRESS_FILE, SCORES_FILE } from './breakout-files';
import { DOCUMENTS_FILE } from './documents-file';
import { SETTINGS_FILE } from './settings-file';
import { Store } from './store';
import { textAutosaveFile } from './text-autosave-file';

const sample = (name) => readFileSync(new URL(`samples/${name}`, import.meta.url), 'utf8');
const MUTED = { settings: { ...DEFAULT_SETTINGS, muted: true } };

function folderWith(text, file = SETTINGS_FILE) {
  const folder = mkdtempSync(join(tmpdir(), 'tumble-store-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const path = join(folder, file.name);
  if (text !== undefined) writeFileSync(path, text);
  const notices = [];
  return {
    folder,
    path,
    notices,
    open: () => new Store(folder, file, (notice) => notices.push(notice)),
  };
}

test.each([
  ['settings-2.json', SETTINGS_FILE],
  ['autosave-1.json', textAutosaveFile('levels')],
  ['documents-1.json', DOCUMENTS_FILE],
  ['documents-2.json', DOCUMENTS_FILE],
  ['breakout-scores-1.json', SCORES_FILE],
  ['breakout-scores-2.json', SCORES_FILE],
  ['breakout-progress-2.json', PROGRESS_FILE],
])('the sample %s opens whole', (name, file) => {
  const { format, version, ...value } = JSON.parse(sample(name));
  const { open, notices } = folderWith(sample(name), file);
  expect(open().value).toEqual(value);
  expect([format, version <= file.version, notices]).toEqual([file.format, true, []]);
});

test('settings of version 1 open whole, with defaults for what came later', () => {
  const { settings, window } = JSON.parse(sample('settings-1.json'));
  const { open, notices } = folderWith(sample('settings-1.json'));
  expect(open().value).toEqual({ settings: { ...DEFAULT_SETTINGS, ...settings }, window });
  expect(notices).toEqual([]);
});

test('progress of version 1 opens whole, with its joints under their present names', () => {
  const text = sample('breakout-progress-1.json');
  const { format, version, ...value } = JSON.parse(text);
  const { checkpoint } = value.games.campaign;
  const joints = [
    [{ type: 'motor', speed: 0.6 }],
    [{ type: 'weld', to: 0 }],
    [{ type: 'rope', to: [-8, 36] }],
    [{ type: 'rope', to: 4 }],
  ];
  checkpoint.bricks = checkpoint.bricks.map(({ ties, ...brick }, i) =>
    ties ? { ...brick, joints: joints[i] } : brick,
  );
  const { open, notices } = folderWith(text, PROGRESS_FILE);
  expect(open().value).toMatchObject(value);
  expect([format, version, notices]).toEqual([PROGRESS_FILE.format, 1, []]);
});

test('a change is there at the next start, and leaves no other file', () => {
  const { open, folder } = folderWith(undefined);
  open().update(MUTED);
  expect(open().value).toEqual(MUTED);
  expect(readdirSync(folder)).toEqual(['settings.json']);
});

test('damaged files are set aside with a notice, and never overwritten', () => {
  const { open, path, notices } = folderWith('{"format": "tumble-sett');
  open().update(MUTED);
  writeFileSync(path, sample('settings-1.json').replace('0.25', '"loud"'));
  expect(open().value).toEqual(SETTINGS_FILE.initial);
  expect(readFileSync(`${path}.damaged`, 'utf8')).toBe('{"format": "tumble-sett');
  expect(readFileSync(`${path}.damaged-2`, 'utf8')).toContain('"loud"');
  expect(notices).toEqual([expect.stringMatching(/damaged$/), expect.stringMatching(/damaged-2$/)]);
});

test('a file from a newer version is left as it is', () => {
  const text = '{"format": "tumble-settings", "version": 99}';
  const { open, path, notices } = folderWith(text);
  open().update(MUTED);
  expect(readFileSync(path, 'utf8')).toBe(text);
  expect(notices).toEqual([expect.stringContaining('newer Tumble')]);
});

test('a write that fails is reported once, and the value is kept', () => {
  const { open, path, notices } = folderWith(undefined);
  const store = open();
  mkdirSync(path);
  store.update(MUTED);
  store.update(MUTED);
  expect(store.value).toEqual(MUTED);
  expect(notices).toEqual([expect.stringContaining('could not be saved')]);
});
