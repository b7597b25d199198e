import { hasModifier, isTyping } from './typing';

/** The keys that are down, by place on the keyboard, so that W A S D are the same four everywhere. */
export class HeldKeys {
  readonly #codes = new Set<string>();

  /** Follows the keyboard until `signal` is aborted, and calls `onChange` when a key goes down or up. */
  listen(signal: AbortSignal, onChange: () => void = () => undefined): void {
    const onKeyDown = (event: KeyboardEvent): void => {
      // A slider or a button has its own use for arrows and the space bar.
      const forControl =
        !/^(Key|Shift)/.test(event.code) &&
        event.target instanceof Element &&
        event.target.matches('input, button');
      if (hasModifier(event) || isTyping(event) || forControl || this.has(event.code)) return;
      this.#codes.add(event.code);
      onChange();
    };
    const releaseAll = (): void => {
      this.#codes.clear();
      onChange();
    };
    addEventListener('keydown', onKeyDown, { signal });
    addEventListener('keyup', ({ code }) => this.#codes.delete(code) && onChange(), { signal });
    // macOS sends no keyup for a key that is let go while Cmd is down.
    for (const type of ['keydown', 'keyup'] as const)
      addEventListener(type, ({ key }) => key === 'Meta' && releaseAll(), { signal });
    // The key may come up while another window has the focus.
    addEventListener('blur', releaseAll, { signal });
    signal.addEventListener('abort', releaseAll);
  }

  has(...codes: readonly string[]): boolean {
    return codes.some((code) => this.#codes.has(code));
  }

  /** 1, -1, or 0 when neither or both are down. */
  axis(negative: readonly string[], positive: readonly string[]): number {
    return Number(this.has(...positive)) - Number(this.has(...negative));
  }
}
