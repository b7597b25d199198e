import {
  type Camera,
  Color,
  DoubleSide,
  MeshBasicMaterial,
  Scene,
  type Texture,
  Vector2,
  type WebGLRenderer,
  WebGLRenderTarget,
} from 'three';
import type { Model } from './bodies';
import { patchShader } from './patch-shader';

/** In CSS pixels. */
const WIDTH = 2;

const LABEL = /* glsl */ `
  int number = int(slot) + 1;
  label = vec3(number & 255, (number >> 8) & 255, number >> 16) / 255.0;
`;

const EDGE = /* glsl */ `
  gl_FragColor = vec4(label, 1.0);
  if (width > 0.0) {
    vec2 texel = 1.0 / vec2(textureSize(mask, 0));
    vec3 here = texelFetch(mask, ivec2(gl_FragCoord.xy), 0).rgb;
    if (here != vec3(0.0) && distance(here, label) > 0.002) discard;
    float outside = 0.0;
    for (int i = 0; i < 8; i++) {
      vec2 way = width * vec2(cos(0.7854 * float(i) + 0.39), sin(0.7854 * float(i) + 0.39));
      vec2 place = clamp(gl_FragCoord.xy + way, vec2(0.0), 1.0 / texel - 1.0);
      outside += step(0.002, distance(texelFetch(mask, ivec2(place), 0).rgb, label));
    }
    gl_FragColor = linearToOutputTexel(vec4(paint.rgb, min(0.5 * outside, 1.0)));
  }
`;

/**
 * Outlines the bodies that are added to it, in their colours, also where others hide them. They are
 * drawn once into a mask and once more to find its edges, so only their own pixels cost anything.
 */
export class Outlines extends Scene {
  /** Canvas pixels are told from CSS pixels by this. */
  cssHeight = 1;
  readonly #mask = new WebGLRenderTarget();
  readonly #uniforms = { mask: { value: null as Texture | null }, width: { value: 0 } };

  /** The same shape, for `Bodies` that are in this scene. */
  modelOf({ inFinish, ...shape }: Omit<Model, 'material'>): Model {
    const material = new MeshBasicMaterial({
      transparent: true,
      toneMapped: false,
      side: DoubleSide,
      forceSinglePass: true,
    });
    material.onBeforeRender = () => (material.depthTest = this.#uniforms.width.value === 0);
    material.onBeforeCompile = (shader) => {
      Object.assign(shader.uniforms, this.#uniforms);
      shader.vertexShader = patchShader(shader.vertexShader, {
        '#include <common>': '#include <common>\nvarying vec3 label;',
        '#include <uv_vertex>': LABEL,
      });
      shader.fragmentShader = patchShader(shader.fragmentShader, {
        '#include <common>':
          '#include <common>\nvarying vec3 label; uniform sampler2D mask; uniform float width;',
        '#include <dithering_fragment>': EDGE,
      });
    };
    const outline = { ...shape, material, castsShadow: false };
    return { ...outline, inFinish: inFinish && ((finish) => this.modelOf(inFinish(finish))) };
  }

  /** Over what is on the canvas. */
  draw(renderer: WebGLRenderer, camera: Camera): void {
    const { mask, width } = this.#uniforms;
    const size = renderer.getDrawingBufferSize(new Vector2());
    const [usualColor, usualAlpha] = [
      renderer.getClearColor(new Color()),
      renderer.getClearAlpha(),
    ];
    this.#mask.setSize(size.x, size.y);
    renderer.setRenderTarget(this.#mask);
    renderer.setClearColor(0);
    renderer.clear();
    [mask.value, width.value] = [null, 0];
    renderer.render(this, camera);

    renderer.setRenderTarget(null);
    renderer.setClearColor(usualColor, usualAlpha);
    [mask.value, width.value] = [
      this.#mask.texture,
      Math.max(1, (WIDTH * size.y) / this.cssHeight),
    ];
    renderer.render(this, camera);
  }
}
