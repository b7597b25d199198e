// The endless level ground, in each of its looks.
import {
  type BufferGeometry,
  type Material,
  Mesh,
  MeshLambertMaterial,
  MeshStandardMaterial,
  RingGeometry,
  ShadowMaterial,
  type Vector3,
} from 'three';
import type { GroundId } from '../../../../core/document/environment';
import type { Atmosphere } from './environment/atmosphere';
import { procedural } from './surfaces/procedural';

/** All that the landscape's materials depend on. */
export interface Dress {
  atmosphere: Atmosphere;
  ground: GroundId;
  isDetailed: boolean;
}

/** `at` is in m. */
const LOOKS: Record<GroundId, { color: number; roughness: number; surface: string }> = {
  plain: { color: 0x7c7f85, roughness: 0.75, surface: '' },
  // Squares of a power of ten in m, so that sizes can be read off at any scale.
  grid: {
    color: 0x7c7f85,
    roughness: 0.75,
    surface: /* glsl */ `
      vec2 fine = at * squaresAMetre, coarse = 0.1 * fine;
      #ifdef IS_DETAILED
        float lines = gridFade * max(stripes(fine.x, 0.02), stripes(fine.y, 0.02));
        float width = mix(0.02, 0.004, gridFade);
        lines = max(lines, max(stripes(coarse.x, width), stripes(coarse.y, width)));
      #else
        float lines = max(stripes(fine.x, 0.025), stripes(fine.y, 0.025));
      #endif
      color *= 1.0 - 0.3 * lines;
    `,
  },
  wood: {
    color: 0x96683f,
    roughness: 0.42,
    surface: /* glsl */ `
      float row = at.y / 0.14;
      float along = at.x / 1.6 + 0.382 * floor(row) * floor(row);
      vec4 luck = randomsOf(vec2(along, row)) * (1.0 - smoothstep(0.3, 1.0, fwidth(row)));
      float fibres = mottle(at * vec2(2.0, 45.0) + 9.0 * luck.xy) + 0.6 * grain(at * vec2(20.0, 700.0));
      float joints = max(stripes(row, 0.014), stripes(along, 0.0012));
      color *= exp(-(0.4 * fibres + 0.45 * luck.z) * vec3(0.85, 1.0, 1.2)) * (1.0 - 0.7 * joints);
      gloss -= 0.12 * fibres + 0.4 * joints;
    `,
  },
  paving: {
    color: 0xa5a093,
    roughness: 0.85,
    surface: /* glsl */ `
      vec2 slab = at / 4.0;
      vec4 luck = randomsOf(slab) * (1.0 - smoothstep(0.1, 0.5, length(fwidth(slab))));
      float stains = mottle(0.5 * at + 9.0 * luck.xy), grit = mottle(14.0 * at) + grain(300.0 * at);
      float joints = max(stripes(slab.x, 0.008), stripes(slab.y, 0.008));
      color *= (1.0 + 0.16 * luck.z + 0.22 * stains + 0.14 * grit) * (1.0 - 0.5 * joints);
      gloss -= 0.2 * stains;
    `,
  },
  grass: {
    color: 0x6c7d42,
    roughness: 0.95,
    surface: /* glsl */ `
      float dryness = mottle(0.13 * at), tufts = mottle(2.6 * at) + mottle(40.0 * at);
      color *= (1.0 + dryness * vec3(0.75, 0.35, 0.3)) * (1.0 + 0.36 * tufts);
    `,
  },
};

/** Of radius 1, in rings that widen outwards: fine enough for positions to stay precise, and for haze. */
export function discGeometry(): BufferGeometry {
  const disc = new RingGeometry(0, 1, 32, 14).rotateX(-Math.PI / 2);
  const { position } = disc.attributes;
  for (let i = 0; i < position.count; i++) {
    const [x, z] = [position.getX(i), position.getZ(i)];
    position.setXYZ(i, x * (x * x + z * z), 0, z * (x * x + z * z));
  }
  return disc;
}

/** It goes along with the camera, and ends where the haze is whole. */
export class Ground extends Mesh<BufferGeometry, Material> {
  readonly #grid = { squaresAMetre: { value: 1 }, gridFade: { value: 1 } };
  readonly #catcher = new ShadowMaterial({ opacity: 0.4 });
  #own: Material = this.#catcher;

  constructor() {
    super(discGeometry());
    this.receiveShadow = true;
    this.renderOrder = -1;
  }

  /** Then only the shadows on it are drawn. */
  set isClear(isClear: boolean) {
    this.material = isClear ? this.#catcher : this.#own;
  }

  /** One that is not hides nothing that falls through it. */
  set isSolid(isSolid: boolean) {
    this.#own.depthWrite = this.#catcher.depthWrite = isSolid;
  }

  dress({ atmosphere, ground, isDetailed }: Dress): void {
    const { color, roughness, surface } = LOOKS[ground];
    this.#own.dispose();
    this.material = this.#own = procedural(
      isDetailed
        ? new MeshStandardMaterial({ color, roughness })
        : new MeshLambertMaterial({ color }),
      atmosphere.hazy(
        {
          functions: 'uniform float squaresAMetre, gridFade;',
          surface: `vec2 at = inWorld.xz; ${surface}`,
          uniforms: this.#grid,
        },
        isDetailed ? 'pixel' : 'vertex',
      ),
    );
  }

  /** In m: where the camera is, how far from what it looks at, and how far it sees. */
  follow({ x, z }: Vector3, level: number, distance: number, reach: number): void {
    this.position.set(x, level, z);
    this.scale.setScalar(reach);
    const decades = Math.log10(distance / 6);
    this.#grid.squaresAMetre.value = 10 ** -Math.floor(decades);
    this.#grid.gridFade.value = Math.min(1, 2 * (Math.ceil(decades) - decades));
  }
}
