import { type BufferGeometry, MeshPhongMaterial } from 'three';
import type { Model } from './bodies';
import { patchShader } from './patch-shader';

const GRAZING = '1.0 - smoothstep(0.25, 0.4, abs(dot(normal, geometryViewDir)))';

/** How much of the highlight's colour each pixel gets: a thin wash, and all of it along the outline. */
const OUTLINES = {
  /** Within two pixels of an edge. */
  box: /* glsl */ `
    vec3 room = (halfSize - abs(inBox)) / max(fwidth(inBox), 1e-9);
    vec3 onFace = step(halfSize - abs(inBox), 1e-3 * halfSize);
    room += 1e6 * onFace;
    float outline = 1.0 - smoothstep(1.2, 2.2, min(room.x, min(room.y, room.z)));
  `,
  /** Along its two rims, and where its side turns away. */
  cylinder: /* glsl */ `
    vec2 room = vec2(halfSize.x - length(inBox.xz), halfSize.y - abs(inBox.y));
    vec2 pixels = room / max(fwidth(room), 1e-9);
    bool isOnEnd = room.y < 1e-3 * halfSize.y;
    float rim = 1.0 - smoothstep(1.6, 2.6, isOnEnd ? pixels.x : pixels.y);
    float outline = max(rim, isOnEnd ? 0.0 : ${GRAZING});
  `,
  /** Where the surface turns away. */
  round: `float outline = ${GRAZING};`,
};

/** The same shape, to be drawn over a body that is selected. */
export function highlightOf(
  { geometry, isCapsule }: { geometry: BufferGeometry; isCapsule?: boolean },
  outline: keyof typeof OUTLINES,
): Model {
  const material = new MeshPhongMaterial({
    flatShading: !geometry.hasAttribute('normal'),
    transparent: true,
    depthWrite: false,
    polygonOffset: true,
    polygonOffsetFactor: -1,
    polygonOffsetUnits: -2,
    toneMapped: false,
    fog: false,
  });
  material.customProgramCacheKey = () => `highlight ${outline}`;
  material.onBeforeCompile = (shader) => {
    const declared = { '#include <common>': '#include <common>\nvarying vec3 inBox, halfSize;' };
    shader.vertexShader = patchShader(shader.vertexShader, {
      ...declared,
      '#include <uv_vertex>': 'inBox = position * size; halfSize = 0.5 * size;',
    });
    shader.fragmentShader = patchShader(shader.fragmentShader, {
      ...declared,
      '#include <opaque_fragment>': `${OUTLINES[outline]}
        gl_FragColor = vec4(1.0, 0.55, 0.06, mix(0.14, 1.0, outline));`,
    });
  };
  return { geometry, material, isCapsule, castsShadow: false };
}
