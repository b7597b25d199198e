// Reads the engines' binaries. Node's modules are fetched at run time because this file is also
// bundled for the page's worker, which has Node but no way to import from it.
import { EngineUnavailableError } from '../../core/physics/errors';
import { type EngineId, ENGINES } from '../../core/contracts/engines/engines';
import { messageOf } from '../../core/text/message-of';

const fs = (): typeof import('node:fs') => process.getBuiltinModule('node:fs');

function pathOf(folder: string, file: string): string {
  return process.getBuiltinModule('node:path').join(folder, file);
}

function existingPath(folder: string, file: string): string {
  if (binaryExists(folder, file)) return pathOf(folder, file);
  throw new EngineUnavailableError(`${pathOf(folder, file)} is missing.`);
}

function binaryExists(folder: string, file: string): boolean {
  return fs().existsSync(pathOf(folder, file));
}

export function readBinary(folder: string, file: string): Uint8Array<ArrayBuffer> {
  return new Uint8Array(fs().readFileSync(existingPath(folder, file)));
}

/** Where the set-up leaves the reason why it could not build an engine's addon. */
export const buildFailureFile = (id: string): string => `${id}-not-built.txt`;

/** Throws with the set-up's reason, if it left one in place of the addon. */
export function checkWasBuilt(folder: string, id: EngineId): void {
  if (binaryExists(folder, `${id}.node`) || !binaryExists(folder, buildFailureFile(id))) return;
  const reason = new TextDecoder().decode(readBinary(folder, buildFailureFile(id)));
  throw new EngineUnavailableError(
    `The ${ENGINES[id].name} addon was not built. ${reason}\nThe next npm start will try again.`,
  );
}

export function loadNativeModule(folder: string, file: string): unknown {
  const path = existingPath(folder, file);
  const module = { exports: {} };
  try {
    process.dlopen(module, path);
  } catch (cause) {
    throw new EngineUnavailableError(`${file} did not load: ${messageOf(cause)}`, {
      cause,
    });
  }
  return module.exports;
}

export const PROCESSOR_PROBE = 'cpu-probe.node';

/** Throws unless this processor can run an engine. Loading it to find out could end the process. */
export function checkProcessor(folder: string, id: EngineId): void {
  const { name, native } = ENGINES[id];
  if (process.arch !== 'x64' || !native?.needsAvx2) return;
  const { hasAvx2 } = loadNativeModule(folder, PROCESSOR_PROBE) as { hasAvx2: boolean };
  if (!hasAvx2)
    throw new EngineUnavailableError(`${name} needs a processor with AVX2, which this one lacks.`);
}
