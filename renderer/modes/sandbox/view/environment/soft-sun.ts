// Percentage-closer soft shadows: sharp where a body touches, and softer the further they fall.
import { MathUtils, ShaderChunk } from 'three';
import { SunLight } from 'three/addons/lights/SunLight.js';
import { patchShader } from '../../../../viewport/patch-shader';

/** The widest penumbra is this share of a cascade for each degree of the sun's width. */
const REACH_A_DEGREE = 1 / 1400;
/** Shadows reach this many times as far as what is looked at. */
const RANGE = 6;

const SOFT_SHADOW = /* glsl */ `
  #ifdef SHADOWMAP_TYPE_BASIC
    float softShadow(sampler2D map, SunLightShadow light, mat4 toMap) {
      const mat2 GOLDEN_TURN = mat2(-0.7373688, 0.6754903, -0.6754903, -0.7373688);
      // Everything is in texels, depth too.
      vec2 size = vec2(textureSize(map, 0));
      mat3 axes = transpose(mat3(toMap));
      float texelsAMetre = length(axes[1]) * size.y, depthScale = texelsAMetre / length(axes[2]);
      vec3 point = (toMap * vec4(vSunShadowWorldPosition.xyz + 1.5 * vSunShadowWorldNormal / texelsAMetre, 1.0)).xyz;
      if (point.z > 1.0) return 1.0;
      point *= vec3(size, depthScale);
      // The receiver's own plane must not count as a caster. Without a normal, its slope is unknown.
      vec3 facing = vSunShadowWorldNormal * mat3(normalize(axes[0]), normalize(axes[1]), normalize(axes[2]));
      vec2 slope = facing.xy / max(-facing.z, 0.15);
      point.z -= facing == vec3(0.0) ? 2.0 + light.shadowRadius : 1.0;
      #define GAP(way) (point.z + dot(slope, way) - depthScale * texelFetch(map, ivec2(point.xy + way), 0).r)

      float angle = PI2 * fract(52.9829189 * fract(dot(gl_FragCoord.xy, vec2(0.06711056, 0.00583715))));
      vec2 spoke = vec2(cos(angle), sin(angle)), casters = vec2(0.0);
      // Counts that are not constants also keep the loops from being unrolled, which is slow to compile.
      int searches = int(clamp(light.shadowRadius, 6.0, 12.0));
      for (int i = 0; i < searches; i++) {
        vec2 way = spoke * light.shadowRadius * float(i) / float(searches - 1);
        float gap = GAP(way);
        if (gap > 0.0) casters += vec2(gap, 1.0);
        spoke = GOLDEN_TURN * spoke;
      }
      if (casters.y == 0.0) return 1.0;

      float degrees = light.shadowRadius / (size.y * ${REACH_A_DEGREE});
      float penumbra = clamp(0.5 * radians(degrees) * casters.x / casters.y, 1.7, light.shadowRadius);
      float lit = 0.0;
      int taps = int(clamp(6.0 * penumbra, 12.0, 32.0));
      for (int i = 0; i < taps; i++) {
        vec2 way = spoke * penumbra * sqrt((float(i) + 0.5) / float(taps));
        lit += step(GAP(way), 0.0);
        spoke = GOLDEN_TURN * spoke;
      }
      return lit / float(taps);
    }
  #endif
`;

ShaderChunk.shadowmap_pars_fragment = patchShader(ShaderChunk.shadowmap_pars_fragment, {
  'float getSunShadow(': `${SOFT_SHADOW}\nfloat getSunShadow(`,
  // three's own filter stays for other kinds of map. Only a BasicShadowMap's depths can be read.
  'float cascadeShadow = getShadow(': `float cascadeShadow =
    #ifdef SHADOWMAP_TYPE_BASIC
      true ? softShadow(shadowMap, sunLightShadow, sunShadowMatrix[cascadeOffset + i]) :
    #endif
    getShadow(`,
});

/** A sun with two cascades of shadows, which follow the scale of what is in view. */
export class SoftSun extends SunLight {
  /** `distance` is that of what is looked at, in m, `texels` a cascade's side, and `width` in degrees. */
  fitShadows(distance: number, texels: number, width: number): void {
    const { shadow } = this;
    this.castShadow = texels > 0;
    if (texels === 0) return;
    shadow.mapSize.setScalar(texels);
    shadow.radius = MathUtils.clamp(width * REACH_A_DEGREE * texels, 2, texels / 8);
    // In steps, so that shadows do not swim while the camera zooms.
    const far = RANGE * 1.2 ** Math.ceil(Math.log(distance) / Math.log(1.2));
    Object.assign(shadow.camera, { near: far / 1000, far });
  }
}
