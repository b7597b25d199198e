import type { WebContents } from 'electron';
import { EVENT_CHANNEL, type Events } from '../preload/contract';

/** Tells the page of events. While a page is loading they wait, so that none is missed. */
export class Page {
  #waiting: (() => void)[] | undefined = [];
  #contents: WebContents | undefined;

  attach(contents: WebContents): void {
    this.#contents = contents;
    contents.on('did-navigate', () => this.hold());
  }

  readonly send = <N extends keyof Events>(name: N, payload: Events[N]): void => {
    if (this.#waiting) this.#waiting.push(() => this.send(name, payload));
    else if (this.#contents?.isDestroyed() === false)
      this.#contents.send(EVENT_CHANNEL, name, payload);
  };

  readonly notify = (text: string): void => this.send('notice', text);

  hold(): void {
    this.#waiting ??= [];
  }

  release(): void {
    const waiting = this.#waiting ?? [];
    this.#waiting = undefined;
    for (const send of waiting) send();
  }
}
