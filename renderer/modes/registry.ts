import type { ModeId } from '../../physics-worker/protocol/messages';
import type { Services } from '../app/services';
import type { Mode } from './mode';
import { createSandboxMode } from './sandbox';

export type Modes = Record<ModeId, Mode>;

export function createModes(services: Services): Modes {
  return { sandbox: createSandboxMode(services) };
}
