import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { nativeNotices, packageNotice } from './notices';

function folderWith(files) {
  const folder = mkdtempSync(join(tmpdir(), 'tumble-notices-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  return folder;
}

test.each([
  ['libJolt.so', 'Jorrit Rouwe'],
  ['Jolt.dll', 'Jorrit Rouwe'],
  ['libode.so.8', 'Russell L. Smith'],
  ['ode_double.dll', 'Russell L. Smith'],
  ['libccd.2.dylib', 'Daniel Fiser'],
])('%s gets its notice', (file, holder) => {
  const notices = nativeNotices(folderWith({ [file]: '', 'own.node': '' }));
  expect(notices).toEqual([expect.stringContaining(holder)]);
});

test('a library without a licence text stops the packaging', () => {
  expect(() => nativeNotices(folderWith({ 'libnew.so.1': '' }))).toThrow(
    /libnew.so.1 has no licence/,
  );
  const manifest = JSON.stringify({ name: 'bare', version: '1.0.0', license: 'MIT' });
  expect(() => packageNotice(folderWith({ 'package.json': manifest }))).toThrow(/bare.txt/);
});
