import type { Moment, UndoStacks } from '../moment';
import { UNDO_STEPS } from '../workbench';

/** A scene as it was edited. Where its bodies had got to is of no interest. */
export type Draft = Pick<Moment, 'layout' | 'pieces'>;

/** Drops all but the last of neighbours that are the same scene, as they are around a shot or a throw. */
function distinct(drafts: readonly Draft[]): Draft[] {
  return drafts
    .filter(({ layout }, i) => layout.revision !== drafts.at(i + 1)?.layout.revision)
    .map(({ layout, pieces }) => ({ layout, pieces }));
}

/**
 * Undo and redo across resets. A run's own steps go back to moments of that run; these go back to
 * scenes from before it, each of which starts a new run.
 */
export class EarlierScenes {
  #undo: Draft[] = [];
  #redo: Draft[] = [];

  has(direction: 'undo' | 'redo'): boolean {
    return (direction === 'undo' ? this.#undo : this.#redo).length > 0;
  }

  /** Takes over the steps of a run that ends in the scene `current`. */
  absorb({ undo, redo }: UndoStacks, current: Draft): void {
    this.#undo = distinct([...this.#undo, ...undo, current]).slice(-UNDO_STEPS - 1, -1);
    this.#redo = distinct([...this.#redo, ...redo, current]).slice(0, -1);
  }

  take(direction: 'undo' | 'redo', current: Draft): Draft | undefined {
    const [from, to] = direction === 'undo' ? [this.#undo, this.#redo] : [this.#redo, this.#undo];
    if (from.length > 0) to.push(current);
    return from.pop();
  }

  forgetRedo(): void {
    this.#redo = [];
  }
}
