import { batch, computed, effect, signal } from '@preact/signals';
import type { Id, SceneDocument } from '../../../../core/document/document';
import { InputError } from '../../../../core/document/input-error';
import { arrayEdit, sourceOf } from '../../../../core/document/operations/array';
import { copy } from '../../../../core/document/operations/clipboard';
import {
  type PatternId,
  PATTERNS,
  type PatternValues,
} from '../../../../core/document/operations/patterns';
import type { SandboxController } from '../controller';
import type { Selected } from '../editing/selected';

interface Session {
  pattern: PatternId;
  values: PatternValues;
  /** With the originals where they are shown. */
  document: SceneDocument;
  /** Of the editor, when it began. It ends if either changes. */
  ids: ReadonlySet<Id>;
  revision: number;
  /** Why the values cannot be had. The last preview stays meanwhile. */
  problem?: string;
}

/** Copies of the selection in a pattern: a preview while its values are tried, then one undo step. */
export class ArrayTool {
  readonly session = signal<Session>();
  /** The group that the preview is in. */
  readonly group = computed(() => this.session.value && this.sandbox.editor.settled.nextId);

  constructor(
    private readonly sandbox: SandboxController,
    private readonly selected: Selected,
  ) {
    const { editor, paused } = sandbox;
    effect(() => {
      const session = this.session.value;
      if (!session) return;
      const holds =
        session.ids === editor.selection.ids.value &&
        session.revision === editor.revision.value &&
        (session.problem !== undefined || editor.document.value !== editor.settled);
      if (!holds || !paused.value) this.cancel();
    });
  }

  open(pattern: PatternId): void {
    const { editor, paused, panelOpen } = this.sandbox;
    editor.cancel();
    const [ids, document] = [editor.selection.ids.value, this.selected.shownDocument()];
    const values = PATTERNS[pattern].defaults(sourceOf(copy(document, ids)));
    batch(() => {
      paused.value = panelOpen.value = true;
      this.#show({ pattern, values, document, ids, revision: editor.revision.value });
    });
  }

  change(values: PatternValues): void {
    const session = this.session.value;
    if (session) batch(() => this.#show({ ...session, values: { ...session.values, ...values } }));
  }

  readonly apply = (): void => {
    const [session, group] = [this.session.value, this.group.value];
    if (!session || session.problem || group === undefined) return;
    batch(() => {
      this.session.value = undefined;
      this.sandbox.editor.commit(PATTERNS[session.pattern].label, { select: [group] });
    });
  };

  readonly cancel = (): void => {
    if (!this.session.peek()) return;
    this.session.value = undefined;
    this.sandbox.editor.cancel();
  };

  #show(session: Session): void {
    const { editor } = this.sandbox;
    let problem: string | undefined;
    try {
      const edit = arrayEdit(
        session.document,
        session.ids,
        PATTERNS[session.pattern],
        session.values,
      );
      if (!editor.preview(edit)) problem = 'The scene cannot hold that.';
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      problem = error.message;
    }
    this.session.value = { ...session, problem };
  }
}
