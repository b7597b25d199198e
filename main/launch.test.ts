import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { readLaunch } from './launch';

function folderWith(...names) {
  const folder = mkdtempSync(join(tmpdir(), 'tumble-launch-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const name of names) writeFileSync(join(folder, name), '');
  return folder;
}

test('files open the window, and any other word goes to the command line', () => {
  const folder = folderWith('a.tumble', 'mine');
  const launch = (...args) => readLaunch(['--no-sandbox', ...args], folder);
  expect(launch()).toEqual({ to: 'window', files: [] });
  expect(launch('mine', './a.tumble')).toEqual({
    to: 'window',
    files: [join(folder, 'mine'), join(folder, 'a.tumble')],
  });
  expect(launch('rnu', 'a.tumble')).toEqual({ to: 'command-line', args: ['rnu', 'a.tumble'] });
  expect(launch('a.tumble', '--help')).toEqual({ to: 'command-line', args: ['--help'] });
});

test('no file can hide a command', () => {
  const commands = readdirSync('main/cli').flatMap(
    (file) => /^\w+(?=-command\.ts)/.exec(file) ?? [],
  );
  const folder = folderWith(...commands);
  expect(commands).toContain('run');
  for (const command of commands)
    expect(readLaunch([command], folder)).toEqual({ to: 'command-line', args: [command] });
});
