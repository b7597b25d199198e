// What each finish looks like above Low quality. No two bodies are alike: each has its own `luck`.
import { FrontSide, MeshStandardMaterial, type MeshStandardMaterialParameters } from 'three';
import type { Finish } from '../../../../../core/document/finishes';
import { procedural } from './procedural';

interface Recipe {
  /** The radius of its edges, as a share of its middle side. */
  bevel: number;
  material: MeshStandardMaterialParameters;
  /** Its `p` is the point in units of the middle side, with the longest along x, moved by chance. */
  surface: string;
  afterLighting?: string;
}

const VARYINGS = /* glsl */ `
  varying vec3 inBody, facing, alongGrain;
  flat varying vec3 sides;
  flat varying vec4 luck;
`;

const VERTEX = /* glsl */ `
  inBody = local;
  facing = normal;
  sides = size;
  alongGrain = size.x >= max(size.y, size.z) ? local : size.y >= size.z ? local.yzx : local.zxy;
  luck = fract(sin(mod(seed, 4093.0) * vec4(12.9898, 78.233, 37.719, 4.581) + 1.0) * 437.585) - 0.5;
`;

const PIPS = /* glsl */ `
  // On a face that goes from -0.5 to 0.5, of which a pixel covers \`blur\`.
  float pipsAt(vec2 point, int count, float blur) {
    vec2 cell = clamp(round(point / 0.235), -1.0, 1.0);
    bool hasPip = cell == vec2(0.0) ? count % 2 == 1
      : cell.x == cell.y ? count > 1 : cell.x == -cell.y ? count > 3 : cell.y == 0.0 && count == 6;
    return hasPip ? saturate((0.088 - length(point - 0.235 * cell)) / blur + 0.5) : 0.0;
  }

  vec3 inked(vec3 color, float share) {
    return mix(color, vec3(luminance(color) > 0.35 ? 0.01 : 0.85), share);
  }
`;

const SHARED = /* glsl */ `
  float unit = min(max(min(sides.x, sides.y), min(max(sides.x, sides.y), sides.z)), 3.0);
  vec3 p = alongGrain / unit + 40.0 * luck.xyz;
  vec3 face = abs(normalize(facing));
  // 1 where it looks straight at the camera, and 0 along its outline.
  float frontal = abs(dot(normal, normalize(vViewPosition)));
  // From -1 to 1 along the longest side, the thinnest, and the third.
  vec3 isThin = step(sides, min(sides.yzx, sides.zxy));
  vec3 isLong = step(max(sides.yzx, sides.zxy), sides) * (1.0 - isThin);
  vec3 slab = (2.0 * inBody / sides) * mat3(isLong, isThin, 1.0 - isThin - isLong);
  color *= 1.0 + 0.16 * luck.w;
  gloss += 0.08 * luck.x;
`;

const RECIPES: Record<Finish, Recipe> = {
  paint: {
    bevel: 0.045,
    material: { roughness: 0.48 },
    surface: /* glsl */ `
      float patches = grain(3.0 * p);
      color *= 1.0 + 0.06 * patches;
      gloss += 0.14 * patches;
    `,
  },
  wood: {
    bevel: 0.03,
    material: { roughness: 0.55 },
    surface: /* glsl */ `
      vec2 fromPith = alongGrain.yz / unit + 2.5 * luck.yz + 0.06 * alongGrain.x / unit * luck.xw;
      float years = (9.0 + 14.0 * min(unit, 1.0)) * length(fromPith) + 3.0 * noise(p * vec3(0.9, 3.0, 3.0));
      float ring = smoothstep(0.0, 0.8, fract(years)) - smoothstep(0.8, 1.0, fract(years)) - 0.5;
      ring *= 1.0 - smoothstep(0.25, 0.7, fwidth(years));
      float fibres = grain(p * vec3(1.5, 60.0, 60.0)) + grain(p * vec3(0.5, 9.0, 9.0)) + grain(p * vec3(12.0, 400.0, 400.0));
      color *= (1.0 + 0.25 * luck.y) * exp(-(0.3 * ring + 0.32 * fibres) * vec3(0.8, 1.05, 1.35));
      gloss -= 0.12 * fibres;
    `,
  },
  steel: {
    bevel: 0.03,
    material: { roughness: 0.17, metalness: 1 },
    surface: /* glsl */ `
      float wear = mottle(4.0 * p);
      // Bare metal mirrors more than paint of the same colour scatters.
      color = mix(color, sqrt(color), 0.8) * (1.0 - 0.1 * wear);
      gloss -= 0.1 * wear;
    `,
  },
  stone: {
    bevel: 0.055,
    material: { roughness: 0.85 },
    surface: /* glsl */ `
      float rough = mottle(2.6 * p), pores = grain(34.0 * p);
      color *= (1.0 + 0.3 * luck.y + 0.12 * luck.z * vec3(1, 0, -1)) * (1.0 + 0.34 * rough + 0.26 * pores);
      relief = unit * (0.035 * rough + 0.004 * pores);
    `,
  },
  glass: {
    bevel: 0.035,
    material: { roughness: 0.05, transparent: true, depthWrite: false, premultipliedAlpha: true },
    surface: /* glsl */ `
      gloss = 0.95;
      color *= 0.7;
    `,
    // What it mirrors is not dimmed by its being clear.
    afterLighting: /* glsl */ `
      float cover = mix(0.85, 0.22, sqrt(abs(dot(normal, geometryViewDir))));
      gl_FragColor = vec4(totalDiffuse + 2.0 * totalSpecular / cover, cover);
    `,
  },
  rubber: {
    bevel: 0.09,
    material: { roughness: 0.8 },
    surface: /* glsl */ `
      float dust = mottle(5.0 * p);
      color = color * (1.0 + 0.45 * grain(520.0 * p) + 0.14 * grain(90.0 * p)) + 0.006 * dust;
      gloss -= 0.15 * dust;
    `,
  },
  ice: {
    bevel: 0.09,
    material: { roughness: 0.1 },
    surface: /* glsl */ `
      float frost = smoothstep(-0.1, 0.6, mottle(2.2 * p));
      float veins = 1.0 - smoothstep(0.0, 0.03, abs(noise(1.7 * p.zxy)));
      color = mix(color * color * color * 0.75, color, max(max(frost, 0.5 * veins), 1.0 - frontal));
      gloss -= 0.3 * frost;
      relief = 0.03 * unit * grain(3.0 * p);
    `,
  },
  gloss: { bevel: 0.07, material: { roughness: 0.14 }, surface: '' },
  die: {
    bevel: 0.15,
    material: { roughness: 0.16 },
    surface: /* glsl */ `
      vec3 within = inBody / sides;
      bool isX = face.x > max(face.y, face.z), isY = !isX && face.y > face.z;
      vec3 onFace = isX ? within.yzx : isY ? within.zxy : within;
      int count = isX ? 2 : isY ? 1 : 3;
      if (onFace.z < 0.0) count = 7 - count; // Opposite faces add up to seven.
      float pip = pipsAt(onFace.xy, count, length(fwidth(within)));
      color = inked(color, pip);
      gloss -= 0.4 * pip;
    `,
  },
  domino: {
    bevel: 0.07,
    material: { roughness: 0.2 },
    surface: /* glsl */ `
      vec2 onHalf = vec2(abs(slab.x) - 0.5, 0.5 * slab.z);
      float blur = length(fwidth(slab.xz * vec2(1.0, 0.5)));
      int count = int(7.0 * (0.5 + (slab.x > 0.0 ? luck.y : luck.z)));
      float bar = saturate((0.018 - abs(slab.x)) / blur + 0.5) * step(abs(slab.z), 0.75);
      float pip = step(0.98, abs(slab.y)) * max(pipsAt(onHalf, count, blur), bar);
      color = inked(color, pip);
      gloss -= 0.4 * pip;
    `,
  },
  book: {
    bevel: 0.016,
    material: { roughness: 0.62 },
    surface: /* glsl */ `
      // Its thinnest side is across the pages, and its spine runs along the longest.
      vec3 blur = fwidth(slab) + 1e-6;
      float isPaper = saturate((0.76 - abs(slab.y)) / blur.y + 0.5) * saturate((0.955 - slab.z) / blur.z + 0.5);
      float isBand = step(0.955, slab.z) * saturate((0.022 - abs(abs(abs(slab.x) - 0.68) - 0.05)) / blur.x + 0.5);
      vec2 frame = (vec2(0.84, 0.76) - abs(slab.xz)) / blur.xz;
      float isFrame = step(0.95, abs(slab.y)) * saturate(0.007 / blur.x + 0.5 - abs(min(frame.x, frame.y)));
      vec3 paper = vec3(0.78, 0.71, 0.56) * (1.0 + 0.3 * grain(vec2(14.0 * slab.y, slab.x + slab.z)));
      paper *= 1.0 - 0.55 * smoothstep(0.45, 0.76, abs(slab.y));
      color *= 1.0 + 0.25 * grain(150.0 * p) + 0.15 * grain(5.0 * p);
      color = mix(mix(color, vec3(0.7, 0.48, 0.14), max(isBand, isFrame)), paper, isPaper);
      gloss -= 0.3 * isPaper;
    `,
  },
};

export const bevelOf = (finish: Finish): number => RECIPES[finish].bevel;

/** For `Bodies`, which gives it each body's size, colour and seed. */
export function finishMaterial(finish: Finish): MeshStandardMaterial {
  const { material, surface, afterLighting } = RECIPES[finish];
  return procedural(new MeshStandardMaterial({ ...material, shadowSide: FrontSide }), {
    shared: VARYINGS,
    vertex: VERTEX,
    functions: PIPS,
    surface: SHARED + surface,
    afterLighting,
  });
}
