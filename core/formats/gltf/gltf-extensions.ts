// What becomes of each extension that a file names. That the library parses one says nothing.
import type { GLTF } from '@gltf-transform/core';
import { InputError } from '../../document/input-error';
import { MESHOPT_EXTENSIONS } from './gltf-container';
import { MATERIAL_EXTENSIONS } from './material-features';

/** Images of these kinds cannot be drawn. Each is warned of where it has no fallback. */
const IMAGE_FORMATS = ['KHR_texture_basisu', 'EXT_texture_avif'];

const HONOURED = [
  ...MATERIAL_EXTENSIONS.map((extension) => extension.EXTENSION_NAME),
  ...MESHOPT_EXTENSIONS,
  'EXT_mesh_gpu_instancing',
  'KHR_accessor_float16',
  'KHR_accessor_float64',
  'KHR_draco_mesh_compression',
  'KHR_mesh_primitive_restart',
  'KHR_mesh_quantization',
  'KHR_node_visibility',
];

/** The shape is right without these, so even a file that requires one opens. */
const HARMLESS = new Map([
  ['EXT_mesh_features', 'Feature ids are left out'],
  ['EXT_structural_metadata', 'Metadata is left out'],
  ['KHR_lights_punctual', 'Lights are left out'],
  ['KHR_materials_diffuse_transmission', 'Light that shines through materials is left out'],
  ['KHR_materials_pbrSpecularGlossiness', 'Gloss is approximated by roughness'],
  ['KHR_materials_variants', 'Only the default materials are used'],
  ['KHR_xmp_json_ld', 'Metadata is left out'],
]);

/** Gives the warnings, or throws for a required one. `alsoHonoured` are the caller's to read. */
export function checkExtensions(
  { extensionsUsed = [], extensionsRequired = [] }: GLTF.IGLTF,
  alsoHonoured: readonly string[],
): string[] {
  const known = [...HONOURED, ...IMAGE_FORMATS, ...alsoHonoured];
  const others = new Set(
    [...extensionsRequired, ...extensionsUsed].filter((name) => !known.includes(name)),
  );
  return [...others].map((name) => {
    const effect = HARMLESS.get(name);
    if (effect) return `${effect} (${name}).`;
    if (!extensionsRequired.includes(name)) return `The extension ${name} is passed over.`;
    throw new InputError(`it needs the glTF extension ${name}, which is not supported`);
  });
}

/** The library would take an image that cannot be drawn over the PNG or JPEG behind it. */
export function preferFallbackImages({ textures = [] }: GLTF.IGLTF): void {
  for (const texture of textures) {
    const others = Object.entries(texture.extensions ?? {}).filter(
      ([name]) => !IMAGE_FORMATS.includes(name),
    );
    if (texture.source !== undefined || others.length > 0)
      texture.extensions = Object.fromEntries(others);
  }
}
