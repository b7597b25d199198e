import { computed, signal } from '@preact/signals';
import type { Shell } from '../app/shell';

/** After this many ms without input, nobody is taken to be looking at a menu. */
const AWAY_MS = 30_000;
const INPUTS = [
  'pointerdown',
  'pointermove',
  'pointerup',
  'wheel',
  'keydown',
  'keyup',
  'input',
  'focus',
] as const;

/** Whether the window can be seen, and whether anybody has used it lately. */
export class Presence {
  readonly isHidden = computed(() => this.#isMinimized.value || this.#isCovered.value);
  readonly #isMinimized = signal(false);
  readonly #isCovered = signal(document.hidden);
  #lastInput = performance.now();

  constructor({ bridge }: Shell, onInput: () => void) {
    const note = (): void => {
      this.#lastInput = performance.now();
      onInput();
    };
    for (const type of INPUTS) addEventListener(type, note, { capture: true, passive: true });
    for (const event of ['command', 'screenChanged'] as const) bridge.on(event, note);
    bridge.on('minimizedChanged', (isMinimized) => (this.#isMinimized.value = isMinimized));
    document.addEventListener('visibilitychange', () => (this.#isCovered.value = document.hidden));
  }

  get isAway(): boolean {
    return performance.now() - this.#lastInput > AWAY_MS;
  }
}
