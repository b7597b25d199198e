import { signal } from '@preact/signals';

/** Counts the calls of `redraw`. */
export const redrawRequests = signal(0);

/**
 * Asks for one more frame. The viewport finds most changes by itself. This is for those that it
 * cannot see, such as a patched shader's uniform.
 */
export function redraw(): void {
  redrawRequests.value = redrawRequests.peek() + 1;
}

let loading: Promise<unknown> = Promise.resolve();

/** For what comes into the picture late, as a texture does. Films wait for it. */
export function redrawAfter(work: Promise<unknown>): void {
  loading = Promise.allSettled([loading, work.finally(redraw)]).then(() => undefined);
}

export const finishedLoading = (): Promise<unknown> => loading;
