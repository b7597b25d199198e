import type { ReadonlySignal } from '@preact/signals';
import type { CommandOf } from '../../physics-worker/protocol/messages';
import type { Shortcut } from '../input/shortcuts';
import type { KeyHelp } from '../ui/keys';
import { LatestOnly } from './latest-only';
import { RunningSession } from './running-session';

type TimedMode = 'sandbox' | 'lab';

export const TIME_KEYS: readonly KeyHelp[] = [
  { keys: ['Tab'], does: 'Pause or resume' },
  { keys: ['B', 'N'], does: 'Step back, step on' },
  { keys: ['T'], does: 'Slow motion' },
  { keys: ['R'], does: 'Reset' },
  { keys: ['P'], does: 'Show or hide the panel' },
  { keys: ['Shift Tab'], does: 'From the view to the controls' },
];

/** A session that also has a timeline. */
export abstract class TimedSession<M extends TimedMode = TimedMode> extends RunningSession<M> {
  /** The ticks that the timeline holds, and the one that is shown. */
  abstract readonly report: ReadonlySignal<
    { first: number; last: number; shown: number } | undefined
  >;
  protected readonly latest = new LatestOnly(this.physics, () => this.onConfirmed());

  /** The worker has done all that was dragged. */
  protected abstract onConfirmed(): void;

  override shortcuts(): Shortcut[] {
    return [...super.shortcuts(), { key: 'b', repeats: true, run: this.stepBack }];
  }

  override send(command: CommandOf<M>): void {
    this.latest.flush();
    super.send(command);
  }

  /** For what is dragged. */
  sendLatest(command: CommandOf<M>): void {
    this.latest.run(() => super.send(command));
  }

  readonly stepBack = (): void => {
    this.paused.value = true;
    this.send({ type: 'step-back' });
  };

  readonly seek = (tick: number): void => {
    this.paused.value = true;
    this.sendLatest({ type: 'seek', tick });
  };
}
