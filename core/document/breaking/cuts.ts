// The cuts of breakable bodies. A model's takes a while, so it is made once, away from the page and
// the tick, and travels with the model.
import { cached } from '../../collections/cached';
import type { CutSettings } from '../../geometry/fracture/patterns';
import { assetCache } from '../asset-cache';
import type { AssetBase, Assets, CutPiece, Model } from '../assets';
import type { SceneBody, SceneShape } from '../schema';
import { shapeSurface } from '../shape-surface';
import { modelNamed, primitiveSize } from '../solids';
import { cutModel } from './cut-model';
import { canBeCut } from './rules';
import { CUT_AXES, type Fracture } from './schema';

/** It may work on another thread. */
export type Cutter = (model: Model, settings: CutSettings, file: string) => Promise<CutPiece[]>;

export type Breakable = Partial<Pick<SceneBody, 'shape' | 'fracture'>>;

/** In the shape's own space, where a model may have z up. */
function settingsOf(shape: SceneShape, { pieces, seed, pattern, axis }: Fracture): CutSettings {
  const isTipped = shape.type === 'model' && shape.up === 'z' && axis !== 'x';
  const own = axis && pattern !== 'chunks' ? CUT_AXES.indexOf(axis) : undefined;
  return { pieces, seed, pattern, axis: isTipped && own !== undefined ? 3 - own : own };
}

const cutKey = (shape: SceneShape, fracture: Fracture): string =>
  Object.values(settingsOf(shape, fracture)).join();

const primitives: AssetBase = {};
const primitiveCuts = assetCache<CutPiece[]>('cuts', 256);
const modelCuts = new WeakMap<Model['parts'], Map<string, CutPiece[]>>();

function cutPrimitive(
  shape: Exclude<SceneShape, { type: 'model' | 'empty' }>,
  settings: CutSettings,
): CutPiece[] {
  const parts = [{ ...shapeSurface(shape), object: 0, name: shape.type }];
  return cutModel({ parts, materials: [] }, settings);
}

/** As the model carries it, or else made now. The same object for as long as it is remembered. */
export function cutOf(shape: SceneShape, fracture: Fracture, assets: Assets): CutPiece[] {
  if (shape.type === 'empty') return [];
  const [key, settings] = [cutKey(shape, fracture), settingsOf(shape, fracture)];
  if (shape.type !== 'model') {
    const keys = [key, shape.type, ...primitiveSize(shape)];
    return primitiveCuts(primitives, keys, () => cutPrimitive(shape, settings));
  }
  const model = modelNamed(shape.file, assets);
  const made = cached(modelCuts, model.parts, () => new Map());
  return cached(made, key, () => model.cuts?.[key] ?? cutModel(model, settings));
}

/** Whether it has a model that has not been cut as its fracture says. */
export function awaitsCut({ shape, fracture }: Breakable, assets: Assets): boolean {
  if (!fracture || shape?.type !== 'model') return false;
  const model = assets.get(shape.file);
  return model?.type === 'model' && canBeCut(model) && !model.cuts?.[cutKey(shape, fracture)];
}

/** `assets`, with the cuts that they lacked for `bodies`. */
export async function withCuts(
  bodies: Iterable<Breakable>,
  assets: Assets,
  cut: Cutter,
): Promise<Assets> {
  const all = new Map(assets);
  for (const { shape, fracture } of bodies) {
    if (!fracture || shape?.type !== 'model' || !awaitsCut({ shape, fracture }, all)) continue;
    const model = modelNamed(shape.file, all);
    const pieces = await cut(model, settingsOf(shape, fracture), shape.file);
    all.set(shape.file, { ...model, cuts: { ...model.cuts, [cutKey(shape, fracture)]: pieces } });
  }
  return all;
}
