import {
  BufferAttribute,
  BufferGeometry,
  Color,
  DoubleSide,
  type Material,
  MeshLambertMaterial,
  MeshStandardMaterial,
} from 'three';
import { toCreasedNormals } from 'three/addons/utils/BufferGeometryUtils.js';
import type { TriangleMesh } from '../../../../core/contracts/sandbox/messages';
import { ROCK, ROCK_SLOPES, terrainColor } from '../../../../core/document/terrain-colors';
import { vertexNormals } from '../../../../core/geometry/meshes';
import type { Dress } from './ground';
import { procedural } from './surfaces/procedural';

/** Up to this many triangles, a model's sharp edges stay sharp. More would be too small to tell. */
const CREASED_TRIANGLES = 100_000;
/** In rad. */
const CREASE = 0.5;

/** Breaks up the vertices' colours, and gives the rock a ragged edge, strata and relief. */
const DETAIL = /* glsl */ `
  vec2 at = inWorld.xz;
  float patches = mottle(0.09 * at), tufts = mottle(1.1 * at), blades = mottle(17.0 * at);
  float crags = mottle(inWorld * vec3(0.22, 0.4, 0.22)), clefts = abs(noise(inWorld * vec3(0.17, 0.07, 0.17) + 0.5 * crags));
  float slope = acos(min(upness, 1.0)) + 0.16 * crags + 0.1 * patches + 0.05 * tufts;
  float isRock = smoothstep(-0.03, 0.03, slope - ${(ROCK_SLOPES[0] + ROCK_SLOPES[1]) / 2});
  float lushness = saturate(12.0 * (color.g - 0.9 * color.r));
  color *= (1.0 + lushness * patches * vec3(0.75, 0.3, 0.2)) * (1.0 + mix(0.08, 0.28, lushness) * (tufts + blades));
  color = mix(color, rock * (0.7 + 1.3 * clefts + 0.5 * crags + 0.25 * tufts + 0.2 * blades), isRock);
  relief = 0.05 * tufts + smoothstep(0.6, 0.85, slope) * (0.6 * crags + 2.0 * clefts);
`;

export function geometryOfMesh({ positions, indices }: TriangleMesh): BufferGeometry {
  return new BufferGeometry()
    .setAttribute('position', new BufferAttribute(positions, 3))
    .setIndex(new BufferAttribute(indices, 1));
}

/** The very triangles that bodies land on, coloured by slope and by `bandHeight` of their height. */
export function landGeometry(
  mesh: TriangleMesh,
  bandHeight: (y: number) => number,
  mayHaveEdges = false,
): BufferGeometry {
  const geometry =
    mayHaveEdges && mesh.indices.length / 3 <= CREASED_TRIANGLES
      ? toCreasedNormals(geometryOfMesh(mesh), CREASE)
      : geometryOfMesh(mesh).setAttribute('normal', new BufferAttribute(vertexNormals(mesh), 3));
  const { position, normal } = geometry.attributes;
  const colors = new Float32Array(3 * position.count);
  const color = new Color();
  for (let i = 0; i < position.count; i++) {
    const slope = Math.acos(Math.min(1, Math.abs(normal.getY(i))));
    terrainColor(bandHeight(position.getY(i)), slope, color).toArray(colors, 3 * i);
  }
  return geometry.setAttribute('color', new BufferAttribute(colors, 3));
}

export function landMaterial({ atmosphere, isDetailed }: Dress): Material {
  const common = { vertexColors: true, side: DoubleSide };
  if (!isDetailed)
    return procedural(new MeshLambertMaterial(common), atmosphere.hazy({ surface: '' }));
  return procedural(
    new MeshStandardMaterial({ ...common, roughness: 0.95 }),
    atmosphere.hazy({
      functions: 'uniform vec3 rock;',
      surface: DETAIL,
      uniforms: { rock: { value: ROCK } },
    }),
  );
}
