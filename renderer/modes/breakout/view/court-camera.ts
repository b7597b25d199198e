import { MathUtils, PerspectiveCamera, Vector3 } from 'three';
import { COURT_WIDTH, PADDLE } from '../../../../core/contracts/breakout/court';
import { WALL } from './court';
import type { ScreenPoint } from './markers';

const FIELD_OF_VIEW = 30;
/** It looks up from a little below, which shows the depth of things. */
const TILT = MathUtils.degToRad(6);
/** In m above and below the court. */
const MARGIN = 1.2;
/** The most of the view's width that the court may take: the rest is for the score. */
const WIDEST_SHARE = 0.54;
const MAX_SHAKE = 0.45;
/** A shift or a shake this near its end is over, so that the view can stop drawing. */
const AT_REST = 1e-3;

/** Frames the whole court, and converts between it and the screen. */
export class CourtCamera extends PerspectiveCamera {
  #shake = 0;
  #shift = 0;
  #size = { width: 1, height: 1 };
  readonly #point = new Vector3();

  constructor() {
    super(FIELD_OF_VIEW, 1, 10, 400);
  }

  /** In m. It dies away by itself. */
  shake(amount: number): void {
    this.#shake = Math.min(MAX_SHAKE, this.#shake + amount);
  }

  /** `shift` is how far right of the middle the court should be, as a share of the view's width. */
  frame(
    courtHeight: number,
    size: { width: number; height: number },
    shift: number,
    seconds: number,
  ): void {
    this.#size = size;
    this.#shift = MathUtils.damp(this.#shift, shift, 12, seconds);
    if (Math.abs(this.#shift - shift) < AT_REST) this.#shift = shift;
    this.#shake = MathUtils.damp(this.#shake, 0, 11, seconds);
    if (this.#shake < AT_REST) this.#shake = 0;
    const aspect = size.width / size.height;
    const visibleHeight = Math.max(
      courtHeight + WALL + 2 * MARGIN,
      COURT_WIDTH / WIDEST_SHARE / aspect,
    );
    const distance = visibleHeight / 2 / Math.tan(MathUtils.degToRad(FIELD_OF_VIEW / 2));

    const jolt = (): number => this.#shake * (Math.random() - 0.5);
    const aim = this.#point.set(jolt(), 0.492 * courtHeight + jolt(), 0);
    this.position.set(aim.x, aim.y - distance * Math.sin(TILT), distance * Math.cos(TILT));
    this.lookAt(aim);
    this.setViewOffset(
      size.width,
      size.height,
      -this.#shift * size.width,
      0,
      size.width,
      size.height,
    );
    this.updateMatrixWorld();
  }

  toScreen(x: number, y: number): ScreenPoint {
    const point = this.#point.set(x, y, 0).project(this);
    return {
      x: ((1 + point.x) * this.#size.width) / 2,
      y: ((1 - point.y) * this.#size.height) / 2,
    };
  }

  /** At the paddle's height. */
  get pixelsPerMetre(): number {
    return this.toScreen(1, PADDLE.y).x - this.toScreen(0, PADDLE.y).x;
  }

  /** The x on the paddle's line that is at a screen x. Shake has no part in it. */
  courtX(screenX: number): number {
    return (screenX - this.#size.width / 2) / this.pixelsPerMetre;
  }
}
