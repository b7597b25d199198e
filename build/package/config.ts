import type { Configuration } from 'electron-builder';
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ELECTRON, ENGINES } from '../paths';
import { iconFile } from '../setup/icons';
import { filesIn } from '../setup/stamp';
import { capture } from '../shell';
import { FILE_TYPES } from './file-types';
import { allNotices } from './notices';

export const NOTICES_FILE = 'NOTICES.txt';

/** A release cannot be made to run code other than its own. */
const FUSES: Configuration['electronFuses'] = {
  runAsNode: false,
  enableNodeOptionsEnvironmentVariable: false,
  enableNodeCliInspectArguments: false,
  onlyLoadAppFromAsar: true,
  enableEmbeddedAsarIntegrityValidation: true, // Electron checks this on Windows and macOS only.
  // While this is on, Electron never counts the page as isolated.
  grantFileProtocolExtraPrivileges: false,
};

function finishResources(resources: string): void {
  writeFileSync(join(resources, NOTICES_FILE), allNotices());
  rmSync(join(resources, 'default_app.asar'), { force: true });
  if (process.platform !== 'linux') return;
  // Symbols are nine tenths of conda-forge's Jolt.
  const libraries = filesIn([join(resources, 'engines')], /\.so\b/);
  if (libraries.length > 0) capture(['strip', '--strip-unneeded', ...libraries]);
}

/** What electron-builder is to make from the installed runtime, into the folder `output`. */
export function builderConfig(output: string): Configuration {
  return {
    appId: 'app.tumble.desktop',
    directories: { output },
    artifactName: '${name}-${version}-${os}-${arch}.${ext}',
    electronDist: join(ELECTRON, 'dist'),
    electronLanguages: ['en-US'],
    electronFuses: FUSES,
    npmRebuild: false,
    publish: null,
    files: [
      'out/{main,preload,renderer,icons}/**',
      '!out/main/cli.js',
      '!**/*.libraries',
      'examples/*.tumble',
    ],
    extraResources: [
      { from: ENGINES, to: 'engines' },
      // A copy that the command line and other programs can reach.
      { from: 'examples', to: 'examples', filter: '!thumbnails' },
    ],
    afterPack: ({ packager, appOutDir }) => finishResources(packager.getResourcesDir(appOutDir)),
    icon: iconFile(512),
    fileAssociations: FILE_TYPES,
    // electron-builder would download its tools for Linux packages, so ./linux makes those.
    linux: { target: 'dir', executableName: 'tumble' },
    win: { target: 'nsis' },
    // File types are registered only by an install for all users.
    nsis: { oneClick: false, perMachine: true, differentialPackage: false },
    mac: {
      target: 'dmg',
      category: 'public.app-category.education',
      // Setting the fuses breaks Electron's signature. An ad hoc one lets the app start, but under
      // the hardened runtime it could not load its libraries.
      identity: '-',
      hardenedRuntime: false,
    },
    dmg: { writeUpdateInfo: false },
  };
}
