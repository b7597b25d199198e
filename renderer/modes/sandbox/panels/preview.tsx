import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Box3, Matrix4, Triangle, Vector3 } from 'three';
import type { Asset, Heightmap, Model, Placement } from '../../../../core/document/assets';
import { modelBounds, placementMatrix, triangleCount } from '../../../../core/document/bounds';

const [WIDTH, HEIGHT, MARGIN] = [760, 380, 24];
/** Of a larger model, only some triangles are drawn, with outlines that close the gaps. */
const MAX_TRIANGLES = 15_000;
const FIGURE_HEIGHT = 1.8;
/** An outline of a standing figure, 18 units tall, with y up. */
const FIGURE = 'M1.3 16.7a1.3 1.3 0 1 0 0 .01M-2.4 15h4.8v-6h-1v-9h-1.1v7.5h-.6v-7.5h-1.1v9h-1z';
const VIEW = new Matrix4().makeRotationX(0.3).multiply(new Matrix4().makeRotationY(-0.5));

function drawModel(pen: CanvasRenderingContext2D, model: Model, placement: Placement): void {
  const matrix = VIEW.clone().multiply(new Matrix4().fromArray(placementMatrix(placement)));
  const stride = Math.ceil(triangleCount(model) / MAX_TRIANGLES);
  const triangles: Triangle[] = [];
  for (const { positions, indices } of model.parts) {
    const corner = (at: number): Vector3 =>
      new Vector3().fromArray(positions, 3 * indices[at]).applyMatrix4(matrix);
    for (let at = 0; at < indices.length; at += 3 * stride)
      triangles.push(new Triangle(corner(at), corner(at + 1), corner(at + 2)));
  }
  const { min, max } = modelBounds(model, placement);
  const box = new Box3(new Vector3(...min), new Vector3(...max)).applyMatrix4(VIEW);
  const size = box.getSize(new Vector3());
  const room = 0.6 * FIGURE_HEIGHT;
  const pixels = Math.min(
    (WIDTH - 2 * MARGIN) / (size.x + room),
    (HEIGHT - 2 * MARGIN) / Math.max(size.y, FIGURE_HEIGHT),
  );
  pen.setTransform(
    pixels,
    0,
    0,
    -pixels,
    (WIDTH - (size.x - room) * pixels) / 2 - box.min.x * pixels,
    HEIGHT - MARGIN + box.min.y * pixels,
  );

  Object.assign(pen, { lineWidth: (stride > 1 ? 4 : 0.7) / pixels, lineJoin: 'round' });
  const [normal, light] = [new Vector3(), new Vector3(-0.3, 0.8, 0.5).normalize()];
  for (const triangle of triangles.sort((p, q) => p.a.z + p.b.z + p.c.z - q.a.z - q.b.z - q.c.z)) {
    pen.fillStyle =
      pen.strokeStyle = `hsl(210 25% ${38 + 45 * Math.abs(triangle.getNormal(normal).dot(light))}%)`;
    pen.beginPath();
    for (const { x, y } of [triangle.a, triangle.b, triangle.c, triangle.a]) pen.lineTo(x, y);
    pen.fill();
    pen.stroke();
  }
  pen.transform(FIGURE_HEIGHT / 18, 0, 0, FIGURE_HEIGHT / 18, box.min.x - room / 2, box.min.y);
  pen.fillStyle = '#58dd85';
  pen.fill(new Path2D(FIGURE));
}

function drawHeights(pen: CanvasRenderingContext2D, { columns, rows, heights }: Heightmap): void {
  const zoom = Math.min((WIDTH - 2 * MARGIN) / columns, (HEIGHT - 2 * MARGIN) / rows);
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
  pen.putImageData(image, (WIDTH - image.width) / 2, (HEIGHT - image.height) / 2);
}

/** A model beside a figure of 1.8 m, or a height map from above. */
export function Preview({ asset, placement }: { asset: Asset; placement: Placement }): JSX.Element {
  const ref = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const pen = ref.current?.getContext('2d', { willReadFrequently: true });
    if (!pen) return;
    pen.reset();
    if (asset.type === 'model') drawModel(pen, asset, placement);
    else drawHeights(pen, asset);
  }, [asset, placement.scale, placement.up]);
  return <canvas ref={ref} class="preview" width={WIDTH} height={HEIGHT} aria-hidden />;
}
