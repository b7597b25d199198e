import { MathUtils, type PerspectiveCamera, Scene, Vector3 } from 'three';
import { CSS2DRenderer } from 'three/addons/renderers/CSS2DRenderer.js';
import { POSE_FLOATS } from '../../core/contracts/frame';
import type { Anchor, Mark } from '../../core/contracts/instruments';
import type { DrawContext } from '../viewport/viewport';
import { Arrow } from './arrow';
import { Label } from './label';
import { keepApart } from './label-spacing';
import { Pool } from './pool';
import { Strokes } from './strokes';
import type { Trace } from './trace';
import { strokeTrails } from './trails';

/** On screen, in CSS pixels. */
const SHAFT_RADIUS = 2.2;
const SHORTEST_ARROW = 3;
const TRAIL_GRAIN = 4;

const COIL = { turns: 14, strokesATurn: 10, radius: 0.22 };

/** Where an anchor is drawn in this frame. */
export function placeOf(anchor: Anchor, { frame, blend }: DrawContext): Vector3 {
  if (typeof anchor !== 'number') return new Vector3(...anchor);
  if (!frame) return new Vector3();
  const [before, after] = [frame.previous, frame.current].map((poses) =>
    new Vector3().fromArray(poses, anchor * POSE_FLOATS),
  );
  return before.lerp(after, blend);
}

export function metresAPixel(
  at: Vector3,
  { fov, position }: PerspectiveCamera,
  { size }: DrawContext,
): number {
  return (2 * Math.tan(MathUtils.degToRad(fov / 2)) * at.distanceTo(position)) / size.height;
}

/** Arrows, lines, trails and their labels. Any child that is a CSS2DObject shows in `layer`. */
export class Instruments extends Scene {
  readonly #labelRenderer = new CSS2DRenderer();
  readonly #strokes = new Strokes();
  readonly #arrows = new Pool((index) => new Arrow(index));
  readonly #labels = new Pool(() => new Label());

  constructor() {
    super();
    this.layer.className = 'label-layer';
    this.#labelRenderer.sortObjects = false;
    this.add(this.#strokes, this.#arrows, this.#labels);
  }

  /** Goes over the view, under the panels. */
  get layer(): HTMLElement {
    return this.#labelRenderer.domElement;
  }

  update(
    context: DrawContext,
    camera: PerspectiveCamera,
    marks: readonly Mark[],
    trace: Trace | undefined,
  ): void {
    const { frame, blend, size } = context;
    camera.updateMatrixWorld();
    marks.forEach((mark, index) => this.#draw(mark, index, camera, context));
    if (frame && trace) {
      const grain =
        TRAIL_GRAIN *
        metresAPixel(placeOf(marks.at(0)?.from ?? [0, 0, 0], context), camera, context);
      strokeTrails(this.#strokes, trace, frame.header.tick - 1 + blend, grain);
    }
    keepApart(this.#labels.taken, camera, size);
    for (const part of [this.#strokes, this.#arrows, this.#labels]) part.finish();

    const drawn = this.#labelRenderer.getSize();
    if (drawn.width !== size.width || drawn.height !== size.height)
      this.#labelRenderer.setSize(size.width, size.height);
    this.#labelRenderer.render(this, camera);
  }

  #draw(mark: Mark, index: number, camera: PerspectiveCamera, context: DrawContext): void {
    const from = placeOf(mark.from, context);
    const pixel = metresAPixel(from, camera, context);
    const to =
      mark.type === 'arrow' ? new Vector3(...mark.vector).add(from) : placeOf(mark.to, context);
    const way = to.clone().sub(from);
    if (!(way.length() > SHORTEST_ARROW * pixel)) return;
    this.#strokes.color = mark.color;
    if (mark.type === 'arrow') this.#arrows.take().aim(from, way, SHAFT_RADIUS * pixel, mark.color);
    else if (mark.type === 'line') this.#strokes.stroke(from, to);
    else this.#strokeCoil(from, way);
    if (mark.label === undefined) return;

    const label = this.#labels.take();
    label.write(mark.label, mark.color);
    label.position.copy(from).addScaledVector(way, mark.labelsMiddle ? 0.5 : 1);
    // On one side and the other by turns, so that arrows which point the same way can both be read.
    const seen = way.clone().transformDirection(camera.matrixWorldInverse);
    if (Math.abs(seen.y) > 2 * Math.abs(seen.x) && mark.type === 'arrow')
      label.center.set(index % 2 ? 1.12 : -0.12, 0.5);
    else label.center.set(0.5, index % 2 ? -0.45 : 1.45);
  }

  /** For a coil that is not upright. */
  #strokeCoil(from: Vector3, way: Vector3): void {
    const count = COIL.turns * COIL.strokesATurn;
    const axis = way.clone().normalize();
    let pen = from;
    for (let i = 1; i <= count; i++) {
      const point = new Vector3(0, COIL.radius, 0)
        .applyAxisAngle(axis, (2 * Math.PI * i) / COIL.strokesATurn)
        .addScaledVector(way, i / count)
        .add(from);
      this.#strokes.stroke(pen, point);
      pen = point;
    }
  }
}
