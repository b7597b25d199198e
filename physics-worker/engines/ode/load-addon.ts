import { checkWasBuilt, loadNativeModule } from '../binaries';
import type { OdeAddon } from './addon';

export function loadAddon(folder: string): OdeAddon {
  checkWasBuilt(folder, 'ode');
  return loadNativeModule(folder, 'ode.node') as OdeAddon;
}
