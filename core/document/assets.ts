// Models and height maps as they are after reading: plain data that can cross any process boundary.
import type { GLTF } from '@gltf-transform/core';
import type { Quality } from '../geometry/decomposition';
import type { FittedKind } from '../geometry/fit';
import type { Moments } from '../geometry/moments';
import type { Character } from './character';
import type { ModelImage, ModelMaterial, Rgb } from './materials';
import type { ModelPart } from './model-part';

export type { ModelPart };

export const uvSetsOf = ({
  uvs,
  extraUvs = [],
}: Pick<ModelPart, 'uvs' | 'extraUvs'>): Float32Array[] => (uvs ? [uvs, ...extraUvs] : []);

/** Three numbers for each vertex, or four if they have an opacity. */
export function vertexColorsOf({
  colors,
  alphas,
}: Pick<ModelPart, 'colors' | 'alphas'>): { values: Float32Array; width: 3 | 4 } | undefined {
  if (!colors || !alphas) return colors && { values: colors, width: 3 };
  const values = new Float32Array(4 * alphas.length).map((_, at) =>
    at % 4 === 3 ? alphas[at >> 2] : colors[at - (at >> 2)],
  );
  return { values, width: 4 };
}

/** What a model's colliders are made from, in its own space. */
export interface ModelSolid {
  /** Missing if it has no volume, or is too large to be measured. */
  moments?: Moments;
  /** For a body that moves. */
  bestCollider: FittedKind | 'hull' | 'concave';
  /** The convex decompositions that have been made so far. */
  hulls: Partial<Record<Quality, Float32Array[]>>;
}

/** One of the pieces that a model breaks into, in the model's own space. */
export interface CutPiece {
  /** The faces that the cuts made have the material after the model's last. */
  parts: ModelPart[];
  hulls: Float32Array[];
  volume: number;
  /** The places among the pieces of those that it is bonded to. */
  neighbours: number[];
}

export interface AssetBase {
  /** The colliders that have been built of it. They travel with it, so that none is built twice. */
  built?: Record<string, Map<string, unknown>>;
}

/** A glTF file as its author wrote it, with all of its data in one buffer. */
export interface OriginalGltf {
  json: GLTF.IGLTF;
  binary: Uint8Array;
}

export interface Model extends AssetBase {
  type: 'model';
  parts: ModelPart[];
  materials: ModelMaterial[];
  images: ModelImage[];
  /** What was passed over without harm to the shape, such as a missing texture. */
  warnings: string[];
  /** The glTF file that it is a fragment of. All of its fragments share this. */
  original?: OriginalGltf;
  /** Those of its file, if it has a skinned mesh. The fragments of a file share these, and their materials. */
  characters?: Character[];
  /** Once a collider has needed it. */
  solid?: ModelSolid;
  /** Those that have been made so far, by `cutKey`. */
  cuts?: Partial<Record<string, CutPiece[]>>;
}

export interface Heightmap extends AssetBase {
  type: 'heightmap';
  /** The image's size. A large one has fewer `columns` and `rows` than that. */
  pixels: readonly [width: number, height: number];
  columns: number;
  rows: number;
  /** From 0 (black) to 1 (white), row by row from the top one. */
  heights: Float32Array;
}

/** The light from every direction, as an equirectangular image. */
export interface Panorama extends AssetBase {
  type: 'panorama';
  width: number;
  height: number;
  /** Linear red, green, blue and alpha as half floats, row by row from the top, with the sun dimmed. */
  pixels: Uint16Array;
  /** Where it stands, in degrees, and its irradiance. That is 0 under an even sky. */
  sun: { azimuth: number; elevation: number; light: Rgb };
  /** The irradiance from all else, on a surface that faces up and on one that faces down. */
  above: Rgb;
  below: Rgb;
  warnings: string[];
}

export type Asset = Model | Heightmap | Panorama;

/** By the `file` that a scene names them with. */
export type Assets = ReadonlyMap<string, Asset>;

/** How a model's own space becomes metres with y up. From z up, (x, y, z) goes to (x, z, -y). */
export interface Placement {
  scale: number;
  up: 'y' | 'z';
}
