// Shaded triangles on a 2D canvas, for previews that need no WebGL.
import { Box3, Matrix4, Triangle, Vector3 } from 'three';
import type { TriangleMesh } from '../../../../core/geometry/shape';
import { sumOf } from '../../../../core/math/statistics';

export const SKETCH_SIZE = 380;
export const MARGIN = 24;
/** Of a larger model, only some triangles are drawn, with outlines that close the gaps. */
const MAX_TRIANGLES = 15_000;
const VIEW = new Matrix4().makeRotationX(0.45).multiply(new Matrix4().makeRotationY(-0.5));
const LIGHT = new Vector3(-0.3, 0.8, 0.5).normalize();

export interface Sketch {
  /** As seen, with z towards the eye. */
  facets: { triangle: Triangle; tint: string }[];
  box: Box3;
  isThinned: boolean;
}

/** `tintOf` gives a mesh's hue and saturation, as in CSS. */
export function sketchOf(
  meshes: readonly TriangleMesh[],
  tintOf: (index: number) => string,
  matrix = new Matrix4(),
): Sketch {
  const view = VIEW.clone().multiply(matrix);
  const count = sumOf(meshes, ({ indices }) => indices.length / 3);
  const stride = Math.ceil(count / MAX_TRIANGLES);
  const sketch: Sketch = { facets: [], box: new Box3(), isThinned: stride > 1 };
  meshes.forEach(({ positions, indices }, i) => {
    for (let at = 0; at < indices.length; at += 3 * stride) {
      const [a, b, c] = [0, 1, 2].map((k) =>
        new Vector3().fromArray(positions, 3 * indices[at + k]).applyMatrix4(view),
      );
      sketch.facets.push({ triangle: new Triangle(a, b, c), tint: tintOf(i) });
      sketch.box.expandByPoint(a).expandByPoint(b).expandByPoint(c);
    }
  });
  return sketch;
}

/** Centres `box` on the canvas, as large as fits, and leaves the pen in the sketch's units. */
export function drawSketch(
  pen: CanvasRenderingContext2D,
  { facets, isThinned }: Sketch,
  box: Box3,
): void {
  const { width, height } = pen.canvas;
  const [size, centre] = [box.getSize(new Vector3()), box.getCenter(new Vector3())];
  const pixels = Math.min((width - 2 * MARGIN) / size.x, (height - 2 * MARGIN) / size.y);
  pen.setTransform(
    pixels,
    0,
    0,
    -pixels,
    width / 2 - centre.x * pixels,
    height / 2 + centre.y * pixels,
  );
  Object.assign(pen, { lineWidth: (isThinned ? 4 : 0.7) / pixels, lineJoin: 'round' });
  const depthOf = ({ a, b, c }: Triangle): number => a.z + b.z + c.z;
  const normal = new Vector3();
  for (const { triangle, tint } of facets.sort(
    (p, q) => depthOf(p.triangle) - depthOf(q.triangle),
  )) {
    pen.fillStyle =
      pen.strokeStyle = `hsl(${tint} ${38 + 45 * Math.abs(triangle.getNormal(normal).dot(LIGHT))}%)`;
    pen.beginPath();
    for (const { x, y } of [triangle.a, triangle.b, triangle.c, triangle.a]) pen.lineTo(x, y);
    pen.fill();
    pen.stroke();
  }
}
