import { Mesh, MeshLambertMaterial, PlaneGeometry } from 'three';
import { patchShader } from '../../../viewport/patch-shader';

/** In m. It moves along with the camera, and ends in the fog. */
const WIDTH = 1200;

const GRID = /* glsl */ `
  #include <color_fragment>
  // How many pixels it is to the nearest line, at every metre and every fifth.
  vec2 pixel = fwidth(onFloor);
  vec2 fine = abs(fract(onFloor + 0.5) - 0.5) / pixel;
  vec2 coarse = 5.0 * abs(fract(onFloor / 5.0 + 0.5) - 0.5) / pixel;
  float crowding = max(pixel.x, pixel.y);
  float line = 0.4 * max(0.0, 1.0 - min(fine.x, fine.y)) * (1.0 - smoothstep(0.1, 0.35, crowding))
    + max(0.0, 1.0 - min(coarse.x, coarse.y)) * (1.0 - smoothstep(0.3, 1.2, crowding));
  diffuseColor.rgb *= 1.0 + 1.5 * line;
`;

/** A floor with a line at every metre. */
export function createFloor(): Mesh {
  const material = new MeshLambertMaterial({ color: 0x36465a });
  material.onBeforeCompile = (shader) => {
    const declared = { '#include <common>': '#include <common>\nvarying vec2 onFloor;' };
    shader.vertexShader = patchShader(shader.vertexShader, {
      ...declared,
      '#include <uv_vertex>': 'onFloor = (modelMatrix * vec4(position, 1.0)).xz;',
    });
    shader.fragmentShader = patchShader(shader.fragmentShader, {
      ...declared,
      '#include <color_fragment>': GRID,
    });
  };
  const geometry = new PlaneGeometry(WIDTH, WIDTH, 8, 8).rotateX(-Math.PI / 2);
  return Object.assign(new Mesh(geometry, material), { receiveShadow: true });
}
