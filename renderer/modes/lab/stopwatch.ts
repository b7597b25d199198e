import { computed, effect, signal } from '@preact/signals';
import type { LabController } from './controller';

/** Measures simulated time, so slow motion and single steps make it more exact. */
export class Stopwatch {
  readonly #ticks = signal<{ from: number; to?: number }>();
  readonly state = computed(() => {
    const ticks = this.#ticks.value;
    return !ticks ? 'clear' : ticks.to === undefined ? 'running' : 'stopped';
  });
  readonly seconds = computed(() => {
    const { from, to } = this.#ticks.value ?? { from: 0, to: 0 };
    return ((to ?? this.#shown) - from) * this.lab.timestep;
  });

  constructor(private readonly lab: LabController) {
    // A lesson that starts again has a new clock.
    effect(() => lab.trace.value && void (this.#ticks.value = undefined));
  }

  get #shown(): number {
    return this.lab.report.value?.shown ?? 0;
  }

  /** Starts, stops and clears, by turns. */
  readonly press = (): void => {
    const ticks = this.#ticks.value;
    if (!ticks) this.#ticks.value = { from: this.#shown };
    else this.#ticks.value = ticks.to === undefined ? { ...ticks, to: this.#shown } : undefined;
  };
}
