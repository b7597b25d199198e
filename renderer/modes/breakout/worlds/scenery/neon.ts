/** A city at dusk, behind a grid that runs to the horizon. */
export const NEON = /* glsl */ `
  const float HORIZON = -0.2;

  vec3 skyline(vec3 color, vec2 p, float depth) {
    float blocks = mix(15.0, 30.0, depth), x = p.x * blocks + 31.0 * depth;
    vec2 block = vec2(floor(x), 9.0 * depth);
    // Low in front of the sun, and tall on the other side.
    float tallest = mix(0.1, 0.42, ramp(0.05, 0.7, abs(p.x + 0.6))) * mix(0.72, 1.0, depth);
    float top = tallest * (0.25 + 0.75 * hash(block)), across = abs(fract(x) - 0.5) / blocks;
    float tower = max(across - 0.45 / blocks, p.y - top);
    tower = min(tower, max(across - 0.26 / blocks, p.y - top - 0.03 * hash(block + 5.0)));
    tower = min(tower, max(across - 0.0006, p.y - top - 0.08 * step(0.75, hash(block + 2.0))));

    vec3 wall = mix(vec3(0.04, 0.02, 0.13), vec3(0.27, 0.09, 0.42), depth);
    wall += vec3(0.5, 0.08, 0.35) * glow(p.y, 0.06) * (0.35 + 0.5 * depth);
    vec2 panes = vec2(x * 7.0, p.y * blocks * 8.0), pane = abs(fract(panes) - 0.5);
    float isLit = step(0.66, hash(floor(panes))) * step(max(pane.x, 1.3 * pane.y), 0.3);
    vec3 lamp = mix(vec3(0.3, 0.85, 1.0), vec3(1.0, 0.7, 0.45), step(0.55, hash(block + 8.0)));
    wall += lamp * isLit * step(p.y, top - 0.008) * step(across, 0.37 / blocks) * mix(0.7, 0.2, depth);
    wall += vec3(1.0, 0.25, 0.75) * glow(tower, 0.0015) * 0.5 * (1.0 - depth);
    return mix(color, wall, inside(tower));
  }

  vec3 city(vec2 p) {
    vec3 color = gradient(vec3(0.95, 0.27, 0.5), vec3(0.25, 0.07, 0.42), vec3(0.03, 0.02, 0.14), p.y / 0.68);
    color += stars(p) * ramp(0.2, 0.6, p.y);
    vec2 sun = p - vec2(-0.62, 0.17);
    float slits = step(ramp(0.09, -0.2, sun.y) * 0.62, fract(sun.y * 42.0 + 0.3 * time));
    color += vec3(0.8, 0.2, 0.35) * glow(length(sun), 0.2) * 0.8;
    vec3 disc = mix(vec3(1.0, 0.25, 0.55), vec3(1.0, 0.9, 0.45), ramp(-0.12, 0.15, sun.y));
    color = mix(color, disc, inside(length(sun) - 0.17) * slits);
    for (float depth = 1.0; depth >= 0.0; depth -= 0.5) color = skyline(color, p, depth);
    return color;
  }

  vec3 scenery(vec2 p) {
    p.y -= HORIZON;
    float down = max(-p.y, 0.0);
    vec3 color = city(vec2(p.x + 0.05 * down * (noise(vec2(9.0 * p.x, 260.0 * p.y)) - 0.5), abs(p.y)));
    vec2 ground = vec2(p.x * 1.3, 0.5) / (down + 0.045) + vec2(0.0, 0.5 * time);
    vec2 gaps = abs(fract(ground) - 0.5) / fwidth(ground);
    float line = glow(min(gaps.x, gaps.y), 1.0) + 0.25 * glow(min(gaps.x, gaps.y), 7.0);
    vec3 street = vec3(0.04, 0.01, 0.12) + color * 0.42 * glow(down, 0.22);
    street += mix(vec3(1.0, 0.2, 0.75), vec3(0.2, 0.7, 1.0), ramp(0.05, 0.3, down)) * line * ramp(0.0, 0.09, down) * 0.75;
    return mix(color, street, inside(p.y)) + vec3(1.0, 0.35, 0.7) * glow(p.y, 0.008) * 0.6;
  }
`;
