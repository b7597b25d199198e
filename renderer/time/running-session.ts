import { effect, signal } from '@preact/signals';
import type { CommandOf, ModeId } from '../../physics-worker/protocol/messages';
import type { Shortcut } from '../input/shortcuts';
import type { PhysicsClient } from '../physics/client';

const SLOW_MOTION = 0.2;

/** The page's side of a session that can be paused, stepped, slowed and reset. */
export abstract class RunningSession<M extends ModeId = ModeId> {
  readonly paused = signal(false);
  readonly slow = signal(false);
  readonly panelOpen = signal(true);
  /** In seconds. */
  timestep = 1 / 60;

  constructor(
    protected readonly physics: PhysicsClient,
    protected readonly mode: M,
  ) {}

  abstract readonly reset: () => void;

  shortcuts(): Shortcut[] {
    return [
      { key: 'tab', onlyInView: true, run: this.togglePause },
      { key: 'n', repeats: true, run: this.step },
      { key: 't', run: this.toggleSlow },
      { key: 'r', run: this.reset },
      { key: 'p', run: this.togglePanel },
    ];
  }

  /** Runs the session until `visit` is aborted. */
  run(visit: AbortSignal): void {
    this.physics.setSpeed(0);
    this.physics.show(this.mode);
    const stop = effect(() => {
      this.physics.setSpeed(this.paused.value ? 0 : this.slow.value ? SLOW_MOTION : 1);
    });
    visit.addEventListener('abort', stop);
  }

  send(command: CommandOf<M>): void {
    this.physics.send(this.mode, command);
  }

  readonly togglePause = (): void => void (this.paused.value = !this.paused.value);
  readonly toggleSlow = (): void => void (this.slow.value = !this.slow.value);
  readonly togglePanel = (): void => void (this.panelOpen.value = !this.panelOpen.value);

  readonly step = (): void => {
    this.paused.value = true;
    this.physics.step();
  };
}
