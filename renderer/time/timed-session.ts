import { effect, type ReadonlySignal, signal } from '@preact/signals';
import type { CommandOf } from '../../core/contracts/messages';
import type { Shortcut } from '../input/shortcuts';
import type { PhysicsClient } from '../physics/client';
import type { KeyHelp } from '../ui/keys';
import { LatestOnly } from './latest-only';

type TimedMode = 'sandbox' | 'lab' | 'compare';

const SLOW_MOTION = 0.2;

export const TIME_KEYS: readonly KeyHelp[] = [
  { keys: ['Tab'], does: 'Pause or resume' },
  { keys: ['B', 'N'], does: 'Step back, step on' },
  { keys: ['T'], does: 'Slow motion' },
  { keys: ['R'], does: 'Reset' },
  { keys: ['P'], does: 'Show or hide the panel' },
  { keys: ['Shift Tab'], does: 'From the view to the controls' },
];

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

  shortcuts(): Shortcut[] {
    return [
      { key: 'tab', onlyInView: true, run: this.togglePause },
      { key: 'b', repeats: true, run: this.stepBack },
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
    this.latest.flush();
    this.physics.send(this.mode, command);
  }

  /** For what is dragged. */
  sendLatest(command: CommandOf<M>): void {
    this.latest.run(() => this.physics.send(this.mode, command));
  }

  readonly togglePause = (): void => void (this.paused.value = !this.paused.value);
  readonly toggleSlow = (): void => void (this.slow.value = !this.slow.value);
  readonly togglePanel = (): void => void (this.panelOpen.value = !this.panelOpen.value);

  readonly step = (): void => {
    this.paused.value = true;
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
