import { signal } from '@preact/signals';
import type { PerspectiveCamera, Scene, WebGLRenderer } from 'three';
import { blendAt, type Frame, type FrameHeader } from '../../core/contracts/frame';
import type { ModeId } from '../../core/contracts/messages';
import type { Shell } from '../app/shell';
import type { PhysicsClient } from '../physics/client';
import { Canvas, hasGpu } from './canvas';
import { QUALITIES, type Quality, QualityGovernor } from './quality';

export interface DrawContext {
  /** The newest frame, unless that is still another mode's. */
  frame: Frame | undefined;
  /** How far to draw from the frame's previous poses (0) to its current ones (1). */
  blend: number;
  /** Real time since the last drawing. */
  seconds: number;
  /** In CSS pixels. */
  size: { width: number; height: number };
  quality: Quality;
}

/** What a mode shows in 3D. */
export interface View {
  readonly mode: ModeId;
  readonly scene: Scene;
  readonly camera: PerspectiveCamera;
  update(context: DrawContext): void;
  /** For a view that is more than one picture of its scene. */
  draw?(renderer: WebGLRenderer): void;
}

export interface Drawing {
  /** When these were taken. */
  time: number;
  framesPerSecond: number;
  quality: Quality;
  calls: number;
  /** Geometries, textures and programs on the GPU. */
  resources: number;
}

/** Numbers that change faster than this cannot be read. */
const READOUT_MS = 100;
/** After a longer gap than this, as when the window was hidden, movement does not catch up. */
const MAX_GAP_MS = 250;

const CANNOT_DRAW =
  'Tumble cannot draw, because WebGL 2 is not available. Check the graphics driver.';

/** Draws the current view on every animation frame. */
export class Viewport {
  readonly element = document.createElement('div');
  /** The header of a recent frame. */
  readonly readout = signal<FrameHeader>();
  readonly drawing = signal<Drawing>();
  view: View | undefined;

  readonly #canvas = new Canvas(this.element, () =>
    this.shell.notify(
      'The graphics driver was reset. The picture comes back by itself, and nothing is lost.',
    ),
  );
  readonly #governor = new QualityGovernor(hasGpu());
  readonly #captures: BlobCallback[] = [];
  #lastTime = 0;
  #lastReadout = 0;
  #second = { since: 0, frames: 0 };
  #cannotDraw = false;

  constructor(
    private readonly shell: Shell,
    private readonly physics: PhysicsClient,
  ) {
    Object.assign(this.element, {
      className: 'viewport',
      tabIndex: 0,
      role: 'application',
      ariaLabel: '3D view',
    });
    this.element.dataset.testid = 'view';
    // Frames that were not drawn while the window was hidden say nothing about the machine.
    document.addEventListener('visibilitychange', () => (this.#second = { since: 0, frames: 0 }));
    requestAnimationFrame(this.#animate);
  }

  focus(): void {
    this.element.focus({ focusVisible: false });
  }

  /** The next picture that is drawn, as a PNG. Null, with a notice, if none can be. */
  capture(): Promise<Blob | null> {
    if (!this.#cannotDraw) return new Promise((resolve) => this.#captures.push(resolve));
    this.shell.notify(CANNOT_DRAW);
    return Promise.resolve(null);
  }

  readonly #animate = (time: number): void => {
    requestAnimationFrame(this.#animate);
    const seconds = Math.min(time - this.#lastTime, MAX_GAP_MS) / 1000;
    this.#lastTime = time;
    const newest = this.physics.frames.read();
    if (time - this.#lastReadout >= READOUT_MS) {
      this.#lastReadout = time;
      this.readout.value = newest.header;
    }

    const { view } = this;
    if (!view) return;
    const choice = this.shell.settings.peek().quality;
    const quality = choice === 'auto' ? this.#governor.quality : QUALITIES[choice];
    view.update({
      frame: this.physics.modeOf(newest.header.session) === view.mode ? newest : undefined,
      blend: blendAt(newest.header, performance.timeOrigin + time),
      seconds,
      size: this.#canvas.size,
      quality,
    });
    const renderer = this.#rendererFor(quality);
    if (!renderer) return;
    if (view.draw) view.draw(renderer);
    else renderer.render(view.scene, view.camera);
    // At once, because the canvas is cleared when it has been shown; but not from a lost context.
    if (this.#captures.length > 0 && !renderer.getContext().isContextLost()) {
      for (const capture of this.#captures.splice(0)) renderer.domElement.toBlob(capture);
    }
    this.#countFrame(time, renderer, quality);
  };

  #rendererFor(quality: Quality): WebGLRenderer | undefined {
    try {
      return this.#cannotDraw ? undefined : this.#canvas.rendererFor(quality);
    } catch {
      this.#cannotDraw = true;
      this.shell.notify(CANNOT_DRAW);
      return undefined;
    }
  }

  #countFrame(time: number, { info }: WebGLRenderer, quality: Quality): void {
    const second = this.#second;
    if (second.since === 0) second.since = time;
    else second.frames++;
    if (time - second.since < 1000) return;

    const framesPerSecond = (1000 * second.frames) / (time - second.since);
    this.#second = { since: time, frames: 0 };
    if (quality === this.#governor.quality) this.#governor.observe(framesPerSecond);
    const resources = info.memory.geometries + info.memory.textures + (info.programs?.length ?? 0);
    this.drawing.value = { time, framesPerSecond, quality, calls: info.render.calls, resources };
  }
}
