// The colour of the sky in any direction. The dome, the haze on the ground and the light probe all
// ask here, so the ground meets the sky without a seam.
import {
  DataTexture,
  HalfFloatType,
  LinearFilter,
  MathUtils,
  RepeatWrapping,
  RGBAFormat,
  Vector2,
  Vector3,
} from 'three';
import type { Panorama } from '../../../../../core/document/assets';
import type { Procedure } from '../surfaces/procedural';
import type { Sky } from './skies';

const CLEAR_SKY = /* glsl */ `
  uniform vec3 horizon, zenith, halo, toSun;

  vec3 skyColor(vec3 ray) {
    float low = 1.0 - max(ray.y, 0.0), near = 0.5 + 0.5 * dot(ray, toSun);
    low *= low; low *= low;
    near *= near; near *= near;
    float nearer = near * near;
    nearer *= nearer; nearer *= nearer;
    return mix(zenith, horizon, low * (0.35 + 0.65 * low)) + halo * (0.45 * near * low + 0.55 * nearer * nearer);
  }
`;

const PANORAMA = /* glsl */ `
  uniform sampler2D panorama;
  uniform float panoramaTurn;

  vec3 skyColor(vec3 ray) {
    vec2 place = equirectUv(ray);
    return textureLod(panorama, vec2(place.x + panoramaTurn, 1.0 - place.y), 0.0).rgb;
  }
`;

/** The haze's colour at a point, and how much of what is there shows through it. */
const HAZE = /* glsl */ `
  uniform vec2 haze;

  vec4 hazeAt(vec3 point) {
    vec3 sight = point - cameraPosition;
    float away = length(sight);
    float clear = 1.0 - saturate((away - haze.x) / (haze.y - haze.x));
    return vec4(skyColor(sight / away), clear * clear * clear);
  }
`;

function textureOf({ pixels, width, height }: Panorama): DataTexture {
  return Object.assign(new DataTexture(pixels, width, height, RGBAFormat, HalfFloatType), {
    wrapS: RepeatWrapping,
    magFilter: LinearFilter,
    minFilter: LinearFilter,
    needsUpdate: true,
  });
}

const directionOf = (azimuth: number, elevation: number): Vector3 =>
  new Vector3().setFromSphericalCoords(
    1,
    MathUtils.degToRad(90 - elevation),
    MathUtils.degToRad(azimuth),
  );

/** One sky, whose sun can be moved. */
export class Atmosphere {
  readonly uniforms;
  /** Defines `vec3 skyColor(vec3 ray)`. */
  readonly glsl: string;

  constructor(readonly sky: Sky) {
    this.glsl = sky.panorama ? PANORAMA : CLEAR_SKY;
    this.uniforms = {
      horizon: { value: sky.horizon },
      zenith: { value: sky.zenith },
      halo: { value: sky.halo },
      toSun: { value: new Vector3() },
      panorama: { value: sky.panorama && textureOf(sky.panorama) },
      panoramaTurn: { value: 0 },
      /** The distances in m at which the haze starts and is whole. */
      haze: { value: new Vector2() },
    };
  }

  /** In degrees. */
  placeSun(azimuth: number, elevation: number): void {
    this.uniforms.toSun.value.copy(directionOf(azimuth, elevation));
    this.uniforms.panoramaTurn.value = (azimuth - this.sky.sun.azimuth) / 360;
  }

  /**
   * Makes a surface of the landscape fade into this sky. It is given `inWorld` and `upness`. Small
   * triangles can have their haze worked out at their vertices, which is cheaper.
   */
  hazy(
    own: Pick<Procedure, 'functions' | 'surface' | 'uniforms'>,
    each: 'pixel' | 'vertex' = 'pixel',
  ): Procedure {
    const atVertices = each === 'vertex';
    return {
      shared: `varying vec3 inWorld; varying float upness; varying vec4 vertexHaze; ${this.glsl} ${HAZE}`,
      vertex: /* glsl */ `
        inWorld = (modelMatrix * vec4(position, 1.0)).xyz;
        upness = abs(normal.y);
        vertexHaze = ${atVertices ? 'hazeAt(inWorld)' : 'vec4(0.0)'};
      `,
      functions: own.functions,
      surface: own.surface,
      afterLighting: /* glsl */ `
        vec4 air = ${atVertices ? 'vertexHaze' : 'hazeAt(inWorld)'};
        gl_FragColor.rgb = mix(air.rgb, gl_FragColor.rgb, air.a);
      `,
      uniforms: { ...this.uniforms, ...own.uniforms },
    };
  }

  dispose(): void {
    this.uniforms.panorama.value?.dispose();
  }
}
