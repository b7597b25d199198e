import { cutModel } from '../../document/breaking/cut-model';
import { type Breakable, withCuts } from '../../document/breaking/cuts';
import { decomposeModel, solidOfModel } from '../../document/model-solid';
import { prepareColliders, type SolidMaker } from '../../document/prepare-colliders';
import type { ColliderShape, SceneShape } from '../../document/schema';
import { nameOf } from '../files/paths';
import type { Tools } from '../files/tools';
import type { LoadedAssets } from './load-assets';
import { splitFragment } from '../../document/fragments';

/** Works on this thread. */
export function solidMaker(tools: Tools): SolidMaker {
  return async (model, quality, file) => {
    if (!quality) return solidOfModel(model);
    const label = `Making the collider of ${nameOf(splitFragment(file).file)}`;
    return decomposeModel(model, quality, await tools.vhacd(), (share) =>
      tools.onProgress?.(share, label),
    );
  };
}

/** Gives the models in `assets` what the shapes' colliders are made from. */
export async function loadColliders(
  shapes: Iterable<SceneShape | ColliderShape>,
  assets: LoadedAssets['assets'],
  tools: Tools,
): Promise<void> {
  const prepared = await prepareColliders(shapes, assets, solidMaker(tools));
  for (const [file, model] of prepared) assets.set(file, model);
}

/** Gives the models in `assets` the cuts of the bodies that are breakable. */
export async function loadCuts(
  bodies: Iterable<Breakable>,
  assets: LoadedAssets['assets'],
  { onProgress }: Tools,
): Promise<void> {
  const cut = await withCuts(bodies, assets, (model, settings, file) => {
    const label = `Cutting ${nameOf(splitFragment(file).file)}`;
    return Promise.resolve(cutModel(model, settings, (share) => onProgress?.(share, label)));
  });
  for (const [file, asset] of cut) assets.set(file, asset);
}
