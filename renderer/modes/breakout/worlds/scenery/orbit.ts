/** A nebula and a ringed planet, seen from above a blue one. */
export const ORBIT = /* glsl */ `
  const vec3 LIGHT = vec3(-0.68, 0.55, 0.48);

  vec3 normalOf(vec2 onDisc) {
    return vec3(onDisc, sqrt(max(1.0 - dot(onDisc, onDisc), 0.0)));
  }

  vec3 ringedPlanet(vec3 color, vec2 p, float radius) {
    vec3 normal = normalOf(p / radius);
    vec2 q = turn(0.35) * p / radius;
    float bands = fbm(vec2(0.7 * q.x + 0.01 * time, 7.0 * (q.y + 0.2 * normal.z)));
    vec3 globe = gradient(vec3(0.5, 0.25, 0.25), vec3(0.9, 0.62, 0.42), vec3(1.0, 0.93, 0.78), 1.7 * bands - 0.35);
    globe = globe * ramp(-0.2, 0.85, dot(normal, LIGHT)) + vec3(0.03, 0.03, 0.09);
    float onGlobe = inside(length(p) - radius);
    color = mix(color, globe, onGlobe);

    float r = length(q * vec2(1.0, 3.8));
    float ring = ramp(1.3, 1.34, r) * ramp(2.15, 2.08, r) * (0.4 + 0.55 * noise(vec2(24.0 * r, 1.0))) * ramp(0.015, 0.04, abs(r - 1.8));
    float shade = 1.0 - 0.85 * ramp(1.05, 0.9, length(q - vec2(0.55, 0.0))) * step(0.0, q.y);
    return mix(color, vec3(0.92, 0.8, 0.68) * shade, ring * (q.y > 0.0 ? 1.0 - onGlobe : 1.0));
  }

  vec3 bluePlanet(vec3 color, vec2 p, float radius) {
    vec3 normal = normalOf(p / radius);
    vec2 map = 5.0 * normal.xy / (0.45 + normal.z) + vec2(0.008 * time, 0.0);
    vec3 ground = mix(vec3(0.03, 0.2, 0.5), vec3(0.2, 0.4, 0.24), ramp(0.52, 0.55, fbm(map + 4.0)));
    ground = mix(ground, vec3(0.95), ramp(0.45, 0.75, fbm(2.0 * map + 1.5 * fbm(1.5 * map))));
    float day = ramp(-0.15, 0.95, dot(normal, vec3(-0.45, 0.88, 0.0))), gap = length(p) - radius;
    color = mix(color, ground * (0.07 + day), inside(gap));
    return color + vec3(0.25, 0.55, 1.0) * (0.25 + day) * (0.55 * glow(gap, 0.008) + 0.35 * glow(gap, 0.05));
  }

  vec3 scenery(vec2 p) {
    float gas = fbm(2.4 * p + 1.3 * fbm(3.0 * p + 0.01 * time)), band = glow(p.y - 0.16 + 0.12 * p.x, 0.3);
    vec3 tint = mix(vec3(0.15, 0.4, 0.95), vec3(0.9, 0.25, 0.65), ramp(0.3, 0.7, noise(1.8 * p + 6.0)));
    vec3 color = vec3(0.015, 0.02, 0.07) + (2.6 * tint * gas + 1.4 * gas * gas * gas) * gas * gas * band;
    color *= 1.0 - 0.65 * ramp(0.48, 0.7, fbm(5.0 * p + 9.0));
    color += 1.3 * stars(p);
    vec2 sun = p - vec2(-0.76, 0.12);
    color += vec3(1.0, 0.9, 0.8) * (1.6 * glow(length(sun), 0.014) + 0.3 * glow(length(sun), 0.1));
    color += vec3(0.5, 0.7, 1.0) * glow(sun.y, 0.002) * glow(sun.x, 0.1);
    color = ringedPlanet(color, p - vec2(0.66, -0.1), 0.115);
    return bluePlanet(color, p - vec2(-0.45, -1.15), 1.0);
  }
`;
