import { existsSync } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { log } from '../log';
import { whyNotWritten } from '../storage/write-whole';
import { SCENE_EXTENSION } from './extensions';

/** From the end of one write to the start of the next. */
const REST_MS = 2000;

/** The copy on disk of a scene with unsaved changes. What is asked of it happens in that order. */
export class Autosave {
  readonly path: string;
  #turn = Promise.resolve();
  #isDue = false;
  #isResting = false;
  #lastWriteFailed = false;

  constructor(
    private readonly folder: string,
    private readonly write: (path: string) => Promise<void>,
    private readonly notify: (text: string) => void,
  ) {
    this.path = join(folder, `autosave.${SCENE_EXTENSION}`);
  }

  get exists(): boolean {
    return existsSync(this.path);
  }

  /** Writes soon. */
  request(): void {
    this.#isDue = true;
    if (this.#isResting) return;
    this.#isResting = true;
    void this.flush().then(() =>
      setTimeout(() => {
        this.#isResting = false;
        if (this.#isDue) this.request();
      }, REST_MS),
    );
  }

  /** Resolves when the disk is as up to date as it can be. */
  flush(): Promise<void> {
    return this.#inTurn(async () => {
      if (!this.#isDue) return;
      this.#isDue = false;
      try {
        await this.write(this.path);
        this.#lastWriteFailed = false;
      } catch (error) {
        if (!this.#lastWriteFailed)
          this.notify(`Your changes cannot be autosaved: ${whyNotWritten(error)}.`);
        this.#lastWriteFailed = true;
      }
    });
  }

  clear(): void {
    this.#isDue = false;
    void this.#inTurn(() => rm(this.path, { force: true }));
  }

  /** Moves the copy to where it is not opened by itself. Returns that path, if there was a copy. */
  async setAside(): Promise<string | undefined> {
    const aside = join(this.folder, `autosave-${Date.now()}.${SCENE_EXTENSION}`);
    await this.flush();
    if (this.exists) await this.#inTurn(() => rename(this.path, aside));
    return existsSync(aside) ? aside : undefined;
  }

  #inTurn(work: () => Promise<void>): Promise<void> {
    this.#turn = this.#turn.then(work).catch((error: unknown) => log('warn', String(error)));
    return this.#turn;
  }
}
