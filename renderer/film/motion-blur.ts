import {
  CustomBlending,
  FramebufferTexture,
  HalfFloatType,
  NoBlending,
  OneFactor,
  ShaderMaterial,
  type ShaderMaterialParameters,
  type Texture,
  type WebGLRenderer,
  WebGLRenderTarget,
} from 'three';
import { FullScreenQuad } from 'three/addons/postprocessing/Pass.js';

/** `color` is GLSL for what becomes of `texel`. */
function passOver(map: Texture, color: string, blending: ShaderMaterialParameters): FullScreenQuad {
  return new FullScreenQuad(
    new ShaderMaterial({
      uniforms: { map: { value: map } },
      vertexShader: 'void main() { gl_Position = vec4(position.xy, 0.0, 1.0); }',
      fragmentShader: /* glsl */ `
        uniform sampler2D map;
        void main() {
          vec4 texel = texelFetch(map, ivec2(gl_FragCoord.xy), 0);
          gl_FragColor = ${color};
        }`,
      depthTest: false,
      ...blending,
    }),
  );
}

/** Averages pictures on a renderer's canvas in linear light, as an open shutter would. */
export class MotionBlur {
  readonly #picture: FramebufferTexture;
  readonly #sum: WebGLRenderTarget;
  readonly #add: FullScreenQuad;
  readonly #show: FullScreenQuad;

  constructor(
    private readonly renderer: WebGLRenderer,
    samples: number,
  ) {
    const { width, height } = renderer.domElement;
    this.#picture = new FramebufferTexture(width, height);
    this.#sum = new WebGLRenderTarget(width, height, { type: HalfFloatType, depthBuffer: false });
    // The canvas is premultiplied, and the transfer curve is for colours that are not.
    const through = (curve: string): string =>
      `vec4(${curve}(vec4(texel.rgb / max(texel.a, 1e-4), 1.0)).rgb, 1.0) * texel.a`;
    this.#add = passOver(this.#picture, `${through('sRGBTransferEOTF')} / ${samples}.0`, {
      blending: CustomBlending,
      blendSrc: OneFactor,
      blendDst: OneFactor,
    });
    this.#show = passOver(this.#sum.texture, through('sRGBTransferOETF'), { blending: NoBlending });
  }

  /** Adds what is on the canvas. */
  add(isFirst: boolean): void {
    const { renderer } = this;
    renderer.copyFramebufferToTexture(this.#picture);
    renderer.setRenderTarget(this.#sum);
    renderer.setClearColor(0, 0);
    renderer.autoClear = isFirst;
    this.#add.render(renderer);
    renderer.autoClear = true;
    renderer.setRenderTarget(null);
  }

  /** Puts the average on the canvas. */
  show(): void {
    this.#show.render(this.renderer);
  }
}
