import { signal } from '@preact/signals';
import {
  FlipVertical2,
  RotateCcw,
  RotateCw,
  SquareCenterlineDashedHorizontal,
} from 'lucide-preact';
import type { Brick, Level, Point } from '../../../../../core/contracts/breakout/level';
import type { Action } from '../../../../actions/action';
import { STANDARD } from '../../../../editor/standard-actions';
import { moveSteps } from '../canvas/drags';
import { flipBricks, mirrorBricks, moveBricks, moved, turnBricks } from '../edits/arrange';
import { addCopies, addedIds, type Ids, removeBricks } from '../edits/bricks';
import { boxOf, centreOf, contains, turnStepOf } from '../edits/geometry';
import type { LevelEditor } from '../level-editor';

const NUDGES = { Left: [-1, 0], Right: [1, 0], Up: [0, 1], Down: [0, -1] };

/** Where the originals were if that is free, or else the nearest whole rows below. */
function pasted(level: Level, bricks: readonly Brick[]): Level {
  const isTaken = bricks.some((brick) =>
    level.bricks.some((other) => contains(other, centreOf(brick))),
  );
  const boxes = bricks.map(boxOf);
  const span =
    Math.max(...boxes.map(({ top }) => top)) - Math.min(...boxes.map(({ bottom }) => bottom));
  const drop = isTaken ? level.cell[1] * Math.ceil(span / level.cell[1] - 1e-6) : 0;
  return addCopies(level, moved(bricks, level, [0, -drop]));
}

export function editActions(parts: LevelEditor): Action[] {
  const { editor, tool, brush } = parts;
  const { selection, history } = editor;
  /** It outlasts the level and the set that it came from. */
  const clipboard = signal<readonly Brick[]>([]);
  const isEnabled = (): boolean => selection.size > 0;
  const change = (label: string, edit: (level: Level, ids: Ids) => Level, merge?: string): void =>
    editor.editLevel(label, (level) => edit(level, selection.ids.value), { merge });
  const copy = (): void => void (clipboard.value = editor.selected.value);

  function add(label: string, edit: (level: Level) => Level): void {
    const before = editor.settledLevel;
    const after = edit(before);
    tool.value = 'select';
    if (after !== before) editor.editLevel(label, () => after, { select: addedIds(before, after) });
  }

  const turn = (sense: number) => (): void =>
    change(
      'Turn',
      (level, ids) => turnBricks(level, ids, sense * turnStepOf(brush.value.snaps)),
      'turn',
    );

  function nudge([right, up]: readonly number[]): void {
    const [across, rise] = moveSteps(parts);
    const offset: Point = [right * across, up * rise];
    change(
      'Move',
      (level, ids) => moveBricks(level, ids, offset),
      `move ${[...selection.ids.value].join()}`,
    );
  }

  return [
    { ...STANDARD.undo, isEnabled: () => history.undoLabel.value !== undefined, run: editor.undo },
    { ...STANDARD.redo, isEnabled: () => history.redoLabel.value !== undefined, run: editor.redo },
    { ...STANDARD.cut, isEnabled, run: () => (copy(), change('Cut', removeBricks)) },
    { ...STANDARD.copy, isEnabled, run: copy },
    {
      ...STANDARD.paste,
      isEnabled: () => clipboard.value.length > 0,
      run: () => add('Paste', (level) => pasted(level, clipboard.value)),
    },
    {
      ...STANDARD.duplicate,
      isEnabled,
      run: () => add('Duplicate', (level) => pasted(level, editor.selected.value)),
    },
    { ...STANDARD.delete, isEnabled, run: () => change('Delete', removeBricks) },
    {
      ...STANDARD.selectAll,
      run() {
        tool.value = 'select';
        selection.set(editor.settledLevel.bricks.map(({ id }) => id));
      },
    },
    {
      ...STANDARD.selectNone,
      keys: [...STANDARD.selectNone.keys, 'Escape'],
      isEnabled,
      run: () => selection.clear(),
    },
    {
      id: 'level-turn-left',
      label: 'Turn left',
      icon: RotateCcw,
      keys: ['Q'],
      repeats: true,
      isEnabled,
      run: turn(1),
    },
    {
      id: 'level-turn-right',
      label: 'Turn right',
      icon: RotateCw,
      keys: ['Shift+Q'],
      repeats: true,
      isEnabled,
      run: turn(-1),
    },
    {
      id: 'level-flip',
      label: 'Flip',
      icon: FlipVertical2,
      keys: ['H'],
      isEnabled,
      run: () => change('Flip', flipBricks),
    },
    {
      id: 'level-mirror',
      label: 'Mirror to the other half',
      icon: SquareCenterlineDashedHorizontal,
      keys: ['Shift+H'],
      isEnabled,
      run: () => add('Mirror', (level) => mirrorBricks(level, selection.ids.value)),
    },
    ...Object.entries(NUDGES).map(([way, direction]) => ({
      id: `level-nudge-${way.toLowerCase()}`,
      label: `Move ${way.toLowerCase()}`,
      keys: [`Arrow${way}`],
      repeats: true,
      isEnabled,
      run: () => nudge(direction),
    })),
  ];
}
