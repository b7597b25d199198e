import type { ReadonlySignal } from '@preact/signals';
import type { JSX } from 'preact';
import { anchorOf, type Point } from '../../../../../core/contracts/breakout/level';
import { boxOf, centreOf, middleOf, turnAbout } from '../edits/geometry';
import type { LevelEditor } from '../level-editor';
import { applyTool } from '../tools';
import { BrickShape, Outline, poseOf } from './brick-shape';
import { anchorDrag, type Drag, resizeDrag, turnDrag } from './drags';
import { JointShapes } from './joint-shapes';

/** In m, at the whole court's scale. */
const HANDLE = { radius: 0.3, stalk: 1.2 };

/** What a click would add, change or take away where the pointer is. */
export function Ghost({
  parts: { editor, tool, brush, isSymmetric },
  pointer,
}: {
  parts: LevelEditor;
  pointer: ReadonlySignal<Point | undefined>;
}): JSX.Element | null {
  if (!pointer.value) return null;
  const before = editor.level.value;
  const stroke = { ...brush.value, path: [pointer.value] };
  const after = applyTool(tool.value, before, stroke, isSymmetric.value);
  const [old, kept] = [new Set(before.bricks), new Set(after.bricks.map(({ id }) => id))];
  const changed = after.bricks.filter((brick) => !old.has(brick));
  return (
    <g class="ghost">
      {changed.map((brick) => (
        <BrickShape key={brick.id} brick={brick} />
      ))}
      <JointShapes level={after} bricks={changed} />
      {before.bricks.map(
        (brick) =>
          !kept.has(brick.id) && (
            <Outline key={brick.id} shape={brick} class="doomed" transform={poseOf(brick)} />
          ),
      )}
    </g>
  );
}

interface HandlesProps {
  parts: LevelEditor;
  onPress: (event: PointerEvent, start: (point: Point) => Drag) => void;
}

function Handles({ parts, onPress }: HandlesProps): JSX.Element {
  const bricks = parts.editor.selected.value;
  const radius = HANDLE.radius / parts.framing.value.zoom;
  const handle = (name: string, [cx, cy]: Point, start: (point: Point) => Drag): JSX.Element => (
    <circle
      class="handle"
      data-handle={name}
      {...{ cx, cy }}
      r={radius}
      onPointerDown={(event) => onPress(event, start)}
    >
      <title>{name}</title>
    </circle>
  );
  const [x] = middleOf(bricks);
  const top = Math.max(...bricks.map((brick) => boxOf(brick).top));
  const [only] = bricks;
  const corner: Point = [only.x + only.width / 2, only.y - (only.round ? 0 : only.height / 2)];
  return (
    <>
      <path class="selected" d={`M${x} ${top}v${HANDLE.stalk}`} />
      {handle('Turn', [x, top + HANDLE.stalk], (start) => turnDrag(parts, start))}
      {bricks.length === 1 && (
        <>
          {handle('Resize', turnAbout(corner, centreOf(only), only.angle ?? 0), () =>
            resizeDrag(parts),
          )}
          {only.joints?.map((joint, i) => {
            const anchor = anchorOf(joint);
            return (
              typeof anchor === 'object' && handle('Anchor', anchor, () => anchorDrag(parts, i))
            );
          })}
        </>
      )}
    </>
  );
}

export function SelectionMarks(props: HandlesProps): JSX.Element {
  const { editor, tool } = props.parts;
  const bricks = editor.selected.value;
  return (
    <g>
      {bricks.map((brick) => (
        <Outline
          key={brick.id}
          shape={brick}
          grown={0.1}
          class="selected"
          transform={poseOf(brick)}
        />
      ))}
      {bricks.length > 0 && tool.value === 'select' && <Handles {...props} />}
    </g>
  );
}
