import { MeshPhongMaterial, type Texture } from 'three';
import { patchShader } from '../../../viewport/patch-shader';

const DECLARED = '#include <common>\nvarying vec2 onFace, halfSize;';

/** A light along the face's edge and a sheen across it, both of one width whatever the brick's size. */
const INNER_LIGHT = /* glsl */ `
  vec2 corner = abs(onFace) - halfSize + 0.16;
  float toEdge = 0.16 - length(max(corner, 0.0)) - min(max(corner.x, corner.y), 0.0);
  float rim = smoothstep(0.15, 0.08, toEdge);
  float up = onFace.y / halfSize.y;
  float sheen = smoothstep(0.0, 0.06, up - 0.25 - 0.12 * onFace.x / halfSize.x) * (1.0 - rim);
  vec3 own = diffuseColor.rgb;
  totalEmissiveRadiance = glow * lights * (own * (0.06 + 0.35 * exp(-6.0 * toEdge)) + rim * (0.6 * own + 0.05) + 0.03 * sheen);
  diffuseColor.rgb *= 1.0 - 0.35 * glow;
`;

/** Shared by all bricks, so that darkness puts them out: 1 is on. */
export interface BrickLights {
  value: number;
}

/** Like lit glass with a `glow` of 1, and like plain metal with one of 0. */
export function brickMaterial(map: Texture, glow: number, lights: BrickLights): MeshPhongMaterial {
  const material = new MeshPhongMaterial({ map, shininess: 60, specular: 0x282828 });
  material.onBeforeCompile = (shader) => {
    Object.assign(shader.uniforms, { glow: { value: glow }, lights });
    shader.vertexShader = patchShader(shader.vertexShader, {
      '#include <common>': DECLARED,
      '#include <uv_vertex>':
        '#include <uv_vertex>\nonFace = position.xy * size.xy; halfSize = 0.5 * size.xy;',
    });
    shader.fragmentShader = patchShader(shader.fragmentShader, {
      '#include <common>': `${DECLARED}\nuniform float glow, lights;`,
      '#include <emissivemap_fragment>': INNER_LIGHT,
    });
  };
  return material;
}
