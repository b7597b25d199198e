// What a press of the pointer starts. Each drag previews its edit, and makes one undo step of it.
import type { Level, Point } from '../../../../../core/contracts/breakout/level';
import { cellOf } from '../../../../../core/formats/levels/grid-cells';
import { clamp } from '../../../../../core/math/vectors';
import { moveBricks, moved, turnBricks, withAnchor } from '../edits/arrange';
import { addCopies, addedIds, mapJoints, patchBrick } from '../edits/bricks';
import {
  bearing,
  boxAround,
  boxOf,
  brickAt,
  distance,
  intoCourt,
  middleOf,
  offsetIn,
  overlap,
  snap,
  snapPoint,
  stepOf,
  tidy,
  turnStepOf,
  type Box,
} from '../edits/geometry';
import { extendPath } from '../edits/stroke';
import type { LevelEditor } from '../level-editor';
import { applyTool, TOOLS } from '../tools';

export interface Drag {
  move(point: Point): void;
  end(): void;
}

/** The pointer must go this many m before a press on a brick moves it. */
const SLACK = 0.2;
const SIZES = { least: 0.25, most: 27 };

function editing(
  { editor }: LevelEditor,
  label: string,
  change: (level: Level, point: Point) => Level,
): Drag {
  return {
    move: (point) => void editor.previewLevel((level) => change(level, point)),
    end: () => editor.commit(label),
  };
}

/** With `erases`, it takes away what the tool would add. */
export function strokeDrag(parts: LevelEditor, start: Point, erases: boolean): Drag {
  const chosen = parts.tool.peek();
  const tool = erases && chosen !== 'bonus' ? 'erase' : chosen;
  const brush = { ...parts.brush.peek(), ...(erases && { bonus: undefined }) };
  let path = [start];
  const drag = editing(parts, TOOLS[tool].label, (level, point) => {
    path = extendPath(path, point);
    return applyTool(tool, level, { ...brush, path }, parts.isSymmetric.peek());
  });
  drag.move(start);
  return drag;
}

/** Bricks that are all on the grid move from cell to cell. */
export function moveSteps({ editor, brush }: LevelEditor): Point {
  const [level, { snaps }] = [editor.settledLevel, brush.peek()];
  const isOnGrid = snaps && editor.selected.peek().every((brick) => cellOf(brick, level));
  return isOnGrid ? level.cell : [stepOf(snaps), stepOf(snaps)];
}

function moveDrag(parts: LevelEditor, start: Point, copies: boolean, onClick: () => void): Drag {
  const { editor } = parts;
  const [ids, bricks, steps] = [
    editor.selection.ids.peek(),
    editor.selected.peek(),
    moveSteps(parts),
  ];
  let hasMoved = false;
  return {
    move(point) {
      hasMoved ||= distance(start, point) > SLACK;
      if (!hasMoved) return;
      const offset: Point = [
        snap(point[0] - start[0], steps[0]),
        snap(point[1] - start[1], steps[1]),
      ];
      editor.previewLevel((level) =>
        copies ? addCopies(level, moved(bricks, level, offset)) : moveBricks(level, ids, offset),
      );
    },
    end() {
      if (!hasMoved) return onClick();
      const select = copies ? addedIds(editor.settledLevel, editor.level.peek()) : undefined;
      editor.commit(copies ? 'Duplicate' : 'Move', { select });
    },
  };
}

/** A press on a brick selects and moves it, and one beside the bricks draws a box around some. */
export function selectDrag(
  parts: LevelEditor,
  start: Point,
  { shiftKey, altKey }: PointerEvent,
  showBox: (box: Box | undefined) => void,
): Drag {
  const { selection, settledLevel: level } = parts.editor;
  const pressed = brickAt(level, start);
  if (pressed) {
    const { id } = pressed;
    const wasSelected = selection.has(id);
    if (shiftKey) selection.add([id]);
    else if (!wasSelected) selection.set([id]);
    return moveDrag(parts, start, altKey, () => {
      if (!shiftKey) selection.set([id]);
      else if (wasSelected) selection.remove([id]);
    });
  }
  const kept = shiftKey ? [...selection.ids.peek()] : [];
  selection.set(kept);
  return {
    move(point) {
      const box = boxAround([start, point]);
      const inside = level.bricks.filter((brick) => overlap(boxOf(brick), box));
      selection.set([...kept, ...inside.map(({ id }) => id)]);
      showBox(box);
    },
    end: () => showBox(undefined),
  };
}

export function turnDrag(parts: LevelEditor, start: Point): Drag {
  const { selection, selected } = parts.editor;
  const middle = middleOf(selected.peek());
  return editing(parts, 'Turn', (level, point) => {
    const by = bearing(middle, point) - bearing(middle, start);
    return turnBricks(level, selection.ids.peek(), snap(by, turnStepOf(parts.brush.peek().snaps)));
  });
}

/** Of the one selected brick, about its centre. */
export function resizeDrag(parts: LevelEditor): Drag {
  const [brick] = parts.editor.selected.peek();
  return editing(parts, 'Resize', (level, point) => {
    const step = stepOf(parts.brush.peek().snaps);
    const [width, height] = offsetIn(brick, point).map((half) =>
      tidy(clamp(snap(2 * Math.abs(half), step), SIZES.least, SIZES.most)),
    );
    return patchBrick(level, brick.id, { width, height: brick.round ? width : height });
  });
}

/** Of the point that a joint of the one selected brick holds on to. */
export function anchorDrag(parts: LevelEditor, index: number): Drag {
  const [brick] = parts.editor.selected.peek();
  return editing(parts, 'Move anchor', (level, point) => {
    const anchor = intoCourt(snapPoint(point, stepOf(parts.brush.peek().snaps)), level);
    const { joints } = mapJoints(brick, (joint, i) =>
      i === index ? withAnchor(joint, anchor) : joint,
    );
    return patchBrick(level, brick.id, { joints });
  });
}
