import { type Camera, PerspectiveCamera, Scene, Vector3 } from 'three';
import { CSS2DRenderer } from 'three/addons/renderers/CSS2DRenderer.js';
import { POSE_FLOATS } from '../../core/contracts/frame';
import type { Anchor, Mark } from '../../core/contracts/instruments';
import { deepened } from '../ui/css-color';
import type { DrawContext } from '../viewport/viewport';
import { Arrow } from './arrow';
import { Label } from './label';
import { keepApart } from './label-spacing';
import { Pool } from './pool';
import { Strokes } from './strokes';
import type { KeptTrace, Trace } from './trace';
import { FADING, strokeTrail } from './trails';

/** On screen, in CSS pixels. */
const SHAFT_RADIUS = 2.2;
const SHORTEST_ARROW = 3;
const TRAIL_GRAIN = 4;
const LINE_WIDTH = 2;
const DASH = 6;

/** A longer line gets longer dashes. */
const MOST_DASHES = 200;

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

function metresAPixel(at: Vector3, camera: Camera, { size }: DrawContext): number {
  const distance = camera instanceof PerspectiveCamera ? at.distanceTo(camera.position) : 1;
  const [, , , , , verticalScale] = camera.projectionMatrix.elements;
  return (2 * distance) / verticalScale / size.height;
}

type LabelCentre = [x: number, y: number];

/** On one side and the other by turns, so that arrows which point the same way can both be read. */
function beside({ x, y }: Vector3, index: number): LabelCentre {
  const isUpright = Math.abs(y) > 2 * Math.abs(x);
  return isUpright ? [index % 2 ? 1.12 : -0.12, 0.5] : [0.5, index % 2 ? -0.45 : 1.45];
}

/** Beyond the end, unless it is an arrow along an axis, which others are likely to share. */
function atEnd(seen: Vector3, index: number, isArrow: boolean): LabelCentre {
  const [x, y] = [seen.x, seen.y].map((part) => part / (Math.hypot(seen.x, seen.y) || 1));
  const isAlongAxis = Math.min(Math.abs(x), Math.abs(y)) < 0.02;
  return isArrow && isAlongAxis ? beside(seen, index) : [0.5 - 0.55 * x, 0.5 + 0.75 * y];
}

/** Arrows, lines, trails and their labels. Any child that is a CSS2DObject shows in `layer`. */
export class Instruments extends Scene {
  /** Whether they are seen against a light ground. */
  isOnLight = false;
  trailLimits = FADING;
  readonly #labelRenderer = new CSS2DRenderer();
  readonly #strokes = new Strokes(LINE_WIDTH);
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
    camera: Camera,
    marks: readonly Mark[],
    trace: Trace | undefined,
    kept: readonly KeptTrace[] = [],
  ): void {
    const { frame, blend, size } = context;
    camera.updateMatrixWorld();
    const pixel = metresAPixel(placeOf(marks.at(0)?.from ?? [0, 0, 0], context), camera, context);
    // Later strokes cover earlier ones.
    for (const run of kept) this.#strokeTrails(run.trace, Infinity, pixel, run.color);
    if (frame && trace) this.#strokeTrails(trace, frame.header.tick - 1 + blend, pixel);
    marks.forEach((mark, index) => this.#draw(mark, index, camera, context));
    keepApart(this.#labels.taken, camera, size);
    for (const part of [this.#strokes, this.#arrows, this.#labels]) part.finish(size);

    const drawn = this.#labelRenderer.getSize();
    if (drawn.width !== size.width || drawn.height !== size.height)
      this.#labelRenderer.setSize(size.width, size.height);
    this.#labelRenderer.render(this, camera);
  }

  #inked(color: number): number {
    return this.isOnLight ? deepened(color) : color;
  }

  /** A kept run, which has one `color`, goes without its exact trails. */
  #strokeTrails(
    { layout, trails, first }: Trace,
    tick: number,
    pixel: number,
    color?: number,
  ): void {
    layout.trails.forEach((curve, i) => {
      if (color !== undefined && curve.dashed) return;
      this.#strokes.color = this.#inked(color ?? curve.color);
      strokeTrail(this.#strokes, trails[i], tick - first, TRAIL_GRAIN * pixel, this.trailLimits);
    });
  }

  #draw(mark: Mark, index: number, camera: Camera, context: DrawContext): void {
    const from = placeOf(mark.from, context);
    const pixel = metresAPixel(from, camera, context);
    const to =
      mark.type === 'arrow' ? new Vector3(...mark.vector).add(from) : placeOf(mark.to, context);
    const way = to.clone().sub(from);
    if (!(way.length() > SHORTEST_ARROW * pixel)) return;
    const color = (this.#strokes.color = this.#inked(mark.color));
    if (mark.type === 'arrow') this.#arrows.take().aim(from, way, SHAFT_RADIUS * pixel, color);
    else if (mark.type === 'line') this.#strokes.stroke(from, to);
    else if (mark.type === 'dashes') this.#strokeDashes(from, to, DASH * pixel);
    else this.#strokeCoil(from, way);
    if (mark.label === undefined) return;

    const label = this.#labels.take();
    label.write(mark.label, mark.color);
    label.position.copy(from).addScaledVector(way, mark.labelsMiddle ? 0.5 : 1);
    const seen = way.clone().transformDirection(camera.matrixWorldInverse);
    label.center.set(
      ...(mark.labelsMiddle ? beside(seen, index) : atEnd(seen, index, mark.type === 'arrow')),
    );
  }

  #strokeDashes(from: Vector3, to: Vector3, dash: number): void {
    const parts = 2 * Math.min(MOST_DASHES, Math.ceil(from.distanceTo(to) / dash / 2)) - 1;
    const point = (i: number): Vector3 => from.clone().lerp(to, i / parts);
    for (let i = 0; i < parts; i += 2) this.#strokes.stroke(point(i), point(i + 1));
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
