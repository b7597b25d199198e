import {
  Mesh,
  PlaneGeometry,
  ShaderMaterial,
  Vector2,
  type WebGLRenderer,
  WebGLRenderTarget,
} from 'three';
import { FullScreenQuad } from 'three/addons/postprocessing/Pass.js';
import type { WorldId } from '../../../../core/contracts/breakout/worlds';
import { sceneryShader } from '../worlds/scenery';

/** In texels. A larger window stretches the picture. */
const MAX_HEIGHT = 1440;
export const EXPOSURE = 1.15;

const AT_FAR_PLANE = /* glsl */ `
  varying vec2 place;
  void main() {
    place = uv;
    gl_Position = vec4(position.xy, 1.0, 1.0);
  }
`;

const SHOW_PICTURE = /* glsl */ `
  uniform sampler2D picture;
  uniform float brightness;
  varying vec2 place;
  void main() {
    gl_FragColor = vec4(texture2D(picture, place).rgb * brightness, 1.0);
    // Without TONE_MAPPING this goes into a linear target, and is tone-mapped later. The toe of
    // that curve would crush the shadows, so it is undone here.
    #ifndef TONE_MAPPING
      vec3 color = sRGBTransferEOTF(gl_FragColor).rgb;
      float least = min(color.r, min(color.g, color.b));
      gl_FragColor.rgb = (color + (least < 0.04 ? 0.4 * sqrt(least) - least : 0.04)) / ${EXPOSURE};
    #endif
  }
`;

/**
 * A world's scenery, behind everything. Its shader is costly, so it is painted into a texture, and
 * again only when the world, the size or the time has changed.
 */
export class Backdrop extends Mesh<PlaneGeometry, ShaderMaterial> {
  world: WorldId = 'neon';
  /** In s. Scenery that is to stand still is given no time. */
  time = 0;
  readonly #target = new WebGLRenderTarget(1, 1, { depthBuffer: false });
  readonly #uniforms = { time: { value: 0 }, pixel: { value: 1 }, aspect: { value: 1 } };
  readonly #painters = new Map<WorldId, FullScreenQuad>();
  readonly #size = new Vector2();
  /** What each renderer's copy of the texture shows. */
  readonly #painted = new WeakMap<WebGLRenderer, string>();

  constructor() {
    super(
      new PlaneGeometry(2, 2),
      new ShaderMaterial({
        vertexShader: AT_FAR_PLANE,
        fragmentShader: SHOW_PICTURE,
        depthWrite: false,
      }),
    );
    this.material.uniforms = { picture: { value: this.#target.texture }, brightness: { value: 1 } };
    this.frustumCulled = false;
    this.renderOrder = 1; // After what is opaque, so that only visible pixels are shaded.
  }

  set brightness(brightness: number) {
    this.material.uniforms.brightness.value = brightness;
  }

  override onBeforeRender(renderer: WebGLRenderer): void {
    const size = renderer.getDrawingBufferSize(this.#size);
    size.multiplyScalar(Math.min(1, MAX_HEIGHT / size.y)).round();
    const wanted = [this.world, this.time, size.x, size.y].join();
    if (!this.#painted.has(renderer))
      renderer.domElement.addEventListener('webglcontextlost', () =>
        this.#painted.set(renderer, ''),
      );
    if (this.#painted.get(renderer) === wanted) return;
    this.#painted.set(renderer, wanted);

    this.#target.setSize(size.x, size.y);
    this.#uniforms.time.value = this.time;
    this.#uniforms.pixel.value = 1 / size.y;
    this.#uniforms.aspect.value = size.x / size.y;
    const outer = renderer.getRenderTarget();
    renderer.setRenderTarget(this.#target);
    this.#painter().render(renderer);
    renderer.setRenderTarget(outer);
  }

  #painter(): FullScreenQuad {
    const painter =
      this.#painters.get(this.world) ??
      new FullScreenQuad(
        new ShaderMaterial({
          vertexShader: AT_FAR_PLANE,
          fragmentShader: sceneryShader(this.world),
          uniforms: this.#uniforms,
        }),
      );
    this.#painters.set(this.world, painter);
    return painter;
  }
}
