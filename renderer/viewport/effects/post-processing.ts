import {
  AlwaysDepth,
  type Camera,
  DepthTexture,
  type Scene,
  Vector2,
  Vector4,
  type WebGLRenderer,
} from 'three';
import { Bloom } from './bloom';
import { Occlusion, OPENNESS, VIEW_DEPTH } from './occlusion';
import { floatTarget, ScreenPass } from './screen-pass';

const SAMPLES = 4;

/** All that is done at full size, in one pass. It hands the depth on to the overlays. */
const OUTPUT = /* glsl */ `
  #include <common>
  ${VIEW_DEPTH}
  ${OPENNESS}
  uniform sampler2D light, glow;
  uniform float occlusion, bloom;

  void main() {
    vec2 pixel = place * vec2(textureSize(light, 0));
    vec4 color = texelFetch(light, ivec2(pixel), 0);
    float stored = texelFetch(depth, ivec2(pixel), 0).r;
    gl_FragDepth = stored;
    if (occlusion > 0.0) {
      float open = opennessAt(pixel, distanceOf(stored));
      // What is brightly lit is lit by the sun, which has shadows of its own.
      float sunlit = smoothstep(0.15, 0.9, max(color.r, max(color.g, color.b)));
      float shade = mix(1.0, open * open * open, occlusion * (0.9 - 0.55 * sunlit));
      color = vec4(shade * color.rgb, 1.0 - shade * (1.0 - color.a));
    }
    color.a = saturate(color.a);
    gl_FragColor = vec4(color.rgb / max(color.a, 1e-4) + bloom * texture2D(glow, place).rgb, 1.0);
    #include <tonemapping_fragment>
    #include <colorspace_fragment>
    // Noise of less than one level, against bands in the sky.
    gl_FragColor.rgb += (fract(dot(pixel, vec2(0.7548777, 0.5698403))) - 0.5) / 255.0;
    gl_FragColor *= color.a;
  }
`;

export interface Passes {
  antialias: boolean;
  occlusion: number;
  bloom: number;
}

/** Draws a scene in linear light, and from that the picture. It belongs to one renderer. */
export class PostProcessing {
  readonly #depth = new DepthTexture(1, 1);
  readonly #light = floatTarget({ depthBuffer: true, depthTexture: this.#depth });
  readonly #occlusion = new Occlusion();
  readonly #bloom = new Bloom();
  readonly #output = new ScreenPass(OUTPUT, { depthTest: true, depthFunc: AlwaysDepth });

  constructor(private readonly renderer: WebGLRenderer) {}

  /** Into the renderer's viewport. */
  draw(scene: Scene, camera: Camera, { antialias, occlusion, bloom }: Passes): void {
    const { renderer } = this;
    const [light, depth] = [this.#light, this.#depth];
    const { width, height } = renderer.getViewport(new Vector4());
    const size = new Vector2(width, height).round().clampScalar(1, Infinity);
    const samples = antialias ? SAMPLES : 0;
    if (light.samples !== samples) Object.assign(light, { samples }).dispose();
    light.setSize(size.x, size.y);
    renderer.setRenderTarget(light);
    renderer.render(scene, camera);

    this.#output.draw(renderer, null, {
      light: light.texture,
      depth,
      projection: camera.projectionMatrix,
      occlusion,
      occlusionMap: occlusion > 0 ? this.#occlusion.draw(renderer, depth, size, camera) : null,
      bloom,
      glow: bloom > 0 ? this.#bloom.draw(renderer, light.texture, size) : null,
    });
  }
}
