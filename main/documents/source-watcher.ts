import { type Stats, unwatchFile, watchFile } from 'node:fs';

/** In ms. Polling also sees a file that is replaced whole, as exporters do, and those on a network. */
const INTERVAL = 1000;

/** Tells when another program has written to a file that the scene was read from. */
export class SourceWatcher {
  readonly #listeners = new Map<string, (now: Stats, before: Stats) => void>();

  constructor(private readonly onChange: (path: string) => void) {}

  /** In place of those so far. */
  watch(paths: readonly string[]): void {
    for (const [path, listener] of this.#listeners) {
      if (paths.includes(path)) continue;
      unwatchFile(path, listener);
      this.#listeners.delete(path);
    }
    for (const path of paths) {
      if (this.#listeners.has(path)) continue;
      const listener = (now: Stats, before: Stats): void => {
        if (now.size > 0 && now.mtimeMs !== before.mtimeMs) this.onChange(path);
      };
      this.#listeners.set(path, listener);
      watchFile(path, { interval: INTERVAL, persistent: false }, listener);
    }
  }
}
