// Horizon-based ambient occlusion. It needs only the scene's depth, so nothing is drawn twice, and
// it sees bodies where the vertex shader put them. three.js has such a pass for WebGPU alone.
import { type Camera, RGFormat, type Texture, Vector2, type WebGLRenderer } from 'three';
import { floatTarget, ScreenPass } from './screen-pass';

/** Needs the uniforms `depth` and `projection`, which is a perspective one. */
export const VIEW_DEPTH = /* glsl */ `
  uniform highp sampler2D depth;
  uniform mat4 projection;

  float distanceOf(float stored) {
    return projection[3][2] / (2.0 * stored - 1.0 + projection[2][2]);
  }
`;

const HORIZONS = /* glsl */ `
  ${VIEW_DEPTH}
  uniform vec2 size;
  const int DIRECTIONS = 4, STEPS = 6;
  // How far a surface shades another, as a share of its distance: the same for a die as for a hill.
  const float REACH = 0.11;
  // The sine of the lowest horizon that counts. Below it are the facets of smooth surfaces.
  const float BIAS = 0.08;

  vec3 pointAt(vec2 pixel) {
    pixel = clamp(floor(pixel), vec2(0.0), size - 1.0);
    vec2 ray = 2.0 * (pixel + 0.5) / size - 1.0 + projection[2].xy;
    return distanceOf(texelFetch(depth, ivec2(pixel), 0).r)
      * vec3(ray / vec2(projection[0][0], projection[1][1]), -1.0);
  }

  // From the neighbour that is on the same surface.
  vec3 tangent(vec3 point, vec2 pixel, vec2 along) {
    vec3 ahead = pointAt(pixel + along) - point, behind = point - pointAt(pixel - along);
    return abs(ahead.z) < abs(behind.z) ? ahead : behind;
  }

  void main() {
    vec2 pixel = clamp(2.0 * floor(gl_FragCoord.xy), vec2(1.0), size - 2.0) + 0.5;
    vec3 point = pointAt(pixel);
    vec3 normal = normalize(cross(tangent(point, pixel, vec2(1, 0)), tangent(point, pixel, vec2(0, 1))));
    float pixels = REACH * 0.5 * size.y * projection[1][1];
    float falloff = 1.0 / (REACH * REACH * point.z * point.z);

    // Each pixel of a 4 × 4 tile looks in other directions, and the blur gathers them.
    ivec2 cell = ivec2(gl_FragCoord.xy) & 3;
    float turn = float(4 * ((cell.x + cell.y) & 3) + cell.x) / 16.0;
    float offset = (float((cell.y - cell.x) & 3) + 0.5) / 4.0;
    float angle = turn * 6.2831853 / float(DIRECTIONS);
    vec2 direction = vec2(cos(angle), sin(angle));

    float hidden = 0.0;
    for (int i = 0; i < DIRECTIONS; i++) {
      float horizon = BIAS;
      for (int j = 0; j < STEPS; j++) {
        float share = (float(j) + fract(offset + 0.375 * float(i))) / float(STEPS);
        vec3 way = pointAt(pixel + direction * (1.5 + pixels * share * share)) - point;
        float squared = dot(way, way) + 1e-20;
        float rise = max(dot(normal, way) * inversesqrt(squared) - horizon, 0.0);
        rise *= max(1.0 - squared * falloff, 0.0);
        hidden += rise;
        horizon += rise;
      }
      direction = vec2(-direction.y, direction.x);
    }
    float isSky = step(1.0, texelFetch(depth, ivec2(pixel), 0).r);
    gl_FragColor = vec4(1.0 - (1.0 - isSky) * hidden / float(DIRECTIONS), -point.z, 0.0, 1.0);
  }
`;

/** Five taps, of which the outer two weigh half, cover a tile evenly. Depth stops it at edges. */
const BLUR = /* glsl */ `
  uniform sampler2D source;
  uniform vec2 along;

  void main() {
    ivec2 last = textureSize(source, 0) - 1;
    vec2 taps[5];
    for (int i = 0; i < 5; i++)
      taps[i] = texelFetch(source, clamp(ivec2(gl_FragCoord.xy + float(i - 2) * along), ivec2(0), last), 0).rg;
    float ahead = taps[3].y - taps[2].y, behind = taps[2].y - taps[1].y;
    float slope = abs(ahead) < abs(behind) ? ahead : behind;
    vec2 sum = vec2(0.0);
    for (int i = 0; i < 5; i++) {
      float miss = abs(taps[i].y - taps[2].y - float(i - 2) * slope) / taps[2].y;
      sum += vec2(taps[i].x, 1.0) * (i == 0 || i == 4 ? 0.5 : 1.0) * max(1.0 - 60.0 * miss, 0.0);
    }
    gl_FragColor = vec4(sum.x / sum.y, taps[2].y, 0.0, 1.0);
  }
`;

/** Gives how open a pixel is to the sky, from the four coarse ones about it that are as far away. */
export const OPENNESS = /* glsl */ `
  uniform sampler2D occlusionMap;

  float opennessAt(vec2 pixel, float distance) {
    ivec2 last = textureSize(occlusionMap, 0) - 1;
    vec2 coarse = 0.5 * floor(pixel), sum = vec2(0.0);
    for (int i = 0; i < 4; i++) {
      vec2 corner = floor(coarse) + vec2(i & 1, i >> 1);
      vec2 tap = texelFetch(occlusionMap, min(ivec2(corner), last), 0).rg;
      vec2 nearness = 1.05 - abs(coarse - corner);
      sum += vec2(tap.x, 1.0) * nearness.x * nearness.y / (0.003 + abs(tap.y / distance - 1.0));
    }
    return sum.x / sum.y;
  }
`;

const [ACROSS, UP] = [new Vector2(1, 0), new Vector2(0, 1)];

export class Occlusion {
  readonly #horizons = new ScreenPass(HORIZONS);
  readonly #blur = new ScreenPass(BLUR);
  readonly #targets = [0, 1].map(() => floatTarget({ format: RGFormat }));

  /** At half the size. Red is the openness, and green the distance. */
  draw(renderer: WebGLRenderer, depth: Texture, size: Vector2, camera: Camera): Texture {
    for (const target of this.#targets)
      target.setSize(Math.ceil(size.x / 2), Math.ceil(size.y / 2));
    const [result, halfway] = this.#targets;
    this.#horizons.draw(renderer, result, { depth, size, projection: camera.projectionMatrix });
    this.#blur.draw(renderer, halfway, { source: result.texture, along: ACROSS });
    this.#blur.draw(renderer, result, { source: halfway.texture, along: UP });
    return result.texture;
  }
}
