// The licence notices of all that a package holds, found from what was really built.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { ENGINES, ROOT } from '../paths';
import { filesIn } from '../setup/stamp';
import { SetupError } from '../shell';
import { LIBRARY_LIST } from './list-libraries';

/** Notices that no npm package carries, each named after a native library or an npm package. */
const KEPT_HERE = join(ROOT, 'build/package/licences');
/** Its headers are compiled into the addons. */
const ADDON_API = join('node_modules', 'node-addon-api');
const NATIVE_LIBRARY = /^(?:lib)?([^._]+).*\.(?:so|dll|dylib)\b/;

const RUNTIME = `Electron, Chromium and Node.js

Their notices are in LICENSE.electron.txt and LICENSES.chromium.html, which come with this app.`;

const read = (path: string): string => readFileSync(path, 'utf8').trim();

function notice(title: string, name: string, ownFiles: readonly string[] = []): string {
  const kept = join(KEPT_HERE, `${name.toLowerCase()}.txt`);
  const files = [...ownFiles, kept].filter((file) => existsSync(file));
  if (files.length === 0) throw new SetupError(`${title} has no licence text. Put it in ${kept}.`);
  return [title, ...files.map(read)].join('\n\n');
}

export function packageNotice(folder: string): string {
  const manifest = read(join(folder, 'package.json'));
  const { name, version, license } = JSON.parse(manifest) as Record<string, string>;
  const files = readdirSync(folder).filter((file) => /^(licen[cs]e|copying|notice)/i.test(file));
  const paths = files.map((file) => join(folder, file));
  return notice(`${name} ${version} (${license})`, basename(name), paths);
}

function bundledPackages(): string[] {
  const lists = filesIn(['out/main', 'out/preload', 'out/renderer'], LIBRARY_LIST);
  const folders = lists.flatMap((list) => read(list).split('\n')).filter(Boolean);
  return [...new Set([...folders, ADDON_API])].sort().map((folder) => join(ROOT, folder));
}

export function nativeNotices(folder: string): string[] {
  return readdirSync(folder).flatMap((file) => {
    const name = NATIVE_LIBRARY.exec(file)?.[1];
    return name ? notice(file, name) : [];
  });
}

export function allNotices(): string {
  const notices = [
    `Tumble\n\n${read(join(ROOT, 'LICENSE'))}`,
    RUNTIME,
    ...nativeNotices(ENGINES),
    ...bundledPackages().map(packageNotice),
  ];
  return `${notices.join(`\n\n${'='.repeat(80)}\n\n`)}\n`;
}
