import { effect, signal } from '@preact/signals';
import {
  DROP_HEIGHTS,
  SANDBOX_DEFAULTS,
  type SandboxSettings,
} from '../../../physics-worker/protocol/sandbox';
import type { PhysicsClient } from '../../physics/client';

export const SLOW_MOTION = 0.2;

/** What the user has chosen in the Sandbox, passed on to the worker. */
export class SandboxController {
  readonly settings = signal(SANDBOX_DEFAULTS);
  readonly paused = signal(false);
  readonly slow = signal(false);
  readonly panelOpen = signal(true);
  #started = false;
  #awaitingWorker = false;

  constructor(private readonly physics: PhysicsClient) {}

  /** Runs the Sandbox's session until `visit` is aborted. */
  run(visit: AbortSignal): void {
    if (!this.#started) this.reset();
    this.physics.setSpeed(0);
    this.physics.show('sandbox');
    const stop = effect(() => {
      this.physics.setSpeed(this.paused.value ? 0 : this.slow.value ? SLOW_MOTION : 1);
    });
    visit.addEventListener('abort', stop);
  }

  readonly change = (change: Partial<SandboxSettings>): void => {
    this.settings.value = { ...this.settings.value, ...change };
    this.#sendSettings();
  };

  readonly reset = (): void => {
    this.#started = true;
    this.physics.start('sandbox', this.settings.value);
  };

  readonly togglePause = (): void => {
    this.paused.value = !this.paused.value;
  };

  readonly toggleSlow = (): void => {
    this.slow.value = !this.slow.value;
  };

  readonly togglePanel = (): void => {
    this.panelOpen.value = !this.panelOpen.value;
  };

  readonly step = (): void => {
    this.paused.value = true;
    this.physics.step();
  };

  readonly cycleDropHeight = (): void => {
    const next = DROP_HEIGHTS.find((height) => height > this.settings.value.dropHeight);
    this.change({ dropHeight: next ?? DROP_HEIGHTS[0] });
  };

  /** A dragged slider changes faster than new hills can be built: only the latest values are sent. */
  #sendSettings(): void {
    if (this.#awaitingWorker) return;
    this.#awaitingWorker = true;
    const { value: settings } = this.settings;
    this.physics.send('sandbox', { type: 'configure', settings });
    void this.physics.caughtUp().then(() => {
      this.#awaitingWorker = false;
      if (this.settings.value !== settings) this.#sendSettings();
    });
  }
}
