import { batch, computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import { InputError } from '../../core/document/input-error';
import { Selection } from './selection';
import { UndoHistory, type UndoStep } from './undo-history';

export interface Applied<Document, Change, Id> {
  document: Document;
  change: Change;
  inverse: Change;
  added: readonly Id[];
}

/** All that an editor knows of its kind of document. The functions are pure. */
export interface DocumentKind<Document, Edit, Change, Id> {
  /** Throws InputError to refuse. */
  applyEdit(document: Document, edit: Edit): Applied<Document, Change, Id>;
  applyChange(document: Document, change: Change): Document;
  compose(first: Change, second: Change): Change;
  isEmpty(change: Change): boolean;
  has(document: Document, id: Id): boolean;
}

export interface EditOptions<Id> {
  /** Edits in a row with the same key are one undo step. */
  merge?: string;
  /** What is selected afterwards. By default what was added, if anything was. */
  select?: Iterable<Id>;
}

interface State<Id> {
  revision: number;
  selected: ReadonlySet<Id>;
}

interface Step<Change, Id> extends UndoStep {
  /** Missing from a step that leaves the document as it is. */
  edit?: { change: Change; inverse: Change; before: State<Id> };
}

/** A document with its selection and undo history. Every edit goes through here. */
export class Editor<Document, Edit, Change, Id> {
  readonly selection = new Selection<Id>();
  readonly history = new UndoHistory<Step<Change, Id>>();
  /** With the preview, if there is one. */
  readonly document: ReadonlySignal<Document> = computed(
    () => this.#preview.value?.document ?? this.#settled.value,
  );
  /** Equal numbers mean equal documents. It is 0 for one that has just been opened. */
  readonly revision = computed(() => this.#revision.value);
  readonly #settled: Signal<Document>;
  readonly #preview = signal<Applied<Document, Change, Id>>();
  readonly #revision = signal(0);
  readonly #listeners = {
    shown: new Set<(change: Change) => void>(),
    settled: new Set<(change: Change) => void>(),
  };
  #revisions = 0;

  constructor(
    readonly kind: DocumentKind<Document, Edit, Change, Id>,
    document: Document,
    private readonly onRefusal: (reason: string) => void,
  ) {
    this.#settled = signal(document);
  }

  /** Without the preview: what is saved. */
  get settled(): Document {
    return this.#settled.value;
  }

  /** Tells of each change of `document`, or only of those of `settled`. Returns what stops that. */
  onChange(listener: (change: Change) => void, of: 'shown' | 'settled' = 'shown'): () => void {
    this.#listeners[of].add(listener);
    return () => this.#listeners[of].delete(listener);
  }

  /** Starts on another document. No change is told. */
  open(document: Document): void {
    batch(() => {
      this.#preview.value = undefined;
      this.#settled.value = document;
      this.#revision.value = 0;
      this.selection.clear();
      this.history.keep(() => false);
    });
  }

  /** One undo step. Returns the ids that it added, or undefined after telling why it is refused. */
  edit(label: string, edit: Edit, options: EditOptions<Id> = {}): readonly Id[] | undefined {
    return batch(() => {
      this.cancel();
      const applied = this.#try(edit);
      if (!applied) return undefined;
      this.#settle(label, applied, options);
      this.#tell('shown', applied.change);
      return applied.added;
    });
  }

  /** Shows an edit of `settled` in place of the last preview. A refusal leaves that, and gives false. */
  preview(edit: Edit): boolean {
    const [last, next] = [this.#preview.peek(), this.#try(edit)];
    if (!next) return false;
    this.#preview.value = next;
    this.#tell('shown', last ? this.kind.compose(last.inverse, next.change) : next.change);
    return true;
  }

  /** Makes the preview one undo step. */
  commit(label: string, options: EditOptions<Id> = {}): void {
    const preview = this.#preview.peek();
    if (preview) batch(() => this.#settle(label, preview, options));
  }

  /** Takes the preview back. */
  cancel(): void {
    const preview = this.#preview.peek();
    if (!preview) return;
    this.#preview.value = undefined;
    this.#tell('shown', preview.inverse);
  }

  readonly undo = (): void => batch(() => (this.cancel(), this.history.undo()));
  readonly redo = (): void => batch(() => (this.cancel(), this.history.redo()));

  /** Takes over a change that was made elsewhere. It is neither told nor undone. */
  protected follow(change: Change): void {
    this.#settled.value = this.kind.applyChange(this.#settled.peek(), change);
    this.#dropLostSelection();
  }

  /** Swaps the document for one that differs only in what no change touches. Nothing is told. */
  protected replace(document: Document): void {
    this.#settled.value = document;
  }

  #try(edit: Edit): Applied<Document, Change, Id> | undefined {
    try {
      return this.kind.applyEdit(this.#settled.peek(), edit);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.onRefusal(error.message);
      return undefined;
    }
  }

  #settle(label: string, applied: Applied<Document, Change, Id>, options: EditOptions<Id>): void {
    const { kind } = this;
    const { merge, select = applied.added.length > 0 ? applied.added : undefined } = options;
    const earlier = this.history.continued(merge)?.edit;
    const before = earlier?.before ?? this.#state();
    this.#preview.value = undefined;
    this.#settled.value = applied.document;
    if (select) this.selection.set(select);
    this.#dropLostSelection();
    if (kind.isEmpty(applied.change)) return;

    this.#revision.value = ++this.#revisions;
    const after = this.#state();
    const change = earlier ? kind.compose(earlier.change, applied.change) : applied.change;
    const inverse = earlier ? kind.compose(applied.inverse, earlier.inverse) : applied.inverse;
    this.history.push({
      label,
      merge,
      edit: { change, inverse, before },
      undo: () => this.#travel(inverse, before),
      redo: () => this.#travel(change, after),
    });
    this.#tell('settled', applied.change);
  }

  #travel(change: Change, { revision, selected }: State<Id>): void {
    this.#revision.value = revision;
    this.selection.set(selected);
    this.follow(change);
    this.#tell('settled', change);
    this.#tell('shown', change);
  }

  #state(): State<Id> {
    return { revision: this.#revision.peek(), selected: this.selection.ids.peek() };
  }

  #dropLostSelection(): void {
    const document = this.#settled.peek();
    this.selection.keep((id) => this.kind.has(document, id));
  }

  #tell(of: 'shown' | 'settled', change: Change): void {
    if (!this.kind.isEmpty(change)) for (const listener of this.#listeners[of]) listener(change);
  }
}
