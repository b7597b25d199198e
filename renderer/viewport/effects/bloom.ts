import { type Texture, Vector2, type WebGLRenderer } from 'three';
import { UnrealBloomPass } from 'three/addons/postprocessing/UnrealBloomPass.js';
import { floatTarget, ScreenPass } from './screen-pass';

/** The glow is worked out in this many rows, so that it is as wide in a picture of any size. */
const ROWS = 240;
const SPREAD = { strength: 0.35, radius: 0.3, threshold: 0 };

/** What is beyond white, with a ceiling so that one sparkling pixel does not flash. */
const EXCESS = /* glsl */ `
  uniform sampler2D source;
  uniform vec2 texel;
  uniform float exposure;

  void main() {
    vec3 sum = vec3(0.0);
    for (int i = 0; i < 4; i++) {
      vec3 light = texture2D(source, place + texel * (vec2(i & 1, i >> 1) - 0.5) * 0.5).rgb;
      float peak = exposure * max(light.r, max(light.g, light.b));
      if (peak > 1.0) sum += min(light, 1e4) * min(peak - 1.0, 8.0) / peak;
    }
    gl_FragColor = vec4(0.25 * sum, 1.0);
  }
`;

export class Bloom {
  readonly #excess = new ScreenPass(EXCESS);
  readonly #spread = new UnrealBloomPass(
    new Vector2(ROWS, ROWS),
    SPREAD.strength,
    SPREAD.radius,
    SPREAD.threshold,
  );
  readonly #target = floatTarget();

  /** The glow alone. */
  draw(renderer: WebGLRenderer, source: Texture, size: Vector2): Texture {
    const target = this.#target;
    const columns = Math.min(Math.ceil((ROWS * size.x) / size.y), 8 * ROWS);
    target.setSize(columns, ROWS);
    this.#spread.setSize(columns, ROWS);
    const texel = new Vector2(1 / columns, 1 / ROWS);
    this.#excess.draw(renderer, target, { source, texel, exposure: renderer.toneMappingExposure });
    this.#spread.render(renderer, target, target, 0, false);
    return target.texture;
  }
}
