import { messageOf } from '../../core/text/message-of';

/** Where a document outlives this page. */
export interface Safe<Change> {
  keepWhole(): Promise<void>;
  keepChange(change: Change): Promise<void>;
}

/** Changes that come within this many ms are handed over as one. */
const REST_MS = 200;

/** Hands over a document at its first change, and from then on only what changes. */
export class Autosave<Change> {
  #waiting: Change | undefined;
  #isWholeKept = false;
  #isBusy = false;

  constructor(
    private readonly compose: (first: Change, second: Change) => Change,
    private readonly safe: Safe<Change>,
    private readonly onFailure: (reason: string) => void,
  ) {}

  /** The document is another one, or has changed unannounced. The safe may have it as it is now. */
  forget(isKept = false): void {
    this.#waiting = undefined;
    this.#isWholeKept = isKept;
  }

  note(change: Change): void {
    this.#waiting = this.#waiting ? this.compose(this.#waiting, change) : change;
    if (!this.#isBusy) void this.#catchUp();
  }

  async #catchUp(): Promise<void> {
    this.#isBusy = true;
    await Promise.resolve(); // The edit is still being told of.
    while (this.#waiting) {
      const [change, isWholeKept] = [this.#waiting, this.#isWholeKept];
      this.#waiting = undefined;
      this.#isWholeKept = true;
      try {
        await (isWholeKept ? this.safe.keepChange(change) : this.safe.keepWhole());
      } catch (error) {
        this.#isWholeKept = false;
        this.onFailure(messageOf(error));
      }
      await new Promise((wake) => setTimeout(wake, REST_MS));
    }
    this.#isBusy = false;
  }
}
