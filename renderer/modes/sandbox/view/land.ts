import {
  BufferAttribute,
  BufferGeometry,
  Color,
  DoubleSide,
  type Material,
  MathUtils,
  MeshLambertMaterial,
  MeshStandardMaterial,
} from 'three';
import { toCreasedNormals } from 'three/addons/utils/BufferGeometryUtils.js';
import type { TriangleMesh } from '../../../../core/contracts/sandbox/messages';
import { terrainColor } from '../../../../core/document/terrain-colors';
import { vertexNormals } from '../../../../core/geometry/meshes';
import type { Dress } from './ground';
import { procedural } from './surfaces/procedural';

/** Up to this many triangles, a model's sharp edges stay sharp. More would be too small to tell. */
const CREASED_TRIANGLES = 100_000;
/** In rad. */
const CREASE = 0.5;

/** Rock shows where the land is steeper than about 36°. The rest is what grain adds above Low quality. */
const LAND = /* glsl */ `
  vec2 at = inWorld.xz;
  float patches = mottle(0.09 * at), tufts = mottle(1.1 * at), blades = mottle(17.0 * at);
  float crags = mottle(inWorld * vec3(0.22, 0.4, 0.22));
  float clefts = abs(grain(inWorld * vec3(0.17, 0.07, 0.17) + 0.5 * crags));
  float steepness = 0.81 - upness + 0.1 * crags + 0.06 * patches + 0.03 * tufts;
  float lushness = saturate(12.0 * (color.g - 0.9 * color.r));
  color *= (1.0 + lushness * patches * vec3(0.75, 0.3, 0.2)) * (1.0 + mix(0.08, 0.28, lushness) * (tufts + blades));
  vec3 rock = vec3(0.22, 0.19, 0.15) * (0.8 + 1.1 * clefts + 0.5 * crags + 0.25 * tufts + 0.2 * blades);
  color = mix(color, rock, saturate(0.5 + 22.0 * steepness));
  relief = 0.05 * tufts + smoothstep(-0.02, 0.15, steepness) * (0.6 * crags + 2.0 * clefts);
`;

export function geometryOfMesh({ positions, indices }: TriangleMesh): BufferGeometry {
  return new BufferGeometry()
    .setAttribute('position', new BufferAttribute(positions, 3))
    .setIndex(new BufferAttribute(indices, 1));
}

/** The very triangles that bodies land on, coloured by `bandHeight` of their height. */
export function landGeometry(
  mesh: TriangleMesh,
  bandHeight: (y: number) => number,
  mayHaveEdges = false,
): BufferGeometry {
  const geometry =
    mayHaveEdges && mesh.indices.length / 3 <= CREASED_TRIANGLES
      ? toCreasedNormals(geometryOfMesh(mesh), CREASE)
      : geometryOfMesh(mesh).setAttribute('normal', new BufferAttribute(vertexNormals(mesh), 3));
  const { position } = geometry.attributes;
  const colors = new Float32Array(3 * position.count);
  const color = new Color();
  for (let i = 0; i < position.count; i++) {
    const speckle = mayHaveEdges ? 1 : 0.92 + 0.16 * MathUtils.seededRandom(i);
    terrainColor(bandHeight(position.getY(i)), color)
      .multiplyScalar(speckle)
      .toArray(colors, 3 * i);
  }
  return geometry.setAttribute('color', new BufferAttribute(colors, 3));
}

export function landMaterial({ atmosphere, isDetailed }: Dress): Material {
  const common = { vertexColors: true, side: DoubleSide };
  return procedural(
    isDetailed
      ? new MeshStandardMaterial({ ...common, roughness: 0.95 })
      : new MeshLambertMaterial(common),
    atmosphere.hazy({ surface: LAND }, 'vertex'),
  );
}
