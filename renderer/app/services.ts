import type { ActionRegistry } from '../actions/registry';
import type { Gamepads } from '../input/gamepad';
import type { PhysicsClient } from '../physics/client';
import type { Speaker } from '../sound/speaker';
import type { Viewport } from '../viewport/viewport';
import type { Shell } from './shell';

/** The parts that every mode shares. There is one of each. */
export interface Services {
  shell: Shell;
  actions: ActionRegistry;
  physics: PhysicsClient;
  viewport: Viewport;
  speaker: Speaker;
  gamepads: Gamepads;
}
