import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { announce, capture, isOnPath, isRoot, SetupError } from '../shell';

/** Debian package names, each with a check that also holds on other distributions. */
export type SystemPackages = Readonly<Record<string, () => boolean>>;

const LIBRARY_FOLDERS = ['x86_64-linux-gnu', 'aarch64-linux-gnu', '../lib64', '.'];

function library(file: string): () => boolean {
  return () => LIBRARY_FOLDERS.some((folder) => existsSync(`/usr/lib/${folder}/${file}`));
}

function program(...alternatives: string[]): () => boolean {
  return () => alternatives.some(isOnPath);
}

export const FOR_THE_WINDOW: SystemPackages = {
  'libgtk-3-0': library('libgtk-3.so.0'),
  libnss3: library('libnss3.so'),
  libasound2: library('libasound.so.2'),
  libgbm1: library('libgbm.so.1'),
  libxtst6: library('libXtst.so.6'),
  libgl1: library('libGL.so.1'),
  libegl1: library('libEGL.so.1'),
  'libgl1-mesa-dri': library('dri'),
};

export const FOR_THE_ADDON: SystemPackages = {
  'g++': program('c++', 'g++', 'clang++'),
  cmake: program('cmake'),
  make: program('make', 'ninja'),
};

export const FOR_THE_TESTS: SystemPackages = {
  xvfb: program('Xvfb'),
  openbox: program('openbox'),
  xdotool: program('xdotool'),
};

export const FOR_THE_DEB: SystemPackages = { 'dpkg-dev': program('dpkg-shlibdeps') };

/** Newer Debian and Ubuntu releases renamed some libraries for 64-bit time. */
function nameOnThisRelease(name: string): string {
  return spawnSync('apt-cache', ['show', `${name}t64`]).status === 0 ? `${name}t64` : name;
}

/** Installs what is missing when running as root with apt; otherwise fails with the command. */
export function ensureSystemPackages(packages: SystemPackages): void {
  if (process.platform !== 'linux') return;
  const missing = Object.keys(packages).filter((name) => !packages[name]());
  if (missing.length === 0) return;

  if (!isOnPath('apt-get')) {
    throw new SetupError(`Install your distribution's equivalent of: ${missing.join(' ')}`);
  }
  if (!isRoot()) {
    const names = missing.map(nameOnThisRelease).join(' ');
    throw new SetupError(`System packages are missing. Run: sudo apt-get install ${names}`);
  }
  announce(`Installing system packages: ${missing.join(' ')}`);
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  capture(['apt-get', 'update'], { env });
  const install = ['apt-get', 'install', '--yes', '--no-install-recommends'] as const;
  capture([...install, ...missing.map(nameOnThisRelease)], { env });
}
