import { checkProcessor, checkWasBuilt, loadNativeModule } from '../binaries';
import type { JoltAddon } from './addon';

export function loadAddon(folder: string): JoltAddon {
  checkWasBuilt(folder, 'jolt');
  checkProcessor(folder, 'jolt');
  return loadNativeModule(folder, 'jolt.node') as JoltAddon;
}
