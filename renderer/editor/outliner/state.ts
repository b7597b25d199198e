import { computed, type ReadonlySignal, signal } from '@preact/signals';
import type { LucideIcon } from 'lucide-preact';
import type { Selection } from '../selection';
import { ancestorsOf, rowsOf, type TreeNode, treeOf } from './rows';

type Flag = 'hidden' | 'locked';

interface NodeDetails {
  icon: LucideIcon;
  /** Missing from what can be neither hidden, locked nor dragged, such as a joint. */
  flags?: Record<Flag, boolean>;
  /** Hidden itself, or by what it is in. */
  isDimmed?: boolean;
}

/** What an outliner needs of a kind of document. */
export interface OutlinerSource<Id> {
  /** Should stay the same list through edits that leave names and parents alone. */
  nodes: ReadonlySignal<readonly TreeNode<Id>[]>;
  selection: Selection<Id>;
  /** Asked only for the rows in sight. */
  detailsOf(id: Id): NodeDetails | undefined;
  rename(id: Id, name: string): void;
  setFlag(id: Id, flag: Flag, on: boolean): void;
  /** Without a parent, to the top. */
  reparent(ids: Iterable<Id>, parent?: Id): void;
  /** The user has selected something here. */
  onSelect(): void;
}

export type Modifiers = Pick<MouseEvent, 'shiftKey' | 'ctrlKey' | 'metaKey'>;

/** An outliner's search, folds and cursor, which outlast its being hidden. */
export class OutlinerState<Id> {
  readonly isOpen = signal(true);
  readonly query = signal('');
  readonly renaming = signal<Id>();
  /** The row that keys act on. */
  readonly cursor = signal<Id>();
  readonly #expanded = signal<ReadonlyMap<Id, boolean>>(new Map());
  readonly tree = computed(() => treeOf(this.source.nodes.value));
  readonly rows = computed(() => rowsOf(this.tree.value, this.#expanded.value, this.query.value));
  /** Where a range starts. */
  #anchor: Id | undefined;

  constructor(readonly source: OutlinerSource<Id>) {}

  /** For another document. */
  reset(): void {
    this.query.value = '';
    this.#expanded.value = new Map();
    this.renaming.value = this.cursor.value = this.#anchor = undefined;
  }

  indexOf(id: Id | undefined): number {
    return id === undefined ? -1 : this.rows.peek().findIndex((row) => row.id === id);
  }

  expand(id: Id, isExpanded: boolean): void {
    this.#expanded.value = new Map(this.#expanded.peek()).set(id, isExpanded);
  }

  /** Unfolds the way to something that was selected elsewhere, and puts the cursor on it. */
  reveal(id: Id): void {
    if (id === this.cursor.peek()) return;
    const folded = this.indexOf(id) < 0 ? [...ancestorsOf(this.tree.peek(), id)] : [];
    if (folded.length > 0)
      this.#expanded.value = new Map([
        ...this.#expanded.peek(),
        ...folded.map((each) => [each, true] as const),
      ]);
    this.cursor.value = this.#anchor = id;
  }

  /** As in a file manager: Shift takes a range, and Ctrl adds or removes one. */
  select(id: Id, { shiftKey, ctrlKey, metaKey }: Modifiers): void {
    const { selection } = this.source;
    const adds = ctrlKey || metaKey;
    const [from, to] = [this.indexOf(this.#anchor), this.indexOf(id)];
    this.cursor.value = id;
    if (shiftKey && from >= 0) {
      const range = this.rows.peek().slice(Math.min(from, to), Math.max(from, to) + 1);
      const ids = range.filter((row) => row.isMatch).map((row) => row.id);
      selection[adds ? 'add' : 'set'](from > to ? ids.reverse() : ids);
    } else {
      this.#anchor = id;
      if (adds) selection.toggle(id);
      else selection.set([id]);
    }
    this.source.onSelect();
  }

  selectMatches(): void {
    this.source.selection.set(this.rows.peek().flatMap(({ id, isMatch }) => (isMatch ? [id] : [])));
    this.source.onSelect();
  }

  startRenaming(id: Id): void {
    this.isOpen.value = true;
    if (this.indexOf(id) < 0) this.query.value = '';
    this.cursor.value = undefined;
    this.reveal(id);
    this.renaming.value = id;
  }

  /** False if the key is not one of a tree's. */
  press(event: Modifiers & { key: string }, rowsAPage: number): boolean {
    // Shift+End settles what was just picked here. With Ctrl it still selects to the last row.
    if (event.key === 'End' && event.shiftKey && !event.ctrlKey) return false;
    const rows = this.rows.peek();
    const at = this.indexOf(this.cursor.peek());
    const row = at < 0 ? undefined : rows[at];
    const targets: Partial<Record<string, number>> = {
      ArrowDown: at + 1,
      ArrowUp: at - 1,
      PageDown: at + rowsAPage,
      PageUp: at - rowsAPage,
      Home: 0,
      End: Infinity,
      ArrowRight: row?.isExpanded ? at + 1 : at,
      ArrowLeft: row?.depth ? this.indexOf(this.tree.peek().nodes.get(row.id)?.parent) : at,
    };
    const target = targets[event.key];
    if (target === undefined) return false;
    const folds = event.key === (row?.isExpanded ? 'ArrowLeft' : 'ArrowRight');
    if (row?.children && folds) this.expand(row.id, !row.isExpanded);
    else if (rows.length > 0)
      this.select(rows[Math.max(0, Math.min(rows.length - 1, target))].id, event);
    return true;
  }
}
