// Reads glTF and GLB as one model. Each node with a mesh is an object, as is each instance of one.
import type { Material, Node, Primitive, Texture } from '@gltf-transform/core';
import type { Matrix4 } from 'three';
import type { Model, ModelPart } from '../../document/assets';
import type { SkinnedPart } from '../../document/character';
import { sumOf } from '../../math/statistics';
import type { SourceFile } from '../files/file-store';
import { InputError } from '../../document/input-error';
import { checkTriangleCount } from '../../document/limits';
import { addImage, limitImages } from '../files/images';
import type { Tools } from '../files/tools';
import { readCharacters } from './gltf-characters';
import { type GltfFile, orDamage, readGltfFile } from './gltf-file';
import {
  type Geometry,
  placeGeometry,
  readGeometry,
  readUnskinned,
  trianglesIn,
} from './gltf-geometry';
import { readMaterial } from './gltf-materials';
import { copyCount, copyMatrix, hiddenNodes, placeNodes } from './gltf-nodes';
import { jointMatrices, strongestInfluences } from './gltf-skin';

export const primitivesOf = (node: Node): Primitive[] =>
  node.getMesh()?.listPrimitives().filter(trianglesIn) ?? [];

const nameOf = (node: Node): string => node.getName() || (node.getMesh()?.getName() ?? '');
const hasOwnWeights = (node: Node): boolean => node.getWeights().length > 0;
const weightsOf = (node: Node): number[] =>
  (hasOwnWeights(node) ? node : node.getMesh())?.getWeights() ?? [];

/** Reads the meshes of a file's nodes, and gathers in `model` the materials and images that they use. */
export class PartReader {
  readonly model: Model;
  /** The nodes of the scene that shows, parents first, each with its place. */
  readonly placed: ReadonlyMap<Node, Matrix4>;
  readonly #materials = new Map<Material, number>();
  readonly #geometries = new Map<Primitive, Geometry>();

  constructor(private readonly file: GltfFile) {
    const warnings = [...file.warnings];
    this.model = { type: 'model', parts: [], materials: [], images: [], warnings };
    this.placed = placeNodes(file.document.getRoot(), file.json);
  }

  /** Morphed, and in the node's own space. A skinned mesh goes by its joints, and is in the scene's. */
  partsOf(node: Node): Omit<ModelPart, 'object'>[] {
    const skin = node.getSkin();
    const joints = skin ? jointMatrices(skin, this.placed) : undefined;
    const known = joints || hasOwnWeights(node) ? new Map<Primitive, Geometry>() : this.#geometries;
    return primitivesOf(node).map((primitive) => {
      const geometry = known.get(primitive) ?? readGeometry(primitive, weightsOf(node), joints);
      known.set(primitive, geometry);
      return { name: nameOf(node), material: this.#indexOf(primitive.getMaterial()), ...geometry };
    });
  }

  /** Morphed, as they were bound to the node's skin. Without one they go with a single joint. */
  boundPartsOf(node: Node): SkinnedPart[] {
    const jointCount = node.getSkin()?.listJoints().length ?? 0;
    return primitivesOf(node).map((primitive) => {
      const { geometry, readInfluences } = readUnskinned(primitive, weightsOf(node));
      return {
        ...{ name: nameOf(node), object: 0, material: this.#indexOf(primitive.getMaterial()) },
        ...geometry,
        ...strongestInfluences(readInfluences(), geometry.positions.length / 3, jointCount),
      };
    });
  }

  /** Gives the model its file's characters, if there are any. */
  addCharacters(): void {
    const characters = readCharacters(this.file, this);
    if (characters.length > 0) this.model.characters = characters;
  }

  #indexOf(material: Material | null): number | undefined {
    if (!material) return undefined;
    const index =
      this.#materials.get(material) ??
      this.model.materials.push(readMaterial(material, this.#imageOf)) - 1;
    this.#materials.set(material, index);
    return index;
  }

  readonly #imageOf = (texture: Texture): number | undefined => {
    const { document, images } = this.file;
    const { name, open } = images[document.getRoot().listTextures().indexOf(texture)];
    return addImage(this.model, name, open);
  };
}

function toModel(file: GltfFile): Model {
  const reader = new PartReader(file);
  const { model, placed } = reader;
  const hidden = hiddenNodes(placed.keys());
  const trianglesOf = (node: Node): number =>
    copyCount(node) * sumOf(primitivesOf(node), trianglesIn);
  const solids = [...placed.keys()].filter((node) => !hidden.has(node) && trianglesOf(node) > 0);
  if (solids.length === 0) throw new InputError('it has no triangles');
  checkTriangleCount(sumOf(solids, trianglesOf));

  let object = 0;
  for (const node of solids) {
    const parts = reader.partsOf(node);
    for (let copy = 0; copy < copyCount(node); copy++, object++) {
      const matrix = copyMatrix(node, copy, placed);
      for (const part of parts)
        model.parts.push({ ...part, ...placeGeometry(part, matrix), object });
    }
  }
  reader.addCharacters();
  return limitImages(model);
}

export async function readGltf(source: SourceFile, tools: Tools): Promise<Model> {
  const file = await readGltfFile(source, tools);
  return orDamage(() => toModel(file));
}
