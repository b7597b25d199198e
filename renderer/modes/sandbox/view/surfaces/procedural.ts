import { type IUniform, type MeshLambertMaterial, MeshStandardMaterial } from 'three';
import { patchShader } from '../../../../viewport/patch-shader';
import { NOISE } from './noise';

/** A surface that is worked out for each pixel, as pieces of GLSL. */
export interface Procedure {
  /** Varyings, and whatever else both stages declare. */
  shared: string;
  /** Sets the varyings. */
  vertex: string;
  /** What the two below need. */
  functions?: string;
  /** May change `color`, `gloss` (1 - roughness), `relief` (in m) and `glow`. */
  surface: string;
  /** May change `gl_FragColor`, which is lit and still linear. */
  afterLighting?: string;
  uniforms?: Record<string, IUniform>;
}

const BUMP = /* glsl */ `
  vec3 alongX = dFdx(-vViewPosition), alongY = dFdy(-vViewPosition);
  vec3 acrossY = cross(alongY, normal), acrossX = cross(normal, alongX);
  float area = dot(alongX, acrossY);
  if (area != 0.0) normal = normalize(normal - (dFdx(relief) * acrossY + dFdy(relief) * acrossX) / area);
  roughnessFactor = 1.0 - saturate(gloss);
`;

/** Only a standard material gets the fine grain, the gloss and the relief. */
export function procedural<M extends MeshStandardMaterial | MeshLambertMaterial>(
  material: M,
  { shared, vertex, functions = '', surface, afterLighting = '', uniforms }: Procedure,
): M {
  const isDetailed = material instanceof MeshStandardMaterial;
  material.customProgramCacheKey = () => [shared, vertex, functions, surface, afterLighting].join();
  material.onBeforeCompile = (shader) => {
    Object.assign(shader.uniforms, uniforms);
    shader.vertexShader = patchShader(shader.vertexShader, {
      '#include <common>': `#include <common>\n${shared}`,
      '#include <uv_vertex>': `#include <uv_vertex>\n${vertex}`,
    });
    shader.fragmentShader = patchShader(shader.fragmentShader, {
      '#include <common>': `#include <common>
        ${isDetailed ? '#define IS_DETAILED' : ''}
        ${shared} ${NOISE} ${functions}`,
      '#include <emissivemap_fragment>': `#include <emissivemap_fragment>
        vec3 color = diffuseColor.rgb, glow = vec3(0.0);
        float gloss = ${isDetailed ? '1.0 - roughnessFactor' : '0.0'}, relief = 0.0;
        { ${surface} }
        diffuseColor.rgb = saturate(color);
        totalEmissiveRadiance += glow;
        ${isDetailed ? BUMP : ''}`,
      '#include <opaque_fragment>': `#include <opaque_fragment>\n${afterLighting}`,
    });
  };
  return material;
}
