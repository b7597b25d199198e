import { signal } from '@preact/signals';

/** Counts the calls of `redraw`. */
export const redrawRequests = signal(0);

/**
 * Asks for one more frame. The viewport finds most changes by itself. This is for those that it
 * cannot see, such as a patched shader's uniform, or would see late, such as a decoded texture.
 */
export function redraw(): void {
  redrawRequests.value = redrawRequests.peek() + 1;
}
