import {
  type BufferGeometry,
  DataTexture,
  LinearFilter,
  type Material,
  MathUtils,
  MeshLambertMaterial,
  MeshStandardMaterial,
  RedFormat,
} from 'three';
import type { TriangleMesh } from '../../../../core/contracts/sandbox/messages';
import { SEA_LEVEL } from '../../../../core/document/settings';
import { SEA } from '../../../../core/document/terrain-colors';
import { discGeometry, type Dress } from './ground';
import { procedural } from './surfaces/procedural';

/** In m. */
const RADIUS = 4000;
const DEEPEST = 6;

const WATER = /* glsl */ `
  vec2 at = inWorld.xz;
  float deep = texture2D(depths, at * toDepths + 0.5).r;
  float drift = ticks / 150.0;
  float swell = grain(at * vec2(0.11, 0.2) + drift * 0.4), ripples = mottle(at * vec2(0.45, 0.8) - drift);
  color = mix(vec3(0.3, 0.52, 0.42), mix(vec3(0.02, 0.33, 0.36), color, smoothstep(0.15, 1.0, deep)), smoothstep(0.0, 0.3, deep));
  float surf = deep + 0.06 * ripples + 0.015 * sin(60.0 * deep + 4.0 * drift);
  float foam = 1.0 - smoothstep(0.02, 0.09, surf);
  color = mix(color, vec3(0.85), 0.85 * foam);
  gloss -= 0.5 * foam + 0.2 * smoothstep(0.2, 3.0, length(fwidth(at)));
  relief = 0.55 * swell + 0.16 * ripples;
`;

export const seaGeometry = (): BufferGeometry =>
  discGeometry().scale(RADIUS, 1, RADIUS).translate(0, SEA_LEVEL, 0);

/** Its waves move with `ticks`, and only when something else is drawn. `hills` is a square grid. */
export function seaMaterial(
  { positions }: TriangleMesh,
  { atmosphere, isDetailed }: Dress,
  ticks: { value: number },
): Material {
  if (!isDetailed)
    return procedural(
      new MeshLambertMaterial({ color: SEA }),
      atmosphere.hazy({ surface: '' }, 'vertex'),
    );

  const side = Math.sqrt(positions.length / 3);
  const shares = Uint8Array.from(
    { length: side ** 2 },
    (_, i) => 255 * MathUtils.clamp((SEA_LEVEL - positions[3 * i + 1]) / DEEPEST, 0, 1),
  );
  const depths = Object.assign(new DataTexture(shares, side, side, RedFormat), {
    magFilter: LinearFilter,
    minFilter: LinearFilter,
    needsUpdate: true,
  });
  const toDepths = (side - 1) / side / (-2 * positions[0]);
  const material = new MeshStandardMaterial({ color: SEA, roughness: 0.16 });
  material.addEventListener('dispose', () => depths.dispose());
  return procedural(
    material,
    atmosphere.hazy({
      functions: 'uniform sampler2D depths; uniform float toDepths, ticks;',
      surface: WATER,
      uniforms: { depths: { value: depths }, toDepths: { value: toDepths }, ticks },
    }),
  );
}
