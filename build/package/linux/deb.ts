import { createHash } from 'node:crypto';
import { chmodSync, readFileSync, rmSync, statSync } from 'node:fs';
import { basename, dirname, join, relative } from 'node:path';
import { sumOf } from '../../../core/math/statistics';
import { author, description, version } from '../../../package.json';
import { filesIn } from '../../setup/stamp';
import { ensureSystemPackages, FOR_THE_DEB } from '../../setup/system-packages';
import { announce, capture } from '../../shell';
import { APP_FOLDER } from './prefix';
import { setModes, source, writeFiles } from './tree';

/** Opened at run time, so no binary names them. */
const GRAPHICS = 'libegl1, libgl1, libgl1-mesa-dri';

/** The packages, and the oldest versions of them, that the app's binaries link to. */
function linkedPackages(stage: string, app: string): string {
  const binaries = filesIn([app], /\.(so|node)\b|^tumble$/);
  const ownFolders = new Set(binaries.map((file) => `-l${dirname(file)}`));
  // dpkg-shlibdeps expects to stand in a source package.
  writeFiles(stage, { 'debian/control': '' });
  const output = capture(
    ['dpkg-shlibdeps', '-O', '--ignore-missing-info', ...ownFolders, ...binaries],
    { cwd: stage },
  );
  rmSync(join(stage, 'debian'), { recursive: true });
  return output.replace('shlibs:Depends=', '').trim();
}

function control(architecture: string, depends: string, files: readonly string[]): string {
  const kibibytes = sumOf(files, (file) => Math.ceil(statSync(file).size / 1024));
  return `Package: tumble
Version: ${version}
Architecture: ${architecture}
Maintainer: ${author} <maintainers@tumble.invalid>
Installed-Size: ${kibibytes}
Depends: ${depends}, ${GRAPHICS}
Section: science
Priority: optional
Description: ${description}
 Build scenes from your own terrain and models, run them on several physics
 engines, rewind them, and export the motion as glTF or CSV. Tumble also has
 lessons on motion, a Breakout whose bricks are real bodies, and a command
 line that needs no display.
`;
}

function checksums(stage: string, files: readonly string[]): string {
  const md5 = (file: string): string => createHash('md5').update(readFileSync(file)).digest('hex');
  return files.map((file) => `${md5(file)}  ${relative(stage, file)}\n`).join('');
}

/** Makes the .deb from a folder whose `usr` is laid out already. */
export function makeDeb(stage: string, output: string, quick: boolean): string {
  ensureSystemPackages(FOR_THE_DEB);
  const architecture = capture(['dpkg', '--print-architecture']).trim();
  const deb = join(output, `tumble_${version}_${architecture}.deb`);
  announce(`Making ${basename(deb)}`);

  const app = join(stage, 'usr', APP_FOLDER);
  writeFiles(join(stage, 'usr/share'), {
    'tumble/apparmor-profile': source('apparmor-profile'),
    'lintian/overrides/tumble': source('lintian-overrides'),
  });
  const files = filesIn([stage], /./);
  writeFiles(join(stage, 'DEBIAN'), {
    postinst: source('postinst'),
    prerm: source('prerm'),
    md5sums: checksums(stage, files),
  });
  // With DEBIAN in place, dpkg-shlibdeps knows which libraries are the package's own.
  writeFiles(stage, { 'DEBIAN/control': control(architecture, linkedPackages(stage, app), files) });
  setModes(stage);
  // Chromium's sandbox falls back on this helper where it may not make user namespaces.
  chmodSync(join(app, 'chrome-sandbox'), 0o4755);

  capture(['dpkg-deb', '--root-owner-group', quick ? '-Znone' : '-Zxz', '--build', stage, deb]);
  return deb;
}
