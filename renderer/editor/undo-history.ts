import { computed, signal } from '@preact/signals';

export interface UndoStep {
  /** Such as "Delete". */
  label: string;
  /** Steps in a row with the same key are one, such as those of a drag. */
  merge?: string;
  undo(): void;
  redo(): void;
}

const MAX_STEPS = 1000;

/** The steps that can be undone and redone. */
export class UndoHistory<Step extends UndoStep = UndoStep> {
  readonly #stacks = signal<{ undo: readonly Step[]; redo: readonly Step[] }>({
    undo: [],
    redo: [],
  });
  #open: Step | undefined;
  /** The labels of the next steps each way, if there are any. */
  readonly undoLabel = computed(() => this.#stacks.value.undo.at(-1)?.label);
  readonly redoLabel = computed(() => this.#stacks.value.redo.at(-1)?.label);

  /** Those that can be undone, and those that can be redone. */
  get steps(): Step[] {
    const { undo, redo } = this.#stacks.peek();
    return [...undo, ...redo];
  }

  /** The last step, if one with this key would continue it. */
  continued(merge: string | undefined): Step | undefined {
    return merge !== undefined && this.#open?.merge === merge ? this.#open : undefined;
  }

  /** Adds a step that has been done, in place of the one that it continues. */
  push(step: Step): void {
    const { undo } = this.#stacks.peek();
    const earlier = this.continued(step.merge) ? undo.slice(0, -1) : undo.slice(1 - MAX_STEPS);
    this.#stacks.value = { undo: [...earlier, step], redo: [] };
    this.#open = step;
  }

  undo(): void {
    const { undo, redo } = this.#stacks.peek();
    const step = undo.at(-1);
    if (!step) return;
    this.#set(undo.slice(0, -1), [...redo, step]);
    step.undo();
  }

  redo(): void {
    const { undo, redo } = this.#stacks.peek();
    const step = redo.at(-1);
    if (!step) return;
    this.#set([...undo, step], redo.slice(0, -1));
    step.redo();
  }

  keep(isKept: (step: Step) => boolean): void {
    const { undo, redo } = this.#stacks.peek();
    this.#set(undo.filter(isKept), redo.filter(isKept));
  }

  #set(undo: readonly Step[], redo: readonly Step[]): void {
    this.#stacks.value = { undo, redo };
    this.#open = undefined;
  }
}
