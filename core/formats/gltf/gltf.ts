// Reads glTF and GLB. Each node with a mesh is a piece, as is each instance of one.
import {
  Logger,
  type Material,
  type Primitive,
  type Root,
  type Texture,
  WebIO,
} from '@gltf-transform/core';
import { ALL_EXTENSIONS, type PBRSpecularGlossiness } from '@gltf-transform/extensions';
import { clamp } from '../../math/vectors';
import type { Model, ModelMaterial } from '../../document/assets';
import type { SourceFile } from '../files/file-store';
import { asDamage, InputError } from '../../document/input-error';
import { checkTriangleCount } from '../../document/limits';
import type { Tools } from '../files/tools';
import { type GltfContainer, MESHOPT_EXTENSIONS, openGltf } from './gltf-container';
import { type Geometry, placeGeometry, readGeometry, trianglesIn } from './gltf-geometry';
import { copyCount, copyMatrix, placeNodes } from './gltf-nodes';
import { addImage } from '../files/images';

type ImageOf = (texture: Texture | null) => number | undefined;

function toMaterial(material: Material, imageOf: ImageOf): ModelMaterial {
  const glossy = material.getExtension<PBRSpecularGlossiness>(
    'KHR_materials_pbrSpecularGlossiness',
  );
  const unit = (value: number): number => clamp(value, 0, 1) || 0;
  const [red, green, blue, opacity = 1] = (
    glossy?.getDiffuseFactor() ?? material.getBaseColorFactor()
  ).map(unit);
  const glow = material.getEmissiveFactor().map(unit);
  const mode = material.getAlphaMode();
  return {
    name: material.getName(),
    color: [red, green, blue, opacity],
    emissive: [glow[0], glow[1], glow[2]],
    metalness: glossy ? 0 : unit(material.getMetallicFactor()),
    roughness: unit(glossy ? 1 - glossy.getGlossinessFactor() : material.getRoughnessFactor()),
    alpha: mode === 'BLEND' ? 'blend' : mode === 'MASK' ? 'mask' : 'opaque',
    colorImage: imageOf(glossy?.getDiffuseTexture() ?? material.getBaseColorTexture()),
    normalImage: imageOf(material.getNormalTexture()),
    metalRoughImage: imageOf(material.getMetallicRoughnessTexture()),
    emissiveImage: imageOf(material.getEmissiveTexture()),
  };
}

function toModel(root: Root, { json, images }: GltfContainer): Model {
  const placed = placeNodes(root, json);
  const solids = [...placed.keys()]
    .map((node) => ({
      node,
      primitives: node.getMesh()?.listPrimitives().filter(trianglesIn) ?? [],
    }))
    .filter(({ node, primitives }) => primitives.length > 0 && copyCount(node) > 0);
  if (solids.length === 0) throw new InputError('it has no triangles');
  let triangles = 0;
  for (const { node, primitives } of solids) {
    for (const primitive of primitives) triangles += copyCount(node) * trianglesIn(primitive);
  }
  checkTriangleCount(triangles);

  const model: Model = { type: 'model', parts: [], materials: [], images: [], warnings: [] };
  const textures = root.listTextures();
  const imageOf: ImageOf = (texture) => {
    if (!texture) return undefined;
    const { name, open } = images[textures.indexOf(texture)];
    return addImage(model, name, open);
  };
  const materials = new Map<Material, number>();
  const indexOf = (material: Material | null): number | undefined => {
    if (!material) return undefined;
    const index =
      materials.get(material) ?? model.materials.push(toMaterial(material, imageOf)) - 1;
    materials.set(material, index);
    return index;
  };

  const geometries = new Map<Primitive, Geometry>();
  let piece = 0;
  for (const { node, primitives } of solids) {
    const name = node.getName() || (node.getMesh()?.getName() ?? '');
    for (let copy = 0; copy < copyCount(node); copy++, piece++) {
      const matrix = copyMatrix(node, copy, placed);
      for (const primitive of primitives) {
        const geometry = geometries.get(primitive) ?? readGeometry(primitive);
        geometries.set(primitive, geometry);
        const material = indexOf(primitive.getMaterial());
        model.parts.push({ piece, name, material, ...placeGeometry(geometry, matrix) });
      }
    }
  }
  return model;
}

function open(source: SourceFile): { container: GltfContainer; extensions: Set<string> } {
  try {
    const container = openGltf(source);
    const { extensionsUsed, extensionsRequired } = container.json;
    const unknown = extensionsRequired?.find(
      (name) => !ALL_EXTENSIONS.some((known) => known.EXTENSION_NAME === name),
    );
    if (unknown)
      throw new InputError(`it needs the glTF extension ${unknown}, which is not supported`);
    return { container, extensions: new Set(extensionsUsed) };
  } catch (error) {
    throw asDamage(error);
  }
}

export async function readGltf(source: SourceFile, tools: Tools): Promise<Model> {
  const { container, extensions } = open(source);
  // `readJSON` works on what it is given, and fetches nothing.
  const io = new WebIO()
    .setLogger(new Logger(Logger.Verbosity.SILENT))
    .registerExtensions(ALL_EXTENSIONS);
  if (extensions.has('KHR_draco_mesh_compression')) {
    io.registerDependencies({ 'draco3d.decoder': await tools.dracoDecoder() });
  }
  if (MESHOPT_EXTENSIONS.some((name) => extensions.has(name))) {
    io.registerDependencies({ 'meshopt.decoder': await tools.meshoptDecoder() });
  }
  try {
    return toModel((await io.readJSON(container)).getRoot(), container);
  } catch (error) {
    throw asDamage(error);
  }
}
