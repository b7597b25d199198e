// The materials of an OBJ file.
import type { Model, ModelMaterial } from '../../document/assets';
import { clamp } from '../../math/vectors';
import type { SourceFile } from '../files/file-store';
import { decodeText, splitLines } from '../files/text';
import { addImage, IMAGE_EXTENSIONS, orWarn } from '../files/images';

interface Definition {
  library: SourceFile;
  /** What follows each keyword, which is in lower case. */
  fields: Map<string, string>;
}

/** Such as `-s 2 2 1` or `-clamp on`, before the name of a texture. */
const MAP_OPTIONS = /^(-(imfchan|type)\s+\S+\s+|-[a-z_]+\s+((on|off|[-+]?[\d.]+)\s+)+)+/i;

/** Colours in OBJ and MTL files are taken as sRGB. */
export function toLinear(value: number): number {
  return value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4;
}

function readLibrary(library: SourceFile, definitions: Map<string, Definition>): void {
  let fields = new Map<string, string>();
  for (const line of splitLines(decodeText(library.bytes))) {
    const [keyword] = line.trim().split(/\s/, 1);
    const rest = line.trim().slice(keyword.length).trim();
    if (keyword.toLowerCase() === 'newmtl') {
      fields = new Map();
      definitions.set(rest, { library, fields });
    } else fields.set(keyword.toLowerCase(), rest);
  }
}

function toMaterial(model: Model, name: string, { library, fields }: Definition): ModelMaterial {
  const number = (keyword: string, index: number, fallback: number, max = 1): number => {
    const value = parseFloat(fields.get(keyword)?.split(/\s+/).at(index)?.replace(',', '.') ?? '');
    return Number.isNaN(value) ? fallback : clamp(value, 0, max);
  };
  const color = (keyword: string, fallback: number): [number, number, number] => {
    const red = number(keyword, 0, fallback);
    return [toLinear(red), toLinear(number(keyword, 1, red)), toLinear(number(keyword, 2, red))];
  };
  const map = fields
    .get('map_kd')
    ?.replace(MAP_OPTIONS, '')
    .replace(/^"(.*)"$/, '$1');
  const colorImage = map
    ? addImage(model, map, () => library.beside(map, IMAGE_EXTENSIONS))
    : undefined;
  const opacity = number('d', 0, 1 - number('tr', 0, 0));
  return {
    name,
    color: [...color('kd', colorImage === undefined ? 0.8 : 1), opacity],
    emissive: color('ke', 0),
    metalness: number('pm', 0, 0),
    roughness: number('pr', 0, 1 - Math.sqrt(number('ns', 0, 40, 1000) / 1000)),
    alpha: opacity < 1 ? 'blend' : 'opaque',
    colorImage,
  };
}

/** Adds the materials that are `used` to a model, and gives their indices by name. */
export function addMaterials(
  model: Model,
  source: SourceFile,
  statements: Iterable<string>,
  used: ReadonlySet<string>,
): Map<string, number> {
  const definitions = new Map<string, Definition>();
  // One statement may name several files, and a name may have spaces.
  for (const name of [...statements].flatMap((names) => names.split(/(?<=\.mtl"?)\s+/i))) {
    const open = (): SourceFile => source.beside(name.replace(/^"(.*)"$/, '$1'), ['.mtl']);
    const library = orWarn(model, 'A material file', open);
    if (library) readLibrary(library, definitions);
  }
  const indices = new Map<string, number>();
  for (const name of used) {
    const definition = definitions.get(name);
    if (!definition) continue;
    definition.library.keep();
    indices.set(name, model.materials.push(toMaterial(model, name, definition)) - 1);
  }
  return indices;
}
