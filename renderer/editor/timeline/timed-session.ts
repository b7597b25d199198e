import { effect, type ReadonlySignal, signal } from '@preact/signals';
import type { CommandOf } from '../../../core/contracts/messages';
import type { PhysicsClient } from '../../physics/client';
import { LatestOnly } from './latest-only';

type TimedMode = 'sandbox' | 'lab' | 'compare';

const SLOW_MOTION = 0.2;

/** The page's side of a session that can be paused, stepped, slowed, scrubbed and reset. */
export abstract class TimedSession<M extends TimedMode = TimedMode> {
  readonly paused = signal(false);
  readonly slow = signal(false);
  readonly panelOpen = signal(true);
  /** In seconds. */
  timestep = 1 / 60;
  /** The ticks that the timeline holds, and the one that is shown. */
  abstract readonly report: ReadonlySignal<
    { first: number; last: number; shown: number } | undefined
  >;
  protected readonly latest: LatestOnly;

  constructor(
    protected readonly physics: PhysicsClient,
    protected readonly mode: M,
  ) {
    this.latest = new LatestOnly(physics, () => this.onConfirmed?.());
  }

  abstract readonly reset: () => void;

  /** The worker has done all that was dragged. */
  protected onConfirmed?(): void;

  /** Runs the session until `visit` is aborted. */
  run(visit: AbortSignal): void {
    this.physics.setSpeed(0);
    this.physics.show(this.mode);
    const stop = effect(() => {
      this.flush();
      this.physics.setSpeed(this.paused.value ? 0 : this.slow.value ? SLOW_MOTION : 1);
    });
    visit.addEventListener('abort', stop);
  }

  /** Sends whatever waits, so that what follows keeps its place in the order. */
  flush(): void {
    this.latest.flush();
  }

  send(command: CommandOf<M>): void {
    this.flush();
    this.physics.send(this.mode, command);
  }

  /** For what is dragged. */
  sendLatest(command: CommandOf<M>): void {
    this.latest.run(() => this.physics.send(this.mode, command));
  }

  readonly togglePause = (): void => void (this.paused.value = !this.paused.value);
  readonly toggleSlow = (): void => void (this.slow.value = !this.slow.value);

  readonly step = (): void => {
    this.paused.value = true;
    this.flush();
    this.physics.step();
  };

  readonly stepBack = (): void => {
    this.paused.value = true;
    this.send({ type: 'step-back' });
  };

  readonly seek = (tick: number): void => {
    this.paused.value = true;
    this.sendLatest({ type: 'seek', tick });
  };
}
