import {
  HalfFloatType,
  NoBlending,
  type RenderTargetOptions,
  ShaderMaterial,
  type ShaderMaterialParameters,
  type WebGLRenderer,
  WebGLRenderTarget,
} from 'three';
import { FullScreenQuad } from 'three/addons/postprocessing/Pass.js';

export const floatTarget = (options?: RenderTargetOptions): WebGLRenderTarget =>
  new WebGLRenderTarget(1, 1, { type: HalfFloatType, depthBuffer: false, ...options });

/** A fragment shader that runs for every pixel of a target. It is given `place`, from 0 to 1. */
export class ScreenPass {
  readonly #material: ShaderMaterial;
  readonly #quad: FullScreenQuad;

  constructor(shader: string, options?: ShaderMaterialParameters) {
    this.#material = new ShaderMaterial({
      vertexShader: /* glsl */ `
        varying vec2 place;
        void main() {
          place = uv;
          gl_Position = vec4(position.xy, 0.0, 1.0);
        }
      `,
      fragmentShader: `varying vec2 place;\n${shader}`,
      blending: NoBlending,
      depthTest: false,
      ...options,
    });
    this.#quad = new FullScreenQuad(this.#material);
  }

  /** A null target is the canvas. Every call must give the same uniforms. */
  draw(
    renderer: WebGLRenderer,
    target: WebGLRenderTarget | null,
    uniforms: Record<string, unknown>,
  ): void {
    for (const [name, value] of Object.entries(uniforms))
      (this.#material.uniforms[name] ??= { value }).value = value;
    renderer.setRenderTarget(target);
    this.#quad.render(renderer);
  }
}
