/**
 * What every world's `vec3 scenery(vec2 p)` may use. `p` is 0 at the middle of the window and ±0.5 at
 * its top and bottom; the court hides about |x| < 0.35. Colours are sRGB, as they are to be seen.
 */
export const COMMON = /* glsl */ `
  uniform float time;
  /** The height of one pixel. */
  uniform float pixel;

  float hash(vec2 p) {
    vec2 q = fract(p * vec2(0.3719, 0.2837) + vec2(0.137, 0.719)) * 61.0;
    return fract(q.x * q.y * (q.x + q.y + 3.1));
  }

  float noise(vec2 p) {
    vec2 cell = floor(p), f = smoothstep(0.0, 1.0, fract(p));
    return mix(
      mix(hash(cell), hash(cell + vec2(1, 0)), f.x),
      mix(hash(cell + vec2(0, 1)), hash(cell + 1.0), f.x), f.y);
  }

  float fbm(vec2 p) {
    float sum = 0.0, weight = 0.5;
    for (int octave = 0; octave < 5; octave++) {
      sum += weight * noise(p);
      p = mat2(1.7, 1.1, -1.1, 1.7) * p + 7.3;
      weight *= 0.5;
    }
    return sum;
  }

  /** From 0 at a to 1 at b, whichever is the greater. */
  float ramp(float a, float b, float x) {
    return smoothstep(0.0, 1.0, (x - a) / (b - a));
  }

  /** 1 where a signed distance is negative, with a smooth edge. */
  float inside(float gap) {
    return ramp(pixel, -pixel, gap);
  }

  float glow(float gap, float reach) {
    return exp(-abs(gap) / reach);
  }

  vec3 gradient(vec3 from, vec3 middle, vec3 to, float share) {
    return mix(mix(from, middle, clamp(2.0 * share, 0.0, 1.0)), to, ramp(0.35, 1.0, share));
  }

  mat2 turn(float angle) {
    return mat2(cos(angle), -sin(angle), sin(angle), cos(angle));
  }

  float stars(vec2 p) {
    float light = 0.0;
    for (float cells = 14.0; cells < 90.0; cells *= 2.3) {
      vec2 cell = floor(p * cells);
      vec2 place = 0.15 + 0.7 * vec2(hash(cell + 3.0), hash(cell + 17.0));
      float gap = length(fract(p * cells) - place) / cells;
      float twinkle = 0.8 + 0.2 * sin(2.0 * time + 40.0 * place.x);
      light += twinkle * pow(hash(cell), 0.2 * cells + 6.0) * glow(gap, 0.0006 + 0.011 / cells) * 2.0;
    }
    return light;
  }
`;
