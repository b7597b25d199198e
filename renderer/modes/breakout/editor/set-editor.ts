import { computed } from '@preact/signals';
import type { Level, LevelSet } from '../../../../core/contracts/breakout/level';
import { checkLevel, checkLevelCount } from '../../../../core/formats/levels/level-rules';
import { emptyLevel } from '../../../../core/formats/levels/read-level-file';
import { type DocumentKind, Editor, type EditOptions } from '../../../editor/editor';
import { bricksIn } from './edits/bricks';

/** A set with the index of the level that shows, so that undo goes back to where an edit was made. */
export interface OpenSet {
  name: string;
  levels: readonly Level[];
  current: number;
}

type Edit = (set: OpenSet) => OpenSet;

/** Sets share all that an edit leaves alone, so a change can simply hold both. */
interface Change {
  from: OpenSet;
  to: OpenSet;
}

const SETS: DocumentKind<OpenSet, Edit, Change, number> = {
  applyEdit(from, edit) {
    const to = edit(from);
    checkLevelCount(to.levels.length);
    checkLevel(to.levels[to.current]);
    return { document: to, change: { from, to }, inverse: { from: to, to: from }, added: [] };
  },
  applyChange: (_, { to }) => to,
  compose: ({ from }, { to }) => ({ from, to }),
  isEmpty: ({ from, to }) => from.levels === to.levels && from.name === to.name,
  has: ({ levels, current }, id) => levels[current].bricks.some((brick) => brick.id === id),
};

/** A set with no name goes by its file's. */
export const newSet = (): LevelSet => ({ name: '', levels: [emptyLevel()] });

function onCurrent(change: (level: Level) => Level): Edit {
  return (set) => {
    const level = change(set.levels[set.current]);
    if (level === set.levels[set.current]) return set;
    return { ...set, levels: set.levels.with(set.current, level) };
  };
}

/** The level set that is being edited. The selection is of the bricks of the level that shows. */
export class SetEditor extends Editor<OpenSet, Edit, Change, number> {
  /** With the preview, if there is one. */
  readonly level = computed(() => this.document.value.levels[this.document.value.current]);
  readonly selected = computed(() => bricksIn(this.level.value, this.selection.ids.value));

  constructor(onRefusal: (reason: string) => void) {
    super(SETS, { ...newSet(), current: 0 }, onRefusal);
  }

  get settledLevel(): Level {
    return this.settled.levels[this.settled.current];
  }

  editLevel(label: string, change: (level: Level) => Level, options?: EditOptions<number>): void {
    this.edit(label, onCurrent(change), options);
  }

  previewLevel(change: (level: Level) => Level): boolean {
    return this.preview(onCurrent(change));
  }

  /** It is no undo step. */
  showLevel(current: number): void {
    const from = this.settled;
    if (current === from.current || current < 0 || current >= from.levels.length) return;
    this.cancel();
    this.selection.clear();
    this.follow({ from, to: { ...from, current } });
  }

  /** After the one that shows. */
  addLevel(label: string, level: Level): void {
    this.#editLevels(label, ({ levels, current }) => ({
      levels: levels.toSpliced(current + 1, 0, level),
      current: current + 1,
    }));
  }

  /** The last one is emptied instead. */
  removeLevel(): void {
    this.#editLevels('Delete level', ({ levels, current }) => ({
      levels: levels.length > 1 ? levels.toSpliced(current, 1) : [emptyLevel()],
      current: Math.max(0, Math.min(current, levels.length - 2)),
    }));
  }

  moveLevel(to: number): void {
    this.#editLevels('Move level', ({ levels, current }) => ({
      levels: levels.toSpliced(current, 1).toSpliced(to, 0, levels[current]),
      current: to,
    }));
  }

  #editLevels(label: string, change: (set: OpenSet) => Omit<OpenSet, 'name'>): void {
    this.edit(label, (set) => ({ ...set, ...change(set) }), { select: [] });
  }
}
