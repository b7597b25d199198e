import { computed, type ReadonlySignal, signal } from '@preact/signals';

export type DiscardAnswer = 'save' | 'discard' | 'cancel';

export interface DiscardQuestion {
  /** What has the changes, such as "scene". */
  noun: string;
  answer: (answer: DiscardAnswer) => void;
}

export interface Storage {
  /** Writes the document as it is now. With `ask`, to a new place. False if it was not saved. */
  save(ask: boolean): Promise<boolean>;
  /** Asks the user what is to become of unsaved changes. */
  askToSave(): Promise<DiscardAnswer>;
  /** Whether changes to a document that has no file yet would be missed. */
  isWorthSaving?(): boolean;
}

/** Whether an editor's document is saved, and the saving of it. */
export class DocumentFile {
  /** The revision that is on disk, if any, and whether there is a file of the user's at all. */
  readonly #saved = signal<{ revision?: number; hasFile: boolean }>({
    revision: 0,
    hasFile: false,
  });
  readonly isChanged = computed(() => {
    const { revision, hasFile } = this.#saved.value;
    return (
      this.revision.value !== revision && (hasFile || (this.storage.isWorthSaving?.() ?? true))
    );
  });
  #openings = 0;

  constructor(
    private readonly revision: ReadonlySignal<number>,
    private readonly storage: Storage,
  ) {}

  /** The editor has opened another document. One that comes from an autosave `isChanged` already. */
  opened({ hasFile = false, isChanged = false } = {}): void {
    this.#openings++;
    this.#saved.value = isChanged ? { hasFile: true } : { revision: this.revision.peek(), hasFile };
  }

  /** False if it was not saved. */
  async save(ask = false): Promise<boolean> {
    const [revision, openings] = [this.revision.peek(), this.#openings];
    const isSaved = await this.storage.save(ask);
    if (isSaved && openings === this.#openings) this.#saved.value = { revision, hasFile: true };
    return isSaved;
  }

  /** True once nothing would be lost, or the user does not mind. */
  async mayDiscard(): Promise<boolean> {
    if (!this.isChanged.peek()) return true;
    const answer = await this.storage.askToSave();
    return answer === 'save' ? this.save() : answer === 'discard';
  }
}
