import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { HALF_WIDTH } from '../../../../../core/contracts/breakout/court';
import type { Point } from '../../../../../core/contracts/breakout/level';
import type { Box } from '../edits/geometry';
import type { LevelEditor } from '../level-editor';
import { BrickShape } from './brick-shape';
import './canvas.css';
import { CourtShape } from './court-shape';
import { type Drag, selectDrag, strokeDrag } from './drags';
import { panned, viewBoxOf, zoomed } from './framing';
import { JointShapes } from './joint-shapes';
import { Ghost, SelectionMarks } from './overlays';

const BUTTONS = { middle: 1, right: 2 };
const WHEEL_RATE = 0.0015;

/** The level as a drawing, on which the tools work. */
export function LevelCanvas({ parts }: { parts: LevelEditor }): JSX.Element {
  const { editor, tool, brush, framing, isSymmetric } = parts;
  const level = editor.level.value;
  const svg = useRef<SVGSVGElement>(null);
  const drag = useRef<Drag>(undefined);
  const pointer = useSignal<Point>();
  const box = useSignal<Box>();

  function pointOf({ clientX, clientY }: MouseEvent): Point {
    const toView = svg.current?.getScreenCTM()?.inverse();
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(toView);
    return [x, -y];
  }

  const isNearCourt = ([x, y]: Point): boolean =>
    Math.abs(x) < HALF_WIDTH + 1 && y > 0 && y < level.height + 1;

  function press(event: PointerEvent, start: (point: Point) => Drag | undefined): void {
    event.stopPropagation();
    if (drag.current) return;
    svg.current?.focus({ focusVisible: false }); // A field that is being typed in commits first.
    svg.current?.setPointerCapture(event.pointerId);
    pointer.value = undefined;
    drag.current = start(pointOf(event));
  }

  function dragFor(event: PointerEvent, start: Point): Drag | undefined {
    if (event.button === BUTTONS.middle) {
      const move = ([x, y]: Point): void =>
        void (framing.value = panned(framing.value, [start[0] - x, start[1] - y], level));
      return { move, end: () => undefined };
    }
    if (tool.value === 'select')
      return selectDrag(parts, start, event, (next) => (box.value = next));
    return isNearCourt(start)
      ? strokeDrag(parts, start, event.button === BUTTONS.right)
      : undefined;
  }

  function release(): void {
    drag.current?.end();
    drag.current = undefined;
  }

  /** Any key but a modifier gives the drag up, so that no command meets half an edit. */
  function abandon(event?: KeyboardEvent): void {
    if (!drag.current || ['Shift', 'Alt', 'Control', 'Meta'].includes(event?.key ?? '')) return;
    if (event?.key === 'Escape') event.preventDefault();
    editor.cancel();
    drag.current = box.value = undefined;
  }

  useEffect(() => {
    addEventListener('keydown', abandon, { capture: true });
    return () => {
      removeEventListener('keydown', abandon, { capture: true });
      abandon();
    };
  }, []);

  return (
    <svg
      ref={svg}
      class="level-canvas on-dark"
      role="img"
      aria-label="The level"
      data-tool={tool.value}
      tabindex={-1}
      viewBox={viewBoxOf(framing.value, level)}
      onPointerDown={(event) => press(event, (start) => dragFor(event, start))}
      onPointerMove={(event) => {
        const point = pointOf(event);
        if (drag.current) drag.current.move(point);
        else pointer.value = isNearCourt(point) ? point : undefined;
      }}
      onPointerUp={release}
      onPointerCancel={() => abandon()}
      onPointerLeave={() => (pointer.value = undefined)}
      onContextMenu={(event) => event.preventDefault()}
      onWheel={(event) => {
        const factor = Math.exp(-WHEEL_RATE * event.deltaY);
        framing.value = zoomed(framing.value, factor, pointOf(event), level);
      }}
    >
      <g transform="scale(1 -1)">
        <CourtShape level={level} showsGrid={brush.value.snaps} showsAxis={isSymmetric.value} />
        <g data-testid="bricks">
          {level.bricks.map((brick) => (
            <BrickShape key={brick.id} brick={brick} />
          ))}
          <JointShapes level={level} />
        </g>
        <Ghost parts={parts} pointer={pointer} />
        <SelectionMarks parts={parts} onPress={press} />
        {box.value && (
          <path
            class="marquee"
            d={`M${box.value.left} ${box.value.bottom}H${box.value.right}V${box.value.top}H${box.value.left}Z`}
          />
        )}
      </g>
    </svg>
  );
}
