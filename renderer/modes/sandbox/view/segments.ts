import {
  BufferAttribute,
  BufferGeometry,
  Group,
  LineBasicMaterial,
  LineSegments,
  Points,
  PointsMaterial,
  type PointsMaterialParameters,
} from 'three';
import { patchShader } from '../../../viewport/patch-shader';

function roundDots(settings: PointsMaterialParameters): PointsMaterial {
  const material = new PointsMaterial({ ...settings, sizeAttenuation: false });
  material.onBeforeCompile = (shader) => {
    shader.fragmentShader = patchShader(shader.fragmentShader, {
      'void main() {': 'void main() { if (length(gl_PointCoord - 0.5) > 0.5) discard;',
    });
  };
  return material;
}

/** Lines with a dot at each start. They show through bodies, because they are mostly inside them. */
export class Segments extends Group {
  readonly #lines: LineSegments;
  readonly #dots: Points;
  #shown: Float32Array = new Float32Array();

  constructor(color: number, dotPixels: number, showsThrough = true) {
    super();
    const look = {
      color,
      depthTest: !showsThrough,
      transparent: showsThrough,
      fog: false,
      toneMapped: false,
    };
    this.#lines = new LineSegments(new BufferGeometry(), new LineBasicMaterial(look));
    this.#dots = new Points(new BufferGeometry(), roundDots({ ...look, size: dotPixels }));
    this.#lines.frustumCulled = this.#dots.frustumCulled = false;
    this.#dots.visible = dotPixels > 0;
    this.visible = false;
    this.add(this.#lines, this.#dots);
  }

  /** Six floats a line: its two ends, or with `scale`, a start and a vector to be scaled by that. */
  show(lines: Float32Array | undefined, scale?: number): void {
    this.visible = Boolean(lines?.length);
    if (!lines?.length) return;
    const ends =
      scale === undefined
        ? lines
        : lines.map((value, i) => (i % 6 < 3 ? value : lines[i - 3] + scale * value));
    // The joints of sleeping bodies are reported again and again, and need no upload.
    if (ends.length === this.#shown.length && ends.every((x, i) => x === this.#shown[i])) return;
    this.#shown = ends;
    Segments.#fill(this.#lines.geometry, ends);
    Segments.#fill(
      this.#dots.geometry,
      ends.filter((_, i) => i % 6 < 3),
    );
  }

  static #fill(geometry: BufferGeometry, points: Float32Array): void {
    if (
      !geometry.hasAttribute('position') ||
      geometry.attributes.position.array.length < points.length
    ) {
      geometry.dispose();
      geometry.setAttribute(
        'position',
        new BufferAttribute(new Float32Array(2 * points.length), 3),
      );
    }
    geometry.attributes.position.array.set(points);
    geometry.attributes.position.needsUpdate = true;
    geometry.setDrawRange(0, points.length / 3);
  }
}
