import { effect, signal } from '@preact/signals';
import type { Services } from '../../../app/services';
import type { SandboxController } from '../controller';
import type { Keying } from './keying';

/** Fills the timeline without drawing, and then plays what it added at true speed. */
export class SimulateAhead {
  readonly isAsking = signal(false);
  readonly seconds = signal(10);

  constructor(
    private readonly services: Services,
    private readonly sandbox: SandboxController,
    private readonly keying: Keying,
  ) {}

  /** Cancelling plays as much as there is. */
  async run(): Promise<void> {
    const { sandbox, keying } = this;
    const { shell, physics } = this.services;
    this.isAsking.value = false;
    sandbox.paused.value = true;
    sandbox.flush();
    await physics.caughtUp();
    const from = keying.shownTick.value;
    await keying.runTo(from + keying.tickAt(this.seconds.value));
    await physics.caughtUp();

    const { first = 0, last = 0 } = sandbox.report.value ?? {};
    // A reset or another scene has taken over.
    if (last <= from) return;
    if (first > from)
      shell.notify(
        `The timeline holds only from ${(first * sandbox.timestep).toFixed(1)} s on. Exports and films can still start earlier.`,
      );
    sandbox.send({ type: 'seek', tick: from });
    await physics.caughtUp();
    sandbox.paused.value = false;
    this.#pauseAt(last);
  }

  /** Beyond that tick it would be slow again. */
  #pauseAt(tick: number): void {
    const { sandbox, keying } = this;
    const stop = effect(() => {
      if (!sandbox.paused.value && keying.shownTick.value < tick) return;
      queueMicrotask(() => {
        stop();
        sandbox.paused.value = true;
      });
    });
  }
}
