// Saving fails, and neither the old file nor the new work is lost.
import electron from 'electron';
import { spawnSync } from 'node:child_process';
import { chmodSync, existsSync, mkdirSync, readdirSync, readFileSync, watch } from 'node:fs';
import { join } from 'node:path';
import { expect, put, sceneText, test } from './app';

const TETRAHEDRON = 'v 0 0 0\nv 1 0 0\nv 0 1 0\nv 0 0 1\nf 1 3 2\nf 1 2 4\nf 1 4 3\nf 2 3 4\n';

/** A scene that takes about this many bytes once it is saved with its model. Returns its path. */
function sceneIn(folder, bytes) {
  put(join(folder, 'rock.obj'), TETRAHEDRON + `#${'-'.repeat(998)}\n`.repeat(bytes / 1333));
  const bodies = [{ shape: { type: 'model', file: 'rock.obj' } }];
  return put(join(folder, 'work.tumble'), sceneText({ bodies }));
}

/** A script that runs Electron, with its arguments, at the end of this shell command. */
function launcher(folder, command) {
  const path = put(join(folder, 'launcher'), `#!/bin/sh\nexec ${command} '${electron}' "$@"\n`);
  chmodSync(path, 0o755);
  return path;
}

async function edit(tumble) {
  await tumble.expectTitle().toBe('work – Tumble');
  await expect(tumble.page.getByTestId('bodies')).toHaveText('1');
  await tumble.set('Gravity', 3.25);
  await tumble.expectTitle().toBe('• work – Tumble');
}

async function expectSavedElsewhere(tumble, folder) {
  const path = join(folder, 'elsewhere.tumble');
  await tumble.expectTitle().toBe('• work – Tumble');
  await tumble.answerSaveDialog(path);
  await tumble.menu('save-as');
  await tumble.expectTitle().toBe('elsewhere – Tumble');
  expect(JSON.parse(readFileSync(path, 'utf8')).gravity).toEqual([0, -3.25, 0]);
}

test('killed in the middle of a save, the file is whole and the work comes back', async ({
  start,
  folder,
}) => {
  const documents = join(folder, 'documents');
  const path = sceneIn(documents, 12e6);
  const tumble = await start({ args: [path] });
  await edit(tumble);
  await expect.poll(() => existsSync(join(folder, 'data', 'autosave.tumble'))).toBe(true);
  await expect
    .poll(() => readFileSync(join(folder, 'data', 'documents.json'), 'utf8'))
    .toContain('autosaveOf');

  const watcher = watch(documents);
  const killed = new Promise((done) => watcher.once('change', () => done(tumble.kill())));
  await tumble.menu('save');
  await killed;
  watcher.close();
  expect(JSON.parse(readFileSync(path, 'utf8')).bodies).toHaveLength(1);

  const again = await start();
  await expect(again.notice('had not been saved')).toBeVisible();
  await expect(again.field('Gravity')).toHaveValue('3.25');
  await again.menu('save');
  await again.expectTitle().toBe('work – Tumble');
  expect(readdirSync(documents)).toEqual(['rock.obj', 'work.tumble']);
});

test('killed just after a save, it does not take that save for another program’s', async ({
  start,
  folder,
}) => {
  const [path, autosave] = [sceneIn(folder, 0), join(folder, 'data', 'autosave.tumble')];
  const record = join(folder, 'data', 'documents.json');
  const tumble = await start({ args: [path] });
  await edit(tumble);
  await expect.poll(() => readFileSync(record, 'utf8')).toContain('autosaveOf');
  const left = [autosave, record].map((file) => [file, readFileSync(file)]);
  await tumble.menu('save');
  await tumble.expectTitle().toBe('work – Tumble');
  await tumble.kill();
  for (const [file, bytes] of left) put(file, bytes);

  const again = await start();
  await again.expectTitle().toBe('• work – Tumble');
  await again.menu('save');
  await again.expectTitle().toBe('work – Tumble');
});

test('a full disk', async ({ start, folder }) => {
  // A small disk that only the app sees, and that goes with it.
  const ownMounts = ['--user', '--map-root-user', '--mount'];
  test.skip(spawnSync('unshare', [...ownMounts, 'true']).status !== 0, 'No user namespaces here');
  const [source, disk] = [join(folder, 'source'), join(folder, 'disk')];
  const original = readFileSync(sceneIn(source, 200e3), 'utf8');
  mkdirSync(disk);
  const mount = 'mount -t tmpfs -o size=200k none "$DISK" && cp "$SOURCE"/* "$DISK" && exec "$@"';
  const tumble = await start({
    through: launcher(folder, `unshare ${ownMounts.join(' ')} sh -c '${mount}' sh`),
    env: { DISK: disk, SOURCE: source },
    args: [join(disk, 'work.tumble')],
  });
  await edit(tumble);
  await tumble.menu('save');
  await expect(tumble.notice('work.tumble could not be saved: the disk is full')).toBeVisible();
  const seen = `/proc/${tumble.app.process().pid}/root${disk}`;
  expect(readdirSync(seen).sort()).toEqual(['rock.obj', 'work.tumble']);
  expect(readFileSync(join(seen, 'work.tumble'), 'utf8')).toBe(original);
  await expectSavedElsewhere(tumble, folder);
});

test('read-only folders, for the scene and for Tumble’s own data', async ({ start, folder }) => {
  const path = sceneIn(join(folder, 'documents'), 0);
  const setModes = (mode) =>
    ['documents', 'data'].forEach((name) => chmodSync(join(folder, name), mode));
  // Root is held to the modes of its files once it has given up the right to pass them by.
  const asAnyone = process.getuid() === 0 ? 'setpriv --bounding-set=-dac_override' : '';
  setModes(0o555);
  try {
    const tumble = await start({ through: launcher(folder, asAnyone), args: [path] });
    await edit(tumble);
    await expect(tumble.notice(/cannot be autosaved.*read-only/)).toBeVisible();
    await tumble.menu('save');
    await expect(tumble.notice(/work.tumble could not be saved.*read-only/)).toBeVisible();
    await tumble.answerSaveDialog(`${path}.png`);
    await tumble.menu('export-picture');
    await expect(tumble.notice(/export could not be written.*read-only/)).toBeVisible();
    await expectSavedElsewhere(tumble, folder);
  } finally {
    setModes(0o755);
  }
});
