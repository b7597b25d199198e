import type { AssetBase } from './assets';

/** Remembers the last `size` results on the asset itself, under `name`, so that they travel with it. */
export function assetCache<T>(
  name: string,
  size = Infinity,
): (asset: AssetBase, key: readonly unknown[], make: () => T) => T {
  return (asset, key, make) => {
    const known = ((asset.built ??= {})[name] ??= new Map()) as Map<string, T>;
    const result = known.get(key.join()) ?? make();
    known.set(key.join(), result);
    if (known.size > size) known.delete([...known.keys()][0]);
    return result;
  };
}
