/** Pyramids among dunes at sunset. */
export const DUNES = /* glsl */ `
  const vec2 SUN = vec2(0.62, -0.05);

  vec3 pyramid(vec3 color, vec2 p, float haze) {
    float side = 0.7 * (0.9 * abs(p.x) + p.y);
    float courses = 0.9 + 0.1 * ramp(0.0, 0.3, fract(p.y * 95.0)) + 0.08 * noise(p * vec2(70.0, 95.0));
    vec3 stone = mix(vec3(0.25, 0.11, 0.26), vec3(0.93, 0.5, 0.3), inside(-0.28 * p.y - p.x)) * courses;
    stone += vec3(0.5, 0.4, 0.2) * inside(-0.022 - p.y);
    stone = mix(stone, vec3(0.85, 0.4, 0.36), haze + 0.35 * ramp(-0.05, -0.35, p.y));
    return mix(color, stone, inside(side)) + vec3(1.0, 0.7, 0.3) * glow(length(p), 0.014) * 0.6;
  }

  vec3 dune(vec3 color, vec2 p, float depth) {
    float x = p.x * mix(3.2, 8.0, depth) + 11.0 * depth;
    float height = mix(0.06, 0.018, depth);
    float top = mix(-0.42, -0.14, sqrt(depth)) + height * (sin(x + 0.6 * sin(x)) + 0.4 * sin(2.3 * x + 1.0));
    float under = max(top - p.y, 0.0);
    // The line between light and shade winds down from each crest.
    float winding = x + under * 12.0 + 0.45 * sin(under * 30.0);
    float lit = ramp(0.06, -0.06, cos(winding + 0.6 * sin(winding)));
    float ripples = sin(p.y * 420.0 + 22.0 * noise(p * vec2(12.0, 20.0)) + 90.0 * p.x);
    vec3 sand = mix(vec3(0.3, 0.11, 0.22), vec3(0.9, 0.45, 0.23), lit * (0.35 + 0.65 * glow(under, 0.1)));
    sand *= mix(0.72 + 0.03 * ripples, 1.0, depth);
    sand += vec3(1.0, 0.65, 0.3) * glow(under, 0.003) * 0.35;
    sand = mix(sand, vec3(0.93, 0.47, 0.35), 0.6 * depth * depth);
    return mix(color, sand, inside(p.y - top));
  }

  vec3 scenery(vec2 p) {
    vec3 color = gradient(vec3(1.0, 0.6, 0.32), vec3(0.58, 0.22, 0.42), vec3(0.09, 0.07, 0.26), (p.y + 0.15) / 0.66);
    color += stars(p) * ramp(0.2, 0.5, p.y) * 0.8;
    float toSun = length(p - SUN);
    color += vec3(0.7, 0.4, 0.12) * glow(toSun, 0.2);
    color = mix(color, vec3(1.0, 0.96, 0.8), inside(toSun - 0.085)) + 0.25 * glow(toSun - 0.085, 0.02);
    float cloud = fbm(vec2(2.0 * p.x + 0.01 * time, 17.0 * p.y + 2.0 * p.x));
    vec3 lining = mix(vec3(1.0, 0.62, 0.42), vec3(0.42, 0.18, 0.4), ramp(0.52, 0.72, cloud + 0.4 * p.y));
    color = mix(color, lining, 0.75 * ramp(0.5, 0.64, cloud) * ramp(0.42, 0.15, p.y));
    color = pyramid(color, p - vec2(-0.45, -0.03), 0.4);
    color = pyramid(color, p - vec2(0.86, -0.07), 0.5);
    color = dune(color, p, 1.0);
    color = pyramid(color, p - vec2(-0.68, 0.08), 0.05);
    for (float depth = 0.6; depth > -0.1; depth -= 0.3) color = dune(color, p, max(depth * depth * 1.6, 0.0));
    return color;
  }
`;
