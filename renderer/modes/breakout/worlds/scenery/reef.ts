/** Shafts of sunlight over rocks, kelp and jellyfish. */
export const REEF = /* glsl */ `
  float fish(vec2 p) {
    vec2 school = turn(0.25) * p * vec2(22.0, 44.0) + vec2(0.5 * time, 0.0);
    school.x += 7.0 * hash(vec2(floor(school.y)));
    vec2 q = fract(school) - 0.5;
    float body = length(q * vec2(1.0, 1.35)) - 0.24;
    float tail = max(abs(q.y) - 0.9 * (q.x - 0.17), q.x - 0.38);
    return ramp(0.04, -0.04, min(body, tail)) * step(0.5 + 3.2 * length(p * vec2(0.6, 1.4)), hash(floor(school)) + 0.3);
  }

  vec3 jellyfish(vec2 p, float size, vec3 tint) {
    p = (p - vec2(0.0, 0.012 * sin(0.7 * time + 90.0 * size))) / size;
    float bell = length(p * vec2(1.0, 1.15)) - 1.0, hem = p.y + 0.06 * cos(14.0 * p.x);
    float light = ramp(0.04, -0.04, max(bell, -hem)) * (0.3 + 0.7 * glow(bell, 0.14) + 0.5 * glow(hem, 0.12));
    float x = p.x + 0.09 * p.y * sin(1.7 * p.y + time + p.x);
    light += 0.5 * glow(fract(2.6 * x) - 0.5, 0.08) * step(abs(x), 0.77) * step(p.y, 0.0) * ramp(-4.5, 0.0, p.y);
    return tint * (light + 0.35 * glow(length(p), 1.3));
  }

  vec3 seabed(vec3 color, vec2 p, float depth, vec3 water) {
    float rise = -0.56 + 0.17 * depth + 0.26 * ramp(0.2, 1.0, abs(p.x));
    float top = rise + 0.2 * fbm(vec2(3.5 * p.x + 20.0 * depth, 2.0 * p.y)) - 0.05;
    float x = (p.x + 0.011 * sin(17.0 * p.y + 0.8 * time + 9.0 * p.x)) * mix(13.0, 24.0, depth) + 5.0 * depth;
    float tall = 0.45 * pow(hash(vec2(floor(x), depth * 8.0)), 2.5), up = (p.y - rise) / (tall + 0.001);
    float leaves = 0.55 + 0.45 * abs(sin(70.0 * p.y + 1.6 * sign(fract(x) - 0.5)));
    float kelp = ramp(0.02, -0.02, abs(fract(x) - 0.5) - 0.2 * leaves * (1.0 - up * up)) * step(abs(up), 1.0);
    color = mix(color, mix(vec3(0.01, 0.2, 0.2) * (0.5 + up), water, 0.75 * depth), kelp);

    vec3 rock = vec3(0.01, 0.05, 0.12) + vec3(0.04, 0.3, 0.33) * glow(p.y - top, 0.035) * fbm(30.0 * p);
    vec2 polyps = turn(0.6) * p * 60.0 + 2.5 * noise(25.0 * p);
    float polyp = glow(length(fract(polyps) - 0.3 - 0.4 * hash(floor(polyps))), 0.15) * hash(floor(polyps) + 5.0);
    vec3 coral = mix(vec3(1.0, 0.35, 0.55), vec3(1.0, 0.7, 0.25), noise(7.0 * p));
    rock += coral * (0.16 + 1.8 * polyp) * ramp(0.5, 0.8, noise(13.0 * p + 9.0 * depth)) * glow(p.y - top, 0.08);
    return mix(color, mix(rock, water, 0.7 * depth), inside(p.y - top));
  }

  vec3 scenery(vec2 p) {
    vec3 water = gradient(vec3(0.01, 0.1, 0.26), vec3(0.02, 0.3, 0.5), vec3(0.08, 0.6, 0.7), p.y + 0.5);
    float ray = (p.x + 0.5) / (1.3 - p.y);
    float shafts = noise(vec2(13.0 * ray, 0.2 * time)) * noise(vec2(31.0 * ray, 5.0 - 0.3 * time));
    vec3 color = water + vec3(0.35, 0.6, 0.5) * shafts * ramp(-0.45, 0.6, p.y) * 0.8;
    vec2 surface = vec2(p.x, 1.0) / max(p.y - 0.2, 0.05) * 2.5;
    color += vec3(0.5, 0.8, 0.7) * glow(fbm(surface + 0.15 * time) - 0.5, 0.035) * ramp(0.33, 0.55, p.y) * 0.55;
    color = mix(color, 0.5 * water, fish(p - vec2(-0.62, 0.02)) + 0.6 * fish(1.4 * (p - vec2(0.75, 0.25))));
    color += jellyfish(p - vec2(0.68, -0.04), 0.045, vec3(0.9, 0.35, 0.6));
    color += jellyfish(p - vec2(0.52, -0.13), 0.025, vec3(0.6, 0.4, 0.8));
    color += jellyfish(p - vec2(-0.78, 0.24), 0.02, vec3(0.7, 0.3, 0.4));
    for (float depth = 1.0; depth >= 0.0; depth -= 0.5) color = seabed(color, p, depth, water);
    return color;
  }
`;
