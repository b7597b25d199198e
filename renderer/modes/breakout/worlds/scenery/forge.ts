/** Gears and chains in the smoke over molten metal. */
export const FORGE = /* glsl */ `
  const float POOL = -0.36;
  const vec3 FIRE = vec3(1.0, 0.36, 0.08);

  vec3 molten(float heat) {
    return gradient(vec3(0.16, 0.02, 0.02), vec3(0.95, 0.25, 0.03), vec3(1.0, 0.9, 0.5), heat);
  }

  float gearGap(vec2 p, float radius, float teeth) {
    float r = length(p), angle = atan(p.y, p.x) + 2.0 * time / teeth * sign(mod(teeth, 2.0) - 0.5);
    float rim = r - radius - 0.011 * clamp(2.2 * sin(teeth * angle), -1.0, 1.0);
    float window = max(abs(r - 0.52 * radius) - 0.24 * radius, 0.08 * radius - r * abs(sin(3.0 * angle)) / 3.0);
    return max(max(rim, -window), 0.09 * radius - r);
  }

  /** The fire lights the edges that face down. */
  vec3 gear(vec3 color, vec2 p, vec2 centre, float radius, float teeth, float haze) {
    float gap = gearGap(p - centre, radius, teeth);
    float facing = (gearGap(p - centre - vec2(0.0, 0.003), radius, teeth) - gap) / 0.003;
    float turned = noise(vec2(500.0 * length(p - centre), 0.0));
    vec3 iron = vec3(0.09, 0.07, 0.08) * (0.75 + 0.3 * turned) + FIRE * 0.3 * glow(p.y - POOL, 0.25);
    iron += ramp(-0.007, -0.004, gap) * (FIRE * 0.75 * max(facing, 0.0) + vec3(0.07, 0.08, 0.11) * max(-facing, 0.0));
    return mix(color, mix(iron, color, haze), inside(gap));
  }

  vec3 chain(vec3 color, vec2 p) {
    float link = abs(length(vec2(p.x, max(abs(mod(p.y, 0.05) - 0.025) - 0.008, 0.0))) - 0.008);
    float edgeOn = length(vec2(p.x, max(abs(mod(p.y + 0.025, 0.05) - 0.025) - 0.013, 0.0)));
    float gap = min(link, edgeOn) - 0.003;
    return mix(color, vec3(0.04, 0.03, 0.04) + 0.3 * FIRE * glow(gap, 0.001), inside(gap));
  }

  vec3 pour(vec3 color, vec2 p, float width) {
    float flow = fbm(vec2(70.0 * p.x, 4.0 * p.y + 1.2 * time));
    float gap = abs(p.x) - width * (0.75 + 0.5 * flow);
    color += FIRE * glow(gap, 0.05) * 0.4;
    return mix(color, molten(0.45 + 0.75 * flow - 0.25 * abs(p.x) / width), inside(gap));
  }

  vec3 scenery(vec2 p) {
    float smoke = fbm(3.0 * p + fbm(4.0 * p) - vec2(0.0, 0.08 * time));
    vec3 color = gradient(vec3(0.75, 0.2, 0.05), vec3(0.24, 0.06, 0.06), vec3(0.05, 0.04, 0.07), (p.y - POOL) / 0.8);
    color *= 0.45 + 1.1 * smoke;
    vec2 truss = vec2(abs(mod(p.x, 0.36) - 0.18), abs(mod(p.y, 0.14) - 0.07));
    float girder = min(abs(truss.x - 0.035) - 0.005, max(truss.x - 0.035, abs(truss.y - 0.035 - 0.035 + 2.0 * truss.x) * 0.45 - 0.003));
    color *= 1.0 - 0.35 * inside(girder);
    color = gear(color, p, vec2(-0.5, 0.26), 0.2, 21.0, 0.55);
    color = gear(color, p, vec2(0.47, -0.2), 0.15, 16.0, 0.5);
    color = pour(color, p - vec2(0.8, 0.0), 0.022);
    color = pour(color, p - vec2(-0.9, 0.0), 0.012);
    color = gear(color, p, vec2(-0.7, -0.13), 0.22, 24.0, 0.0);
    color = gear(color, p, vec2(-0.415, -0.31), 0.112, 13.0, 0.0);
    color = gear(color, p, vec2(0.83, 0.38), 0.2, 22.0, 0.0);
    color = gear(color, p, vec2(0.63, -0.3), 0.1, 11.0, 0.0);
    color = chain(chain(color, p - vec2(0.71, 0.0)), p - vec2(-0.79, 0.01));

    vec2 pool = vec2(2.5 * p.x, 1.0) / (max(POOL - p.y, 0.0) + 0.16) * vec2(1.0, 2.2);
    float veins = glow(fbm(pool + 0.05 * time) - 0.48, 0.06);
    color = mix(color, molten(0.12 + 0.7 * veins + 0.55 * glow(p.y - POOL, 0.025)), inside(p.y - POOL));
    return color + FIRE * glow(p.y - POOL, 0.04) * 0.3;
  }
`;
