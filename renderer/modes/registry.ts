import type { MenuMode } from '../../core/contracts/ipc/screens';
import type { Services } from '../app/services';
import { createBreakoutMode } from './breakout';
import { createLabMode } from './lab';
import type { Mode } from './mode';
import { createSandboxMode } from './sandbox';

export type Modes = Record<MenuMode, Mode>;

export async function createModes(services: Services): Promise<Modes> {
  return {
    sandbox: createSandboxMode(services),
    breakout: await createBreakoutMode(services),
    lab: createLabMode(services),
  };
}
