import type { WebGLRenderer } from 'three';
import type { FilmOrder } from '../../core/contracts/film';
import { createRenderer } from '../viewport/canvas';
import { type Drawable, drawView } from '../viewport/draw-view';
import { QUALITIES } from '../viewport/quality';
import { MotionBlur } from './motion-blur';

/** Whatever the window is set to. */
export const FILM_QUALITY = QUALITIES.high;

/** A canvas of a film's size, beside the window's, on which its frames are exposed. */
export class FilmCanvas {
  readonly #renderer: WebGLRenderer;
  readonly #blur: MotionBlur | undefined;

  constructor(private readonly order: FilmOrder) {
    const { width, height, blurSamples } = order;
    const renderer = (this.#renderer = createRenderer(FILM_QUALITY.antialias, true));
    renderer.setSize(width, height, false);
    const { drawingBufferWidth, drawingBufferHeight } = renderer.getContext();
    if (drawingBufferWidth < width || drawingBufferHeight < height) {
      this.dispose();
      throw new Error(`The graphics driver cannot draw ${width} × ${height} pixels.`);
    }
    this.#blur = blurSamples > 1 ? new MotionBlur(renderer, blurSamples) : undefined;
  }

  get element(): HTMLCanvasElement {
    return this.#renderer.domElement;
  }

  /** Draws one of a frame's samples. After the last, the frame is on the canvas. */
  async expose(view: Drawable, sample: number): Promise<void> {
    const { hasOverlays, isTransparent, blurSamples } = this.order;
    drawView(this.#renderer, view, { quality: FILM_QUALITY, hasOverlays, isTransparent });
    this.#blur?.add(sample === 0);
    if (sample === blurSamples - 1) this.#blur?.show();
    await this.#drawn();
  }

  dispose(): void {
    this.#renderer.dispose();
    this.#renderer.forceContextLoss();
  }

  /** Reading the canvas any sooner would block the page, and Cancel with it. */
  async #drawn(): Promise<void> {
    const gl = this.#renderer.getContext() as WebGL2RenderingContext;
    const fence = gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
    gl.flush();
    while (fence && gl.clientWaitSync(fence, 0, 0) === gl.TIMEOUT_EXPIRED)
      await new Promise((wake) => setTimeout(wake));
    gl.deleteSync(fence);
    if (gl.isContextLost()) throw new Error('The graphics driver was reset.');
  }
}
