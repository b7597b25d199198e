import {
  type Camera,
  NeutralToneMapping,
  type Scene,
  type ToneMapping,
  type WebGLRenderer,
} from 'three';
import { memoized } from '../../core/collections/cached';
import { PostProcessing } from './effects/post-processing';
import type { Quality } from './quality';

/** What a view adds to its picture above Low quality. Without any, it is drawn plainly. */
export interface Effects {
  /** How dark ambient occlusion is, from 0 to 1. It needs a perspective camera. */
  occlusion: number;
  /** How much of the light beyond white spreads as a glow: 0.2 is restrained, and 1 is neon. */
  bloom: number;
  /** What the light is multiplied by before tone mapping, at every quality. */
  exposure: number;
  /** three's neutral one, if left out. */
  toneMapping?: ToneMapping;
}

export interface Drawable {
  readonly scene: Scene;
  readonly camera: Camera;
  readonly effects?: Effects;
  /** For a view that is several pictures of its scene. `drawScene` fills the renderer's viewport. */
  draw?(renderer: WebGLRenderer, drawScene: () => void): void;
  /** Draws gizmos, outlines and marks over the finished picture, whose depth is in the canvas. */
  drawOverlays?(renderer: WebGLRenderer): void;
  /** Shows or hides the sky and the endless ground. */
  showBackdrop?(isShown: boolean): void;
}

export interface DrawOptions {
  quality: Quality;
  hasOverlays?: boolean;
  isTransparent?: boolean;
}

const PLAIN_EXPOSURE = 1.15;

const postProcessingOf = memoized((renderer: WebGLRenderer) => new PostProcessing(renderer));

/** Draws a view as it was last updated, onto the whole of the renderer's canvas. */
export function drawView(
  renderer: WebGLRenderer,
  view: Drawable,
  { quality, hasOverlays = true, isTransparent = false }: DrawOptions,
): void {
  const { scene, camera, effects } = view;
  renderer.info.autoReset = false; // A picture is many renders.
  renderer.info.reset();
  renderer.toneMapping = effects?.toneMapping ?? NeutralToneMapping;
  renderer.toneMappingExposure = effects?.exposure ?? PLAIN_EXPOSURE;
  renderer.setClearAlpha(isTransparent ? 0 : 1);
  if (isTransparent) view.showBackdrop?.(false);

  function drawScene(): void {
    if (!effects || !quality.isDetailed) return renderer.render(scene, camera);
    postProcessingOf(renderer).draw(scene, camera, {
      antialias: quality.antialias,
      occlusion: quality.hasOcclusion ? effects.occlusion : 0,
      bloom: effects.bloom,
    });
  }
  if (view.draw) view.draw(renderer, drawScene);
  else drawScene();

  if (isTransparent) view.showBackdrop?.(true);

  renderer.autoClear = false;
  if (hasOverlays) view.drawOverlays?.(renderer);
  renderer.autoClear = true;
}
