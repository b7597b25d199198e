import { build, DIR_TARGET, Platform } from 'electron-builder';
import { join } from 'node:path';
import { ELECTRON, ENGINES, ROOT } from './paths';

/** Makes the unpacked app for this platform from the runtime that is installed. Returns its folder. */
export async function packageApp(): Promise<string> {
  let folder = '';
  await build({
    projectDir: ROOT,
    targets: Platform.current().createTarget(DIR_TARGET),
    publish: 'never',
    config: {
      appId: 'app.tumble.desktop',
      electronDist: join(ELECTRON, 'dist'),
      npmRebuild: false,
      files: ['out/{main,preload,renderer}/**', '!out/main/cli.js', 'examples/*.tumble'],
      extraResources: [{ from: ENGINES, to: 'engines' }, 'LICENSE'],
      electronFuses: {
        runAsNode: false,
        enableNodeOptionsEnvironmentVariable: false,
        enableNodeCliInspectArguments: false,
        onlyLoadAppFromAsar: true,
        // While this is on, Electron never counts the page as isolated.
        grantFileProtocolExtraPrivileges: false,
      },
      linux: { executableName: 'tumble' },
      afterPack: ({ appOutDir }) => void (folder = appOutDir),
    },
  });
  return folder;
}
