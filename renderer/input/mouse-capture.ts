import { signal } from '@preact/signals';

/** Pointer lock on an element. */
export class MouseCapture {
  readonly active = signal(false);

  constructor(private readonly element: HTMLElement) {
    document.addEventListener('pointerlockchange', () => {
      this.active.value = document.pointerLockElement === element;
    });
  }

  capture(): void {
    // Chromium refuses for about a second after Esc. The hint stays up, and the next click works.
    this.element.requestPointerLock().catch(() => undefined);
  }

  release(): void {
    if (document.pointerLockElement === this.element) document.exitPointerLock();
  }
}
