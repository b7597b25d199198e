// Turns a model that was read from a file into what three.js draws.
import { BufferAttribute, BufferGeometry, Matrix4 } from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import {
  type Model as Asset,
  type ModelPart,
  type Placement,
  uvSetsOf,
  vertexColorsOf,
} from '../../../../core/document/assets';
import { placementMatrix } from '../../../../core/document/bounds';
import type { Model } from '../../../viewport/bodies';
import { materialOf } from './imported-materials';

export function geometryOf(part: ModelPart): BufferGeometry {
  const { positions, indices, normals } = part;
  const geometry = new BufferGeometry().setIndex(new BufferAttribute(indices, 1));
  geometry.setAttribute('position', new BufferAttribute(positions, 3));
  if (normals) geometry.setAttribute('normal', new BufferAttribute(normals, 3));
  uvSetsOf(part).forEach((uvs, set) =>
    geometry.setAttribute(`uv${set || ''}`, new BufferAttribute(uvs, 2)),
  );
  const colors = vertexColorsOf(part);
  if (colors) geometry.setAttribute('color', new BufferAttribute(colors.values, colors.width));
  return geometry;
}

/** Parts that agree in this can be drawn as one. */
export const kindOf = (part: ModelPart): string =>
  [part.material, !part.normals, uvSetsOf(part).length, !part.colors, !part.alphas].join();

/** One for each material, in metres with y up. `disposeModels` frees them. */
export function modelsOf(asset: Asset, placement: Placement): Model[] {
  const matrix = new Matrix4().fromArray(placementMatrix(placement));
  return [...Map.groupBy(asset.parts, kindOf).values()].map((parts) => ({
    // A lone part is copied whole: merging goes through its indices one by one.
    geometry: (parts.length === 1
      ? geometryOf(parts[0]).clone()
      : mergeGeometries(parts.map(geometryOf))
    ).applyMatrix4(matrix),
    material: materialOf(asset, parts[0]),
  }));
}

/** All of its triangles as one geometry, with positions only. */
export function silhouetteOf(asset: Asset, placement: Placement): BufferGeometry {
  const parts = asset.parts.map(({ positions, indices, name, object }) =>
    geometryOf({ positions, indices, name, object }),
  );
  return mergeGeometries(parts).applyMatrix4(new Matrix4().fromArray(placementMatrix(placement)));
}
