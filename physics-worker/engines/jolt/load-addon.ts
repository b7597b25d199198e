import { EngineUnavailableError } from '../../engine/errors';
import { binaryExists, loadNativeModule, readBinary } from '../binaries';
import type { JoltAddon } from './addon';

/** Where the set-up leaves the reason why it could not build the addon. */
export const BUILD_FAILURE_FILE = 'jolt-not-built.txt';

/** Throws unless this processor can run Jolt. Loading Jolt to find out could end the process. */
export function checkProcessor(folder: string): void {
  const { hasAvx2 } = loadNativeModule(folder, 'cpu-probe.node') as { hasAvx2: boolean };
  if (!hasAvx2) {
    throw new EngineUnavailableError('Jolt needs a processor with AVX2, which this one lacks.');
  }
}

export function loadAddon(folder: string): JoltAddon {
  if (!binaryExists(folder, 'jolt.node') && binaryExists(folder, BUILD_FAILURE_FILE)) {
    const reason = new TextDecoder().decode(readBinary(folder, BUILD_FAILURE_FILE));
    throw new EngineUnavailableError(
      `The Jolt addon was not built. ${reason}\nThe next npm start will try again.`,
    );
  }
  checkProcessor(folder);
  return loadNativeModule(folder, 'jolt.node') as JoltAddon;
}
