import { EngineUnavailableError } from '../../../core/physics/errors';
import { checkWasBuilt, loadNativeModule } from '../binaries';
import type { JoltAddon } from './addon';

/** Throws unless this processor can run Jolt. Loading Jolt to find out could end the process. */
export function checkProcessor(folder: string): void {
  if (process.arch !== 'x64') return; // On ARM it uses NEON, which every processor has.
  const { hasAvx2 } = loadNativeModule(folder, 'cpu-probe.node') as { hasAvx2: boolean };
  if (!hasAvx2) {
    throw new EngineUnavailableError('Jolt needs a processor with AVX2, which this one lacks.');
  }
}

export function loadAddon(folder: string): JoltAddon {
  checkWasBuilt(folder, 'jolt');
  checkProcessor(folder);
  return loadNativeModule(folder, 'jolt.node') as JoltAddon;
}
