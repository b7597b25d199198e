import { decomposeModel, solidOfModel } from '../../document/model-solid';
import { prepareColliders } from '../../document/prepare-colliders';
import type { SceneShape } from '../../document/schema';
import { nameOf } from '../files/paths';
import type { Tools } from '../files/tools';
import type { LoadedAssets } from './load-assets';

/** Gives the models in `assets` what the shapes' colliders are made from. */
export async function loadColliders(
  shapes: Iterable<SceneShape>,
  assets: LoadedAssets['assets'],
  tools: Tools,
): Promise<void> {
  const prepared = await prepareColliders(shapes, assets, async (model, quality, file) => {
    if (!quality) return solidOfModel(model);
    const label = `Making the collider of ${nameOf(file)}`;
    return decomposeModel(model, quality, await tools.vhacd(), (share) =>
      tools.onProgress?.(share, label),
    );
  });
  for (const [file, model] of prepared) assets.set(file, model);
}
