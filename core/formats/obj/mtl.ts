// The materials of an OBJ file.
import type { Model } from '../../document/assets';
import type { ModelMaterial, ModelTexture } from '../../document/materials';
import { clamp } from '../../math/vectors';
import type { SourceFile } from '../files/file-store';
import { decodeText, splitLines } from '../files/text';
import { addImage, IMAGE_EXTENSIONS, orWarn, warn } from '../files/images';

interface Definition {
  library: SourceFile;
  /** What follows each keyword, which is in lower case. */
  fields: Map<string, string>;
}

/** Such as `-s 2 2 1` or `-clamp on`, before the name of a texture. */
const MAP_OPTIONS =
  /^(-(imfchan|type)\s+\S+\s+|-[a-z_]+\s+((on|off|[-+]?[\d.]+(e[-+]?\d+)?)\s+)+)+/i;

const MAPS = { map_kd: 'map', map_ke: 'emissiveMap', norm: 'normalMap' } as const;
const OTHER_MAPS = /^(map_|bump$|disp$|decal$|refl$)/;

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

function readTexture(
  model: Model,
  library: SourceFile,
  statement: string,
): ModelTexture | undefined {
  const options = MAP_OPTIONS.exec(statement)?.[0] ?? '';
  const file = statement.slice(options.length).replace(/^"(.*)"$/, '$1');
  const image = addImage(model, file, () => library.beside(file, IMAGE_EXTENSIONS));
  if (image === undefined) return undefined;
  const numbersAfter = (option: string): number[] => {
    const words = options.toLowerCase().split(/\s+/);
    const numbers = words.includes(option)
      ? words.slice(words.indexOf(option) + 1).map(parseFloat)
      : [];
    return numbers.slice(0, numbers.findIndex(Number.isNaN));
  };
  const [scaleU = 1, scaleV = 1] = numbersAfter('-s');
  const [offsetU = 0, offsetV = 0] = numbersAfter('-o');
  const wrap = /-clamp\s+on/i.test(options) ? 'clamp' : 'repeat';
  const texture: ModelTexture = { image, uvSet: 0, wrap: [wrap, wrap] };
  if (scaleU === 1 && scaleV === 1 && offsetU === 0 && offsetV === 0) return texture;
  // Here v runs up the image, and in the model down.
  const offset = [offsetU, 1 - scaleV - offsetV] as const;
  return { ...texture, transform: { offset, rotation: 0, scale: [scaleU, scaleV] } };
}

function readMaps(
  model: Model,
  { library, fields }: Definition,
): NonNullable<ModelMaterial['maps']> {
  const maps: ModelMaterial['maps'] = {};
  for (const [keyword, statement] of fields) {
    if (statement === '') continue;
    if (Object.hasOwn(MAPS, keyword)) {
      const texture = readTexture(model, library, statement);
      if (texture) maps[MAPS[keyword as keyof typeof MAPS]] = texture;
    } else if (OTHER_MAPS.test(keyword))
      warn(model, `Textures of the kind ${keyword} are left out.`);
  }
  return maps;
}

function toMaterial(model: Model, name: string, definition: Definition): ModelMaterial {
  const { fields } = definition;
  const number = (keyword: string, index: number, fallback: number, max = 1): number => {
    const value = parseFloat(fields.get(keyword)?.split(/\s+/).at(index)?.replace(',', '.') ?? '');
    return Number.isNaN(value) ? fallback : clamp(value, 0, max);
  };
  const color = (keyword: string, fallback: number): [number, number, number] => {
    const red = number(keyword, 0, fallback);
    return [toLinear(red), toLinear(number(keyword, 1, red)), toLinear(number(keyword, 2, red))];
  };
  const maps = readMaps(model, definition);
  const lacksGlow = fields.has('map_ke') && !maps.emissiveMap;
  const opacity = number('d', 0, 1 - number('tr', 0, 0));
  return {
    name,
    color: [...color('kd', maps.map ? 1 : 0.8), opacity],
    emissive: lacksGlow ? [0, 0, 0] : color('ke', maps.emissiveMap ? 1 : 0),
    metalness: number('pm', 0, 0),
    roughness: number('pr', 0, 1 - Math.sqrt(number('ns', 0, 40, 1000) / 1000)),
    alpha: opacity < 1 ? 'blend' : 'opaque',
    maps,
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
