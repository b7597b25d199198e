import { type Document, Logger, WebIO } from '@gltf-transform/core';
import { ALL_EXTENSIONS } from '@gltf-transform/extensions';
import { asDamage } from '../../document/input-error';
import type { SourceFile } from '../files/file-store';
import type { Tools } from '../files/tools';
import { type GltfContainer, MESHOPT_EXTENSIONS, openGltf } from './gltf-container';
import { checkExtensions, preferFallbackImages } from './gltf-extensions';

export interface GltfFile extends Pick<GltfContainer, 'json' | 'images' | 'animations'> {
  document: Document;
  warnings: string[];
}

/** Checks and unpacks a glTF or GLB file. `alsoHonoured` are extensions that the caller reads from the JSON. */
export async function readGltfFile(
  source: SourceFile,
  tools: Tools,
  alsoHonoured: readonly string[] = [],
): Promise<GltfFile> {
  const { container, warnings, used } = orDamage(() => {
    const container = openGltf(source);
    preferFallbackImages(container.json);
    const warnings = checkExtensions(container.json, alsoHonoured);
    return { container, warnings, used: new Set(container.json.extensionsUsed) };
  });
  // `readJSON` works on what it is given, and fetches nothing.
  const io = new WebIO()
    .setLogger(new Logger(Logger.Verbosity.SILENT))
    .registerExtensions(ALL_EXTENSIONS);
  if (used.has('KHR_draco_mesh_compression'))
    io.registerDependencies({ 'draco3d.decoder': await tools.dracoDecoder() });
  if (MESHOPT_EXTENSIONS.some((name) => used.has(name)))
    io.registerDependencies({ 'meshopt.decoder': await tools.meshoptDecoder() });

  const { json, resources, images, animations } = container;
  const extensionsRequired = json.extensionsRequired?.filter(
    (name) => !alsoHonoured.includes(name),
  );
  // The library refuses a version 2.1, which is compatible.
  const plain = { ...json, asset: { ...json.asset, version: '2.0' }, extensionsRequired };
  const document = await io.readJSON({ json: plain, resources }).catch((error: unknown) => {
    throw asDamage(error);
  });
  return { document, json, images, animations, warnings };
}

/** For work on a file's content, over which the library may trip. */
export function orDamage<T>(work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw asDamage(error);
  }
}
