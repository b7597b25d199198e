// Tumble as it lies under a prefix such as /usr or ~/.local.
import { cpSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { description } from '../../../package.json';
import { ICON_SOURCE, ROOT } from '../../paths';
import { ICON_SIZES, iconFile } from '../../setup/icons';
import { NOTICES_FILE } from '../config';
import { FILE_TYPES } from '../file-types';
import { setModes, source, writeFiles } from './tree';

export const APP_FOLDER = 'lib/tumble';

const desktopEntry = (): string => `[Desktop Entry]
Type=Application
Name=Tumble
GenericName=Physics Sandbox
Comment=${description}
Exec=tumble %F
Icon=tumble
Categories=Education;Science;Physics;
Keywords=physics;simulation;sandbox;breakout;
MimeType=${FILE_TYPES.map(({ mimeType }) => `${mimeType};`).join('')}
StartupWMClass=tumble
`;

function mimeTypes(): string {
  const types = FILE_TYPES.map(
    ({ ext, name, mimeType }) => `
  <mime-type type="${mimeType}">
    <comment>${name}</comment>
    <icon name="tumble"/>
    <glob pattern="*.${ext}"/>
  </mime-type>`,
  );
  return `<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">${types.join('')}
</mime-info>
`;
}

function icons(): Record<string, Buffer> {
  const sizes = ICON_SIZES.map((size): [string, Buffer] => [
    `${size}x${size}/apps/tumble.png`,
    readFileSync(iconFile(size)),
  ]);
  return { ...Object.fromEntries(sizes), 'scalable/apps/tumble.svg': readFileSync(ICON_SOURCE) };
}

export function layOutPrefix(unpacked: string, prefix: string): void {
  cpSync(unpacked, join(prefix, APP_FOLDER), { recursive: true });
  writeFiles(join(prefix, 'share/icons/hicolor'), icons());
  writeFiles(prefix, {
    'bin/tumble': source('launcher'),
    'share/applications/tumble.desktop': desktopEntry(),
    'share/mime/packages/tumble.xml': mimeTypes(),
    'share/man/man1/tumble.1.gz': gzipSync(source('tumble.1'), { level: 9 }),
    'share/doc/tumble/copyright': `${readFileSync(join(ROOT, 'LICENSE'), 'utf8')}
The notices of the software that comes with Tumble are in ${NOTICES_FILE}, beside this file.
`,
  });
  for (const name of [NOTICES_FILE, 'examples'])
    symlinkSync(`../../../${APP_FOLDER}/resources/${name}`, join(prefix, 'share/doc/tumble', name));
  setModes(prefix);
}
