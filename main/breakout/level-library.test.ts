import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { setText } from '../../physics-worker/testing/level-sets';
import { LevelLibrary } from './level-library';

function setUp() {
  const root = mkdtempSync(join(tmpdir(), 'tumble-levels-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const [own, installed] = [join(root, 'own'), join(root, 'installed')];
  mkdirSync(join(installed, 'a folder'), { recursive: true });
  writeFileSync(join(installed, 'Shipped'), setText({}, { bricks: ['E'] }, {}));
  writeFileSync(join(installed, 'README'), 'Not a level set');
  return { root, own, open: () => new LevelLibrary(own, [installed, join(root, 'absent')]) };
}

test('installed sets are listed, and other files are not', () => {
  expect(setUp().open().list()).toMatchObject([
    { id: 'campaign', source: 'campaign' },
    { name: 'Shipped', source: 'installed', playableLevels: 2 },
  ]);
});

test('an opened set is still there at the next start, once, under the same id', () => {
  const { open } = setUp();
  const bytes = Buffer.from(setText({ name: 'Only' }));
  const id = open().add('Ma série', bytes);
  const library = open();
  expect(library.get(id)).toMatchObject({ name: 'Ma série', levels: [{ name: 'Only' }] });
  expect(library.add('A copy', bytes)).toBe(id);
  expect(library.list()).toHaveLength(3);
});

test("a set's name cannot lead out of the library", () => {
  const { open, own, root } = setUp();
  const id = open().add('../../outside', Buffer.from(setText({ name: 'Other' })));
  expect(readdirSync(join(own, id))).toEqual(['.._.._outside']);
  expect(readdirSync(root).sort()).toEqual(['installed', 'own']);
});

test('a set with nothing to break is refused', () => {
  expect(() =>
    setUp()
      .open()
      .add('Walls', Buffer.from(setText({ bricks: ['E#@'] }))),
  ).toThrow('none of its levels');
});
