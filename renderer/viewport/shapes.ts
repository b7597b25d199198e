import { BoxGeometry, MeshLambertMaterial, MeshPhongMaterial, SphereGeometry } from 'three';
import type { Model } from './bodies';
import { patchShader } from './patch-shader';

const EDGES = /* glsl */ `
  #include <color_fragment>
  vec3 room = halfSize - abs(inBox);
  // The least of the three is 0 on a face; the middle one is the way to the nearest edge.
  float toEdge = max(min(room.x, room.y), min(max(room.x, room.y), room.z));
  float width = min(0.06, 0.2 * min(halfSize.x, min(halfSize.y, halfSize.z)));
  float edge = 1.0 - smoothstep(width - fwidth(toEdge), width + fwidth(toEdge), toEdge);
  diffuseColor.rgb = mix(diffuseColor.rgb * 0.85, diffuseColor.rgb * 1.2 + 0.08, edge);
`;

/** Lightens a box's edges, which tells boxes in a heap apart at no cost in triangles. */
function edgedMaterial(): MeshLambertMaterial {
  const material = new MeshLambertMaterial();
  material.onBeforeCompile = (shader) => {
    const declared = { '#include <common>': '#include <common>\nvarying vec3 inBox, halfSize;' };
    shader.vertexShader = patchShader(shader.vertexShader, {
      ...declared,
      '#include <uv_vertex>': 'inBox = position * size; halfSize = 0.5 * size;',
    });
    shader.fragmentShader = patchShader(shader.fragmentShader, {
      ...declared,
      '#include <color_fragment>': EDGES,
    });
  };
  return material;
}

export const glossy = (): MeshPhongMaterial =>
  new MeshPhongMaterial({ shininess: 45, specular: 0x262626 });

export const createBox = (): Model => ({ geometry: new BoxGeometry(), material: edgedMaterial() });

export const createSphere = (): Model => ({
  geometry: new SphereGeometry(0.5, 24, 16),
  material: glossy(),
});

/** The same shape, to be seen through. */
export function ghostOf(
  { geometry, isCapsule }: Model,
  look = { opacity: 0.3, depthWrite: false },
): Model {
  const material = new MeshLambertMaterial({ transparent: true, ...look });
  return { geometry, material, isCapsule, castsShadow: false };
}
