import { z } from 'zod';
import { memoized } from '../../collections/cached';
import { SCENE_FORMAT, SCENE_VERSION, type SceneData, sceneFile } from '../../document/schema';
import { sameData } from '../../collections/same-data';
import { sumOf } from '../../math/statistics';
import { base64Length, encodeBase64 } from '../files/base64';
import { joinBytes } from '../files/bytes';
import { inlineJson } from '../files/json';
import { within } from '../../document/input-error';
import { checkFileSize, MAX_SCENE_MB } from '../../document/limits';
import { encodeText } from '../files/text';

type Fields = Record<string, unknown>;
type Variants = z.ZodUnion<z.ZodObject<{ type: z.ZodLiteral }>[]>;

/** The fields that the schema knows, in its order, but for those that it would fill in itself. */
export function withoutDefaults(schema: unknown, value: unknown): unknown {
  if (
    schema instanceof z.ZodDefault ||
    schema instanceof z.ZodOptional ||
    schema instanceof z.ZodNullable ||
    schema instanceof z.ZodReadonly
  ) {
    return withoutDefaults(schema.unwrap(), value);
  }
  if (schema instanceof z.ZodArray) {
    return (value as unknown[]).map((item) => withoutDefaults(schema.element, item));
  }
  if (schema instanceof z.ZodUnion) {
    const { type } = value as Fields;
    const variant = (schema as Variants).options.find(({ shape }) => shape.type.value === type);
    return withoutDefaults(variant, value);
  }
  if (!(schema instanceof z.ZodObject)) return value;
  const kept: Fields = {};
  for (const [key, field] of Object.entries<unknown>(schema.shape)) {
    const given = (value as Fields)[key];
    const isDefault = field instanceof z.ZodDefault && sameData(given, field.def.defaultValue);
    if (given !== undefined && !isDefault) kept[key] = withoutDefaults(field, given);
  }
  return kept;
}

/** A scene as its file holds it: the header first, and no value that is the default. */
export function sceneToJson(scene: SceneData): object {
  const file = { format: SCENE_FORMAT, version: SCENE_VERSION, ...scene };
  return withoutDefaults(sceneFile, file) as object;
}

/** As a scene's `assets`. */
export function embedFiles(files: ReadonlyMap<string, Uint8Array>): Record<string, string> {
  return Object.fromEntries([...files].map(([path, bytes]) => [path, encodeBase64(bytes)]));
}

function topField([key, value]: [string, unknown]): string {
  if (!['groups', 'bodies', 'joints'].includes(key)) return `  "${key}": ${inlineJson(value)}`;
  const lines = (value as unknown[]).map((item) => `    ${inlineJson(item)}`);
  return `  "${key}": [\n${lines.join(',\n')}\n  ]`;
}

const base64Of = memoized((bytes: Uint8Array) => encodeText(encodeBase64(bytes)));

/** A scene file with `files` embedded. Throws InputError if it would be too large to open again. */
export function sceneChunks(
  scene: SceneData,
  files: ReadonlyMap<string, Uint8Array>,
): Uint8Array[] {
  const checkSize = (bytes: number): void =>
    within('the scene with its files', () => checkFileSize(bytes, MAX_SCENE_MB));
  checkSize(sumOf([...files.values()], base64Length));

  const chunks = [encodeText(`{\n${Object.entries(sceneToJson(scene)).map(topField).join(',\n')}`)];
  [...files].forEach(([path, bytes], i) => {
    const opening = i === 0 ? ',\n  "assets": {' : '",';
    chunks.push(encodeText(`${opening}\n    ${JSON.stringify(path)}: "`), base64Of(bytes));
  });
  chunks.push(encodeText(files.size > 0 ? '"\n  }\n}\n' : '\n}\n'));
  checkSize(sumOf(chunks, (chunk) => chunk.length));
  return chunks;
}

export function writeScene(scene: SceneData, files: ReadonlyMap<string, Uint8Array>): Uint8Array {
  return joinBytes(sceneChunks(scene, files));
}
