// What must be worked out, before a scene can have some shapes, and how that joins its assets.
import type { Quality } from '../geometry/decomposition';
import type { Asset, Assets, Model, ModelSolid } from './assets';
import { type ColliderChoice, needsSolid, qualityOf } from './colliders';
import type { ColliderShape, SceneShape } from './schema';

/** Gives a model's solid, with its hulls if there is a quality. It may work on another thread. */
export type SolidMaker = (
  model: Model,
  quality: Quality | undefined,
  file: string,
) => Promise<ModelSolid>;

export function isPrepared({ solid }: Model, choice: ColliderChoice): boolean {
  const quality = qualityOf(choice);
  return quality ? solid?.hulls[quality] !== undefined : !needsSolid(choice) || solid !== undefined;
}

/** The models that lacked something for `shapes`, now with it. */
export async function prepareColliders(
  shapes: Iterable<SceneShape | ColliderShape>,
  assets: Assets,
  makeSolid: SolidMaker,
): Promise<Map<string, Model>> {
  const prepared = new Map<string, Model>();
  for (const shape of shapes) {
    if (shape.type !== 'model') continue;
    const model = prepared.get(shape.file) ?? assets.get(shape.file);
    if (model?.type !== 'model' || isPrepared(model, shape)) continue;
    prepared.set(shape.file, {
      ...model,
      solid: await makeSolid(model, qualityOf(shape), shape.file),
    });
  }
  return prepared;
}

function withSolid(known: Asset | undefined, added: Asset): Asset {
  if (known?.type !== 'model' || added.type !== 'model' || !added.solid) return known ?? added;
  const hulls = { ...added.solid.hulls, ...known.solid?.hulls };
  const isNew = !known.solid || Object.keys(hulls).length > Object.keys(known.solid.hulls).length;
  return isNew ? { ...known, solid: { ...added.solid, hulls } } : known;
}

function merged(known: Asset | undefined, added: Asset): Asset {
  const asset = withSolid(known, added);
  if (asset.type !== 'model' || added.type !== 'model') return asset;
  const isNew = Object.keys(added.cuts ?? {}).some((key) => !asset.cuts?.[key]);
  return isNew ? { ...asset, cuts: { ...added.cuts, ...asset.cuts } } : asset;
}

/** An asset that is known stays, but gains what has been worked out about it since. */
export function withAssets(known: Assets, added: Assets): Assets {
  const all = new Map(known);
  for (const [file, asset] of added) all.set(file, merged(known.get(file), asset));
  return all;
}
