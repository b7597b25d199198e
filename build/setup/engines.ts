import { cpSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ENGINES as MANIFESTS } from '../../core/contracts/engines/engines';
import { messageOf } from '../../core/text/message-of';
import {
  buildFailureFile,
  checkProcessor,
  PROCESSOR_PROBE,
} from '../../physics-worker/engines/binaries';
import { ENGINES, ROOT } from '../paths';
import { announce, SetupError } from '../shell';
import { compileAddons, NATIVE_ENGINES, type NativeEngine } from './addons';
import { buildIfStale, filesIn } from './stamp';

function buildAddons(engine: NativeEngine): void {
  const sources = [engine.id, 'native'].map((folder) => `physics-worker/engines/${folder}`);
  const files = [`${engine.id}.node`, ...(engine.needsAvx2 ? [PROCESSOR_PROBE] : [])];
  const addons = files.map((file) => join(ENGINES, file));
  buildIfStale({
    name: engine.id,
    inputs: filesIn(['build/addons', ...sources], /\.(cc|h|txt)$/),
    outputs: addons,
    build() {
      for (const addon of addons) rmSync(addon, { force: true });
      compileAddons(engine, ENGINES);
    },
  });
  checkProcessor(ENGINES, engine.id);
}

function ensureNativeEngine(engine: NativeEngine, required: boolean): void {
  const failureFile = join(ENGINES, buildFailureFile(engine.id));
  try {
    buildAddons(engine);
    rmSync(failureFile, { force: true });
  } catch (error) {
    const reason = messageOf(error);
    if (required) throw new SetupError(`${engine.name} is required here. ${reason}`);
    announce(`Going on without ${engine.name}. ${reason}`);
    // The window repeats the reason. A compiler's output is too long for that.
    const brief = reason.includes('\n') ? 'The terminal shows what failed.' : reason;
    writeFileSync(failureFile, brief);
  }
}

function copyWasm(name: string, packageFile: string): void {
  const wasm = join(ROOT, 'node_modules', packageFile);
  const copy = join(ENGINES, `${name}.wasm`);
  buildIfStale({ name, inputs: [wasm], outputs: [copy], build: () => cpSync(wasm, copy) });
}

/** Puts the engines' binaries in place. Unless they are required, native ones may stay missing. */
export function ensureEngines({ nativeRequired }: { nativeRequired: boolean }): void {
  mkdirSync(ENGINES, { recursive: true });
  for (const [id, { wasm }] of Object.entries(MANIFESTS)) if (wasm) copyWasm(id, wasm);
  copyWasm('png', '@jsquash/png/codec/pkg/squoosh_png_bg.wasm');
  copyWasm('draco', 'draco3dgltf/draco_decoder_gltf.wasm');
  for (const engine of NATIVE_ENGINES) ensureNativeEngine(engine, nativeRequired);
}
