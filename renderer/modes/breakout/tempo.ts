import { batch, computed, signal } from '@preact/signals';

const COUNTDOWN = { from: 3, stepMs: 550 };
/** The game all but stands during a hit-stop. They are spaced, or a collapse would stutter. */
const HIT_STOP = { speed: 0.12, gapMs: 400 };

/** What holds a game up: the pause, the countdown that ends one, and hit-stops. */
export class Tempo {
  /** Also during the countdown. */
  readonly paused = signal(false);
  /** The number that shows, or 0. */
  readonly countdown = signal(0);
  readonly #isHitStopped = signal(false);
  /** Simulated seconds for each real one. */
  readonly speed = computed(() =>
    this.paused.value ? 0 : this.#isHitStopped.value ? HIT_STOP.speed : 1,
  );
  #countdownTimer: ReturnType<typeof setTimeout> | undefined;
  #lastHitStop = -Infinity;

  pause(): void {
    this.#set(true, 0);
  }

  resume(): void {
    this.#set(false, 0);
  }

  /** Resumes when the player has had time to find the ball. */
  countDown(from = COUNTDOWN.from): void {
    this.#set(from > 0, from);
    if (from > 0)
      this.#countdownTimer = setTimeout(() => this.countDown(from - 1), COUNTDOWN.stepMs);
  }

  hitStop(ms: number): void {
    if (performance.now() - this.#lastHitStop < HIT_STOP.gapMs) return;
    this.#lastHitStop = performance.now();
    this.#isHitStopped.value = true;
    setTimeout(() => (this.#isHitStopped.value = false), ms);
  }

  #set(paused: boolean, countdown: number): void {
    clearTimeout(this.#countdownTimer);
    batch(() => {
      this.paused.value = paused;
      this.countdown.value = countdown;
    });
  }
}
