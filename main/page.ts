import type { MessagePortMain, WebContents } from 'electron';
import { DELIVERY_CHANNEL, EVENT_CHANNEL } from '../core/contracts/ipc/channels';
import type { Events } from '../core/contracts/ipc/contract';
import { log } from './log';
import { PAGE_URL } from './scheme';

/** Main's end of the page. While one is loading events wait, so that none is missed. */
export class Page {
  #waiting: (() => void)[] | undefined = [];
  #contents: WebContents | undefined;

  get isListening(): boolean {
    return !this.#waiting;
  }

  attach(contents: WebContents): void {
    this.#contents = contents;
    contents.on('destroyed', () => (this.#contents = undefined));
    contents.on('did-navigate', () => this.hold());
    // What the page does not catch ends up on its console.
    contents.on('console-message', ({ level, message, sourceId, lineNumber }) => {
      if (level === 'error') log('error', `Page: ${message} (${sourceId}:${lineNumber})`);
    });
  }

  load(): void {
    this.#contents?.loadURL(PAGE_URL).catch((error: unknown) => log('warn', String(error)));
  }

  readonly send = <N extends keyof Events>(name: N, payload: Events[N]): void => {
    if (this.#waiting) this.#waiting.push(() => this.send(name, payload));
    else this.#contents?.send(EVENT_CHANNEL, name, payload);
  };

  sendPort(delivery: number, port: MessagePortMain): void {
    if (this.#waiting) this.#waiting.push(() => this.sendPort(delivery, port));
    else this.#contents?.postMessage(DELIVERY_CHANNEL, delivery, [port]);
  }

  readonly notify = (text: string): void => {
    log('warn', text);
    this.send('notice', text);
  };

  /** Resolves to true once the page's thread has had a turn. */
  readonly ping = async (): Promise<boolean> =>
    (await this.#contents?.executeJavaScript('true')) === true;

  hold(): void {
    this.#waiting ??= [];
  }

  release(): void {
    const waiting = this.#waiting ?? [];
    this.#waiting = undefined;
    for (const send of waiting) send();
  }
}
