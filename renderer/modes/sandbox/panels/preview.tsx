import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Matrix4 } from 'three';
import type { Asset, Heightmap, Model, Placement } from '../../../../core/document/assets';
import { placementMatrix } from '../../../../core/document/bounds';
import { drawSketch, MARGIN, SKETCH_SIZE, sketchOf } from './sketch';

const FIGURE_HEIGHT = 1.8;
/** An outline of a standing figure, 18 units tall, with y up. */
const FIGURE = 'M1.3 16.7a1.3 1.3 0 1 0 0 .01M-2.4 15h4.8v-6h-1v-9h-1.1v7.5h-.6v-7.5h-1.1v9h-1z';

function drawModel(pen: CanvasRenderingContext2D, model: Model, placement: Placement): void {
  const matrix = new Matrix4().fromArray(placementMatrix(placement));
  const sketch = sketchOf(model.parts, () => '210 25%', matrix);
  const room = 0.6 * FIGURE_HEIGHT;
  const box = sketch.box.clone();
  box.min.x -= room;
  box.max.y = Math.max(box.max.y, box.min.y + FIGURE_HEIGHT);
  drawSketch(pen, sketch, box);
  pen.transform(FIGURE_HEIGHT / 18, 0, 0, FIGURE_HEIGHT / 18, box.min.x + room / 2, box.min.y);
  pen.fillStyle = '#58dd85';
  pen.fill(new Path2D(FIGURE));
}

function drawHeights(pen: CanvasRenderingContext2D, { columns, rows, heights }: Heightmap): void {
  const { width, height } = pen.canvas;
  const zoom = Math.min((width - 2 * MARGIN) / columns, (height - 2 * MARGIN) / rows);
  const image = new ImageData(Math.ceil(columns * zoom), Math.ceil(rows * zoom));
  for (let y = 0, at = 0; y < image.height; y++) {
    for (let x = 0; x < image.width; x++, at += 4) {
      image.data.fill(
        255 * heights[Math.floor(y / zoom) * columns + Math.floor(x / zoom)],
        at,
        at + 3,
      )[at + 3] = 255;
    }
  }
  pen.putImageData(image, (width - image.width) / 2, (height - image.height) / 2);
}

interface Props {
  asset: Asset;
  placement: Placement;
  isWide: boolean;
}

/** A model beside a figure of 1.8 m, or a height map from above. */
export function Preview({ asset, placement, isWide }: Props): JSX.Element {
  const ref = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const pen = ref.current?.getContext('2d', { willReadFrequently: true });
    if (!pen) return;
    pen.reset();
    if (asset.type === 'model') drawModel(pen, asset, placement);
    else if (asset.type === 'heightmap') drawHeights(pen, asset);
  }, [asset, placement.scale, placement.up, isWide]);
  return (
    <canvas
      ref={ref}
      class="preview"
      width={(isWide ? 2 : 1) * SKETCH_SIZE}
      height={SKETCH_SIZE}
      aria-hidden
    />
  );
}
