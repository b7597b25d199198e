import {
  Color,
  DynamicDrawUsage,
  type InterleavedBufferAttribute,
  Vector2,
  type Vector3,
} from 'three';
import { LineMaterial } from 'three/addons/lines/LineMaterial.js';
import { LineSegments2 } from 'three/addons/lines/LineSegments2.js';
import { LineSegmentsGeometry } from 'three/addons/lines/LineSegmentsGeometry.js';

const MAX_STROKES = 16_384;

/** Straight lines that are laid down anew for each frame and drawn in one call. */
export class Strokes extends LineSegments2 {
  readonly #ends = new Float32Array(6 * MAX_STROKES);
  readonly #colors = new Float32Array(6 * MAX_STROKES);
  readonly #color = new Color();
  readonly #viewSize = new Vector2();
  #count = 0;

  /** `width` is in CSS pixels, so lines thicken with the interface's zoom. */
  constructor(width: number) {
    super(
      new LineSegmentsGeometry(),
      new LineMaterial({ linewidth: width, vertexColors: true, toneMapped: false }),
    );
    this.geometry.setPositions(this.#ends).setColors(this.#colors);
    this.frustumCulled = false;
  }

  /** For the strokes that follow. 0xRRGGBB */
  set color(color: number) {
    this.#color.setHex(color);
  }

  stroke(from: Vector3, to: Vector3): void {
    if (this.#count === MAX_STROKES || from.equals(to)) return;
    const at = 6 * this.#count++;
    from.toArray(this.#ends, at);
    to.toArray(this.#ends, at + 3);
    this.#color.toArray(this.#colors, at);
    this.#color.toArray(this.#colors, at + 3);
  }

  /** three would count the line's width in the canvas's own pixels. */
  override onBeforeRender(): void {
    this.material.resolution.copy(this.#viewSize);
  }

  /** Shows the strokes since the last call, in place of those before. The view's size is in CSS pixels. */
  finish({ width, height }: { width: number; height: number }): void {
    this.#viewSize.set(width, height);
    for (const name of ['instanceStart', 'instanceColorStart']) {
      const { data } = this.geometry.getAttribute(name) as InterleavedBufferAttribute;
      data.setUsage(DynamicDrawUsage).clearUpdateRanges();
      data.addUpdateRange(0, 6 * this.#count);
      data.needsUpdate = true;
    }
    this.geometry.instanceCount = this.#count;
    this.visible = this.#count > 0;
    this.#count = 0;
  }
}
