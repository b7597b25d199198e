// Reads files that exist only in memory, and measures what comes out.
import { cross, dot, length, subtract, vec3At } from '../../core/math/vectors';
import { nodeTools } from '../hosts/node/tools';
import { InputError } from '../../core/document/input-error';
import { loadAssets } from '../../core/formats/scene/load-assets';
import { ENGINES_FOLDER } from './worlds';

export const TOOLS = nodeTools(ENGINES_FOLDER);
export const AS_IT_IS = { scale: 1, up: 'y' };

/** `files` holds text or bytes by path. */
export const folderOf = (files) => (path) => {
  if (!Object.hasOwn(files, path)) throw new InputError('there is no such file');
  return Buffer.from(files[path]);
};

/** Loads the first of `files`, with the others around it. */
export async function load(files) {
  const [name] = Object.keys(files);
  const loaded = await loadAssets([name], {}, folderOf(files), TOOLS);
  return { asset: loaded.assets.get(name), kept: [...loaded.files.keys()] };
}

export const assetFrom = async (name, content) => (await load({ [name]: content })).asset;

export function trianglesOf({ positions, indices }) {
  return Array.from({ length: indices.length / 3 }, (_, i) =>
    [0, 1, 2].map((k) => vec3At(positions, 3 * indices[3 * i + k])),
  );
}

export const normalOf = ([a, b, c]) => cross(subtract(b, a), subtract(c, a));

const sumOver = (model, measure) =>
  model.parts.flatMap(trianglesOf).reduce((sum, triangle) => sum + measure(triangle), 0);
export const areaOf = (model) => sumOver(model, (triangle) => length(normalOf(triangle)) / 2);
/** Negative if it is inside out. */
export const volumeOf = (model) => sumOver(model, ([a, b, c]) => dot(a, cross(b, c)) / 6);
