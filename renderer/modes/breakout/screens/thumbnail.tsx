import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { COURT_WIDTH } from '../../../../core/contracts/breakout/court';
import { anchorOf, type Level } from '../../../../core/contracts/breakout/level';

const PIXELS_PER_METRE = 10;
/** It shows this many m down from the ceiling, which is where the bricks are. */
const SHOWN_HEIGHT = 22;
const GAP = 0.12;

function draw(pen: CanvasRenderingContext2D, { bricks, height: ceiling }: Level): void {
  pen.reset();
  pen.setTransform(
    PIXELS_PER_METRE,
    0,
    0,
    -PIXELS_PER_METRE,
    pen.canvas.width / 2,
    ceiling * PIXELS_PER_METRE,
  );
  Object.assign(pen, { strokeStyle: '#8794aa', lineWidth: 0.15 });
  for (const { x, y, joints = [] } of bricks) {
    for (const to of joints.map(anchorOf)) {
      const end =
        typeof to === 'object' ? { x: to[0], y: to[1] } : bricks.find(({ id }) => id === to);
      if (end) pen.stroke(new Path2D(`M${x} ${y}L${end.x} ${end.y}`));
    }
  }
  for (const { x, y, width, height, angle = 0, round, color, kind } of bricks) {
    pen.save();
    pen.translate(x, y);
    pen.rotate(angle);
    pen.globalAlpha = kind === 'invisible' ? 0.18 : 1;
    pen.fillStyle = `#${color.toString(16).padStart(6, '0')}`;
    pen.beginPath();
    pen.roundRect(
      (GAP - width) / 2,
      (GAP - height) / 2,
      width - GAP,
      height - GAP,
      round ? width : GAP,
    );
    pen.fill();
    pen.restore();
  }
}

export function Thumbnail({ level }: { level: Level }): JSX.Element {
  const ref = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    // On the processor: a hundred small canvases would each take a texture.
    const pen = ref.current?.getContext('2d', { willReadFrequently: true });
    if (pen) draw(pen, level);
  }, [level]);
  return (
    <canvas
      ref={ref}
      width={COURT_WIDTH * PIXELS_PER_METRE}
      height={SHOWN_HEIGHT * PIXELS_PER_METRE}
      aria-hidden
    />
  );
}
