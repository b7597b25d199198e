import type { WorldId } from '../../../../../core/contracts/breakout/worlds';
import { AURORA } from './aurora';
import { COMMON } from './common';
import { DUNES } from './dunes';
import { FORGE } from './forge';
import { NEON } from './neon';
import { ORBIT } from './orbit';
import { REEF } from './reef';

const SCENERY: Record<WorldId, string> = {
  neon: NEON,
  reef: REEF,
  dunes: DUNES,
  aurora: AURORA,
  forge: FORGE,
  orbit: ORBIT,
};

/** A fragment shader that paints a world over a whole render target. */
export const sceneryShader = (world: WorldId): string => /* glsl */ `
  ${COMMON}
  ${SCENERY[world]}
  uniform float aspect;
  varying vec2 place;

  void main() {
    vec2 edge = place - 0.5;
    vec3 color = scenery(edge * vec2(aspect, 1.0)) * (1.0 - 0.55 * dot(edge, edge));
    // Dithered, because wide gradients would show bands in 8 bits.
    gl_FragColor = vec4(color + (hash(gl_FragCoord.xy) - 0.5) / 255.0, 1.0);
  }
`;
