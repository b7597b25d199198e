import { batch, computed, type ReadonlySignal } from '@preact/signals';
import {
  type OpenedText,
  TEXT_KINDS,
  type TextKind,
} from '../../core/contracts/ipc/text-documents';
import { InputError } from '../../core/document/input-error';
import type { Shell } from '../app/shell';
import { Autosave } from './autosave';
import { DocumentFile } from './document-file';

/** What a file needs of its editor. */
export interface TextEditor<Document> {
  /** As `Editor` has it. */
  revision: ReadonlySignal<number>;
  /** These two throw InputError to refuse. */
  read(fileName: string, bytes: Uint8Array): Document | Promise<Document>;
  write(): string;
  /** Starts on a document, and comes into view. */
  open(document: Document): void;
  /** To suggest for its file. */
  name(): string;
}

/** Opening, saving and autosaving for an editor whose document is one small text file. */
export class TextDocument<Document> {
  readonly #file: DocumentFile;
  readonly #autosave: Autosave<true>;

  constructor(
    private readonly shell: Shell,
    private readonly kind: TextKind,
    private readonly editor: TextEditor<Document>,
  ) {
    const { bridge } = shell;
    this.#file = new DocumentFile(editor.revision, {
      save: (ask) => this.#write(ask),
      askToSave: () => shell.askToSave(TEXT_KINDS[kind].noun),
    });
    const keep = (): Promise<void> =>
      bridge.keepText({ kind, text: this.isChanged.peek() ? editor.write() : undefined });
    this.#autosave = new Autosave<true>(
      () => true,
      { keepWhole: keep, keepChange: keep },
      (reason) => shell.notify(`Your changes cannot be autosaved: ${reason}`),
    );
    // Nothing is sent before the first change, as that would clear what the last run left.
    const unsaved = computed(() => (this.isChanged.value ? editor.revision.value : undefined));
    let last: number | undefined;
    unsaved.subscribe((revision) => {
      if (revision !== last) this.#autosave.note(true);
      last = revision;
    });
    bridge.on('textOpened', (opened) => void (opened.kind === kind && this.#receive(opened)));
    bridge.on('textClosing', (closing) => void (closing === kind && this.#close()));
  }

  get isChanged(): ReadonlySignal<boolean> {
    return this.#file.isChanged;
  }

  /** Starts on a document that has no file, unless the user would rather keep the last. */
  async start(document: Document): Promise<void> {
    if (await this.#file.mayDiscard()) this.#adopt(document);
  }

  /** False if it was not saved. */
  save(ask = false): Promise<boolean> {
    return this.#file.save(ask);
  }

  #adopt(document: Document, opened?: OpenedText): void {
    void this.shell.bridge.adoptText({ kind: this.kind, id: opened?.id });
    batch(() => {
      this.editor.open(document);
      this.#file.opened({ hasFile: opened?.hasFile, isChanged: opened?.isRestored });
    });
  }

  async #receive(opened: OpenedText): Promise<void> {
    const document = await this.#attempt(`${opened.fileName} cannot be opened`, () =>
      this.editor.read(opened.fileName, opened.bytes),
    );
    if (document !== undefined && (await this.#file.mayDiscard())) this.#adopt(document, opened);
  }

  async #write(ask: boolean): Promise<boolean> {
    const { kind, editor } = this;
    const text = await this.#attempt('Nothing was saved', () => editor.write());
    return (
      text !== undefined && this.shell.bridge.saveText({ kind, text, name: editor.name(), ask })
    );
  }

  async #close(): Promise<void> {
    if (!(await this.#file.mayDiscard())) return;
    this.#autosave.forget();
    await this.shell.bridge.closeText(this.kind);
  }

  async #attempt<T>(failure: string, work: () => T | Promise<T>): Promise<T | undefined> {
    try {
      return await work();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.shell.notify(`${failure}: ${error.message}`);
      return undefined;
    }
  }
}
