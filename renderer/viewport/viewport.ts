import { effect, signal } from '@preact/signals';
import type { WebGLRenderer } from 'three';
import { blendAt, type Frame, type FrameHeader } from '../../core/contracts/frame';
import type { ModeId } from '../../core/contracts/messages';
import type { Shell } from '../app/shell';
import type { PhysicsClient } from '../physics/client';
import { Canvas, hasGpu } from './canvas';
import { ChangeDetector, watchSignals } from './change-detector';
import { type Drawable, drawView } from './draw-view';
import { FrameMeter, type FrameSample } from './frame-meter';
import { Presence } from './presence';
import { QUALITIES, type Quality, QualityGovernor } from './quality';
import { redraw, redrawRequests } from './redraw';

export interface DrawContext {
  /** The newest frame, unless that is still another mode's. */
  frame: Frame | undefined;
  /** How far to draw from the frame's previous poses (0) to its current ones (1). */
  blend: number;
  /** Real time since the last update. After a rest it is one frame's worth. */
  seconds: number;
  /** In CSS pixels. */
  size: { width: number; height: number };
  quality: Quality;
}

/** What a mode shows in 3D. */
export interface View extends Drawable {
  readonly mode: ModeId;
  /** Brings the scene up to date. It is drawn only if that, or a signal read here, changed it. */
  update(context: DrawContext): void;
}

export interface Drawing extends FrameSample {
  /** When these were taken. */
  time: number;
  quality: Quality;
  /** In the last frame. */
  calls: number;
  /** Geometries, textures and programs on the GPU. */
  resources: number;
  /** How many frames have been drawn in all. */
  frames: number;
}

/** Numbers that change faster than this cannot be read. */
const READOUT_MS = 100;
/** After a longer gap than this, movement does not catch up. */
const MAX_GAP_MS = 250;
const FRAME_MS = 1000 / 60;
/** At rest the view is checked this often, for changes of which nothing gave notice. */
const HEARTBEAT_MS = 1000;

const CANNOT_DRAW =
  'Tumble cannot draw, because WebGL 2 is not available. Check the graphics driver.';

/**
 * Draws the current view when it has changed. Input, the worker, signals and a slow heartbeat each
 * lead to an update, and animation frames go on only for as long as updates change the picture.
 */
export class Viewport {
  readonly element = document.createElement('div');
  /** The header of a recent frame. */
  readonly readout = signal<FrameHeader>();
  readonly drawing = signal<Drawing>();

  readonly #canvas = new Canvas(this.element, () =>
    this.shell.notify(
      'The graphics driver was reset. The picture comes back by itself, and nothing is lost.',
    ),
  );
  readonly #governor = new QualityGovernor(hasGpu());
  readonly #changes = new ChangeDetector();
  readonly #meter = new FrameMeter();
  readonly #presence: Presence;
  readonly #captures: BlobCallback[] = [];
  #view: View | undefined;
  #isAwake = false;
  #isLent = false;
  #heartbeat: number | undefined;
  #stopWatching: (() => void) | undefined;
  /** When the last animation frame began, if it drew. */
  #drawnAt: number | undefined;
  #lastReadout = 0;
  #frames = 0;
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
    this.#presence = new Presence(shell, this.#wake);
    physics.onNews = this.#wake;
    for (const source of [redrawRequests, shell.settings]) source.subscribe(this.#wake);
    effect(() => {
      physics.hold(this.#presence.isHidden.value);
      this.#drawnAt = undefined; // The time spent hidden says nothing about the machine.
      redraw();
    });
  }

  set view(view: View) {
    this.#view = view;
    redraw();
  }

  get isStill(): boolean {
    return this.#drawnAt === undefined;
  }

  focus(): void {
    this.element.focus({ focusVisible: false });
  }

  /** The next picture, without its overlays, as a PNG. Null, with a notice, if none can be. */
  capture(): Promise<Blob | null> {
    redraw();
    if (!this.#cannotDraw) return new Promise((resolve) => this.#captures.push(resolve));
    this.shell.notify(CANNOT_DRAW);
    return Promise.resolve(null);
  }

  /** Leaves the view and the worker's frames to `work`. The last picture stays meanwhile. */
  async lend<T>(work: () => Promise<T>): Promise<T> {
    this.#isLent = true;
    try {
      return await work();
    } finally {
      this.#isLent = false;
      this.#drawnAt = undefined;
      redraw();
    }
  }

  readonly #wake = (): void => {
    if (this.#isAwake || this.#isLent) return;
    this.#isAwake = true;
    requestAnimationFrame(this.#animate);
  };

  readonly #animate = (time: number): void => {
    this.#isAwake = false;
    clearTimeout(this.#heartbeat);
    if (this.#isLent) return;
    if (this.#presence.isHidden.peek())
      return void (this.readout.value = this.physics.frames.read().header);
    this.#heartbeat = setTimeout(this.#wake, HEARTBEAT_MS);
    // Behind a menu the view is only scenery, which stops when nobody is there.
    const isFrozen = this.element.inert && this.#presence.isAway;
    this.physics.hold(isFrozen);

    const gap = this.#drawnAt === undefined ? undefined : time - this.#drawnAt;
    if (gap !== undefined) this.#meter.count(gap);
    const seconds = isFrozen ? 0 : Math.min(gap ?? FRAME_MS, MAX_GAP_MS) / 1000;
    const newest = this.physics.frames.read();
    const hasDrawn = this.#view !== undefined && this.#present(this.#view, newest, time, seconds);
    this.#drawnAt = hasDrawn ? time : undefined;
    if (hasDrawn) this.#wake();
    if (!hasDrawn || time - this.#lastReadout >= READOUT_MS) {
      this.#lastReadout = time;
      this.readout.value = newest.header;
    }
  };

  /** Updates the view, and draws it if it has changed. Returns whether it did. */
  #present(view: View, newest: Frame, time: number, seconds: number): boolean {
    const { header } = newest;
    const { size } = this.#canvas;
    const choice = this.shell.settings.peek().quality;
    const quality = choice === 'auto' ? this.#governor.quality : QUALITIES[choice];
    const frame = this.physics.modeOf(header.session) === view.mode ? newest : undefined;
    const blend = blendAt(header, performance.timeOrigin + time);
    this.#stopWatching?.();
    this.#stopWatching = watchSignals(
      () => view.update({ frame, blend, seconds, size, quality }),
      // Reports keep coming while a take runs, even if all is asleep.
      () => (this.physics.isReporting ? this.#wake() : redraw()),
    );

    const renderer = this.#rendererFor(quality);
    if (!renderer || renderer.getContext().isContextLost()) return false;
    const { domElement: canvas } = renderer;
    const inputs = [redrawRequests.peek(), quality, canvas, canvas.width, canvas.height];
    const effects: unknown[] = Object.values(view.effects ?? {});
    const hasChanged = this.#changes.hasChanged(view, header, blend, [...inputs, ...effects]);
    if (hasChanged) {
      for (const capture of this.#captures.splice(0)) {
        drawView(renderer, view, { quality, hasOverlays: false });
        canvas.toBlob(capture);
      }
      drawView(renderer, view, { quality });
      this.#frames++;
    }
    this.#sample(time, renderer, quality);
    return hasChanged;
  }

  #rendererFor(quality: Quality): WebGLRenderer | undefined {
    try {
      const zoom = this.shell.zoom.peek();
      return this.#cannotDraw ? undefined : this.#canvas.rendererFor(quality, zoom);
    } catch {
      this.#cannotDraw = true;
      this.shell.notify(CANNOT_DRAW);
      return undefined;
    }
  }

  #sample(time: number, { info }: WebGLRenderer, quality: Quality): void {
    const sample = this.#meter.sample(time);
    if (!sample) return;
    if (sample.framesPerSecond !== undefined && quality === this.#governor.quality)
      this.#governor.observe(sample.framesPerSecond);
    const resources = info.memory.geometries + info.memory.textures + (info.programs?.length ?? 0);
    const { calls } = info.render;
    this.drawing.value = { ...sample, time, quality, calls, resources, frames: this.#frames };
  }
}
