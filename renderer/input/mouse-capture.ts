import { signal } from '@preact/signals';

/** Pointer lock on an element. */
export class MouseCapture {
  readonly active = signal(false);

  constructor(private readonly element: HTMLElement) {
    document.addEventListener('pointerlockchange', this.#update);
  }

  capture(): void {
    // Until the answer, the second click of a double one would throw in whatever captures the pointer.
    const swallow = (event: Event): void => event.stopImmediatePropagation();
    addEventListener('pointerdown', swallow, true);
    void this.element
      .requestPointerLock()
      // Chromium refuses for about a second after Esc. The hint stays up, and the next click works.
      .catch(() => undefined)
      .then(() => {
        removeEventListener('pointerdown', swallow, true);
        this.#update();
      });
  }

  release(): void {
    if (document.pointerLockElement === this.element) document.exitPointerLock();
  }

  readonly #update = (): void => {
    this.active.value = document.pointerLockElement === this.element;
  };
}
