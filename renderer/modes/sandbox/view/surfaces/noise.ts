/** Value noise, from -0.5 to 0.5. `grain` fades out where it would be finer than the pixels. */
export const NOISE = /* glsl */ `
  const uvec3 PRIMES = uvec3(1597334673u, 3812015801u, 2798796415u);

  vec4 scramble(uvec4 bits) {
    bits *= 0x2c1b3c6du;
    bits = (bits ^ (bits >> 15)) * 0x297a2d39u;
    return vec4(ivec4(bits)) / 4294967296.0;
  }

  uvec4 cornersOf(vec2 cell) {
    uvec2 low = uvec2(ivec2(cell)) * PRIMES.xy;
    return (low.x + uvec4(0, 1, 0, 1) * PRIMES.x) ^ (low.y + uvec4(0, 0, 1, 1) * PRIMES.y);
  }

  // Four unrelated numbers for each cell.
  vec4 randomsOf(vec2 cell) {
    return scramble(cornersOf(floor(cell)).x ^ uvec4(1, 77777, 5555555, 999999999));
  }

  float across(vec4 corners, vec2 share) {
    vec2 rows = mix(corners.xz, corners.yw, share.x);
    return mix(rows.x, rows.y, share.y);
  }

  float noise(vec2 p) {
    return across(scramble(cornersOf(floor(p))), smoothstep(0.0, 1.0, fract(p)));
  }

  float noise(vec3 p) {
    uvec4 corners = cornersOf(floor(p.xy));
    uint layer = uint(int(floor(p.z))) * PRIMES.z;
    vec3 share = smoothstep(0.0, 1.0, fract(p));
    return across(mix(scramble(corners ^ layer), scramble(corners ^ (layer + PRIMES.z)), share.z), share.xy);
  }

  #ifdef IS_DETAILED
    float grain(vec2 p) { return noise(p) * (1.0 - smoothstep(0.4, 1.4, length(fwidth(p)))); }
    float grain(vec3 p) { return noise(p) * (1.0 - smoothstep(0.4, 1.4, length(fwidth(p)))); }
  #else
    #define grain(p) 0.0
  #endif

  // Three octaves, each turned so that the lattice does not show.
  float mottle(vec2 p) {
    const mat2 NEXT = mat2(2.1, 1.3, -1.3, 2.1);
    return grain(p) + 0.55 * grain(NEXT * p) + 0.3 * grain(NEXT * NEXT * p);
  }

  float mottle(vec3 p) {
    const mat3 NEXT = 2.6 * mat3(0.0, 0.8, 0.6, -0.8, 0.36, -0.48, -0.6, -0.48, 0.64);
    return grain(p) + 0.55 * grain(NEXT * p) + 0.3 * grain(NEXT * NEXT * p);
  }

  // How much of a pixel is covered by lines of some width at each whole number.
  float stripes(float at, float width) {
    float pixel = fwidth(at) + 1e-9;
    float drawn = max(width, pixel);
    float line = saturate((0.5 * drawn - abs(fract(at + 0.5) - 0.5)) / pixel + 0.5);
    return width * mix(line / drawn, 1.0, saturate(4.0 * pixel - 1.0));
  }
`;
