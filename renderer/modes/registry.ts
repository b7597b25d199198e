import type { ModeId } from '../../physics-worker/protocol/messages';
import type { Services } from '../app/services';
import { createBreakoutMode } from './breakout';
import { createLabMode } from './lab';
import type { Mode } from './mode';
import { createSandboxMode } from './sandbox';

export type Modes = Record<ModeId, Mode>;

export async function createModes(services: Services): Promise<Modes> {
  return {
    sandbox: createSandboxMode(services),
    breakout: await createBreakoutMode(services),
    lab: createLabMode(services),
  };
}
