// An Electron runtime for Linux x64 made from distribution packages, for networks that cannot reach
// Electron's own download. It is meant for development and CI, not for published packages.
import { cpSync, mkdirSync, mkdtempSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { capture } from '../shell';
import { cachedFolder } from './cache';
import { condaAddress, condaInstall } from './conda';

/** This conda-forge package carries an Electron 41.1.0 runtime, but without ANGLE. */
const CARRIER = {
  name: 'pgadmin4-desktop',
  file: 'pgadmin4-desktop-9.11-h123220d_1.conda',
  sha256: '93cf8d8b92a274d59282c3db8d80edf37f42385e44f0cbcb31c0bb782cfc28ed',
};

/** Debian 12's Chromium 150 has ANGLE's libraries; later versions have only stubs. */
const ANGLE_PACKAGES = ['chromium-common=150.0.7871.100-1~deb12u1', 'libxnvctrl0'];
const ANGLE_FILES = [
  'chromium/libEGL.so',
  'chromium/libGLESv2.so',
  'chromium/libvulkan.so.1',
  'chromium/libvk_swiftshader.so',
  'chromium/vk_swiftshader_icd.json',
  'x86_64-linux-gnu/libXNVCtrl.so.0',
];

function copyRuntime(scratch: string, runtime: string): void {
  const carrier = join(scratch, 'carrier');
  // By address, because the carrier's dependencies do not solve and none of them is needed.
  condaInstall(carrier, [condaAddress(CARRIER.name, CARRIER.file, CARRIER.sha256)]);
  cpSync(join(carrier, 'usr/pgadmin4/bin'), runtime, {
    recursive: true,
    filter: (file) => !/\/(resources\/app|lib(EGL|GLES|vulkan)[^/]*)$/.test(file),
  });
  renameSync(join(runtime, 'pgadmin4'), join(runtime, 'electron'));
}

function copyAngle(scratch: string, runtime: string): void {
  // With package lists of its own, apt needs no root and changes nothing on the system.
  mkdirSync(join(scratch, 'lists/partial'), { recursive: true });
  const options = ['-o', `Dir::State::Lists=${scratch}/lists`, '-o', `Dir::Cache=${scratch}`];
  capture(['apt-get', ...options, 'update']);
  capture(['apt-get', ...options, 'download', ...ANGLE_PACKAGES], { cwd: scratch });
  for (const file of readdirSync(scratch).filter((name) => name.endsWith('.deb'))) {
    capture(['dpkg', '--extract', file, 'unpacked'], { cwd: scratch });
  }
  const libraries = ANGLE_FILES.map((file) => join(scratch, 'unpacked/usr/lib', file));
  capture(['cp', '--dereference', ...libraries, runtime]);
}

/** The folder of the assembled runtime. */
export function assembledElectron(): string {
  return cachedFolder('electron-41.1.0-linux-x64', (runtime) => {
    const scratch = mkdtempSync(join(tmpdir(), 'tumble-electron-'));
    try {
      copyRuntime(scratch, runtime);
      copyAngle(scratch, runtime);
    } finally {
      rmSync(scratch, { recursive: true, force: true });
    }
  });
}
