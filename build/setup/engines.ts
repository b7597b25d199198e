import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { BUILD_FAILURE_FILE, checkProcessor } from '../../physics-worker/engines/jolt/load-addon';
import { ENGINES, OUT, ROOT } from '../paths';
import { announce, capture, isOnPath, SetupError, tool } from '../shell';
import { cachedFolder } from './cache';
import { condaInstall } from './conda';
import { buildIfStale, filesIn } from './stamp';
import { ensureSystemPackages, FOR_THE_ADDON } from './system-packages';

const JOLT_VERSION = '5.5.0';
const CMAKE_OUT = join(OUT, 'cmake');

function cmakeFindsJolt(): boolean {
  const probe = ['-S', join(ROOT, 'build/addons/find-jolt'), '-B', join(CMAKE_OUT, 'find-jolt')];
  return spawnSync('cmake', probe).status === 0;
}

/** The CMake options that lead to Jolt: none where it is already installed. */
function locateJolt(): string[] {
  if (cmakeFindsJolt()) return [];
  const prefix = cachedFolder(`jolt-${JOLT_VERSION}`, (folder) => {
    announce(`Fetching Jolt ${JOLT_VERSION}`);
    condaInstall(folder, [`jolt-physics=${JOLT_VERSION}`]);
  });
  return [`--CDCMAKE_PREFIX_PATH=${prefix};${join(prefix, 'Library')}`];
}

function compileAddons(): void {
  if (process.arch !== 'x64') throw new SetupError('The native engine needs an x64 processor.');
  ensureSystemPackages(FOR_THE_ADDON);
  if (!isOnPath('cmake')) throw new SetupError('Install CMake and a C++17 compiler.');
  const jolt = locateJolt();
  announce('Compiling the native addon');
  capture([
    ...tool('cmake-js'),
    'build',
    `--directory=${join(ROOT, 'build/addons')}`,
    `--out=${join(CMAKE_OUT, 'addons')}`,
    `--CDENGINES_DIR=${ENGINES}`,
    ...jolt,
  ]);
}

function ensureJolt(): void {
  const addons = ['jolt.node', 'cpu-probe.node'].map((file) => join(ENGINES, file));
  buildIfStale({
    name: 'addons',
    inputs: filesIn(['build/addons', 'physics-worker/engines'], /\.(cc|h|txt)$/),
    outputs: addons,
    build() {
      for (const addon of addons) rmSync(addon, { force: true });
      try {
        compileAddons();
      } catch (error) {
        // CMake would remember the compiler or library that it did not find.
        rmSync(CMAKE_OUT, { recursive: true, force: true });
        throw error;
      }
    },
  });
  checkProcessor(ENGINES);
}

function copyWasm(name: string, packageFile: string): void {
  const wasm = join(ROOT, 'node_modules', packageFile);
  const copy = join(ENGINES, `${name}.wasm`);
  buildIfStale({ name, inputs: [wasm], outputs: [copy], build: () => cpSync(wasm, copy) });
}

/** Puts the engines' binaries in place. Unless it is required, the native one may stay missing. */
export function ensureEngines({ nativeRequired }: { nativeRequired: boolean }): void {
  mkdirSync(ENGINES, { recursive: true });
  copyWasm('ammo', 'ammo.js/ammo/ammo.wasm.wasm');
  copyWasm('draco', 'draco3dgltf/draco_decoder_gltf.wasm');

  const failureFile = join(ENGINES, BUILD_FAILURE_FILE);
  try {
    ensureJolt();
    rmSync(failureFile, { force: true });
  } catch (error) {
    const reason = (error as Error).message;
    if (nativeRequired) throw new SetupError(`The native engine is required here. ${reason}`);
    announce(`Going on with ammo.js, without the native engine. ${reason}`);
    // The window repeats the reason. A compiler's output is too long for that.
    const brief = reason.includes('\n') ? 'The terminal shows what failed.' : reason;
    writeFileSync(failureFile, brief);
  }
}
