/** Northern lights over snowy peaks and a frozen lake. */
export const AURORA = /* glsl */ `
  const float SHORE = -0.27;

  vec3 curtain(vec2 p, float seed) {
    float drift = 0.06 * time + 13.0 * seed;
    float hem = 0.27 + 0.13 * seed + 0.11 * sin(2.6 * p.x + drift) + 0.09 * noise(vec2(4.5 * p.x, drift));
    float up = p.y - hem, x = p.x + 0.2 * up * p.x;
    float rays = 0.35 + 0.45 * noise(vec2(26.0 * x, 2.0 * drift)) + 0.25 * noise(vec2(110.0 * x, 4.0 * drift));
    float light = up < 0.0 ? glow(up, 0.016) : glow(up, 0.17 * rays);
    vec3 tint = mix(vec3(0.15, 1.0, 0.55), vec3(0.65, 0.25, 1.0), ramp(0.02, 0.22, up));
    return tint * (light * rays * (0.45 + 0.7 * noise(vec2(2.5 * p.x - drift, seed))) + 0.07 * glow(up, 0.2));
  }

  float ridge(float x) {
    float height = 0.0, weight = 0.55;
    for (int octave = 0; octave < 5; octave++) {
      height += weight * abs(2.0 * fract(x + 0.6 * noise(vec2(x, 3.0))) - 1.0);
      x = 2.2 * x + 0.37;
      weight *= 0.4;
    }
    return height;
  }

  vec3 peaks(vec3 color, vec2 p, float depth) {
    float x = p.x * 2.6 + 4.3 * depth;
    float top = ridge(x) * mix(0.17, 0.33, depth) * (0.45 + 0.7 * ramp(0.1, 0.75, abs(p.x)));
    float gully = x + 1.1 * (top - p.y) * (2.0 * fbm(p * 13.0) - 0.8);
    float lit = ramp(-0.01, 0.01, ridge(gully + 0.02) - ridge(gully - 0.02));
    vec3 snow = mix(vec3(0.1, 0.18, 0.34), vec3(0.45, 0.72, 0.78), lit);
    snow = mix(snow, vec3(0.04, 0.09, 0.18), ramp(0.5, 0.62, fbm(p * vec2(38.0, 22.0)) + 0.9 * (top - p.y) - 0.08));
    snow = mix(snow * mix(0.6, 1.0, depth), vec3(0.08, 0.24, 0.33), glow(p.y, 0.06));
    return mix(color, snow, inside(p.y - top));
  }

  vec3 land(vec2 p) {
    vec3 color = gradient(vec3(0.05, 0.24, 0.32), vec3(0.02, 0.09, 0.2), vec3(0.01, 0.02, 0.09), p.y / 0.75);
    color += stars(p) + curtain(p, 0.0) + 0.75 * curtain(p, 1.0) + 0.5 * curtain(p, 1.8);
    color = peaks(peaks(color, p, 1.0), p, 0.0);
    float x = p.x * 60.0, tall = (0.025 + 0.05 * hash(vec2(floor(x)))) * ramp(0.3, 0.8, abs(p.x));
    float pine = abs(fract(x) - 0.5) / 60.0 - 0.17 * (tall - p.y) * (1.3 - 0.6 * fract(p.y * 130.0));
    return mix(color, vec3(0.01, 0.04, 0.08), inside(pine));
  }

  vec3 scenery(vec2 p) {
    p.y -= SHORE;
    float down = max(-p.y, 0.0);
    float ripple = noise(vec2(p.x, 3.0) / (down + 0.06) * vec2(1.5, 4.0)) - 0.5;
    vec3 color = land(vec2(p.x + 0.1 * down * ripple, max(p.y, 0.0) + 1.8 * down));
    vec3 ice = color * vec3(0.5, 0.62, 0.72) + vec3(0.01, 0.04, 0.08) * (1.0 + ripple);
    return mix(color, ice, inside(p.y)) + vec3(0.2, 0.4, 0.45) * glow(p.y, 0.002);
  }
`;
