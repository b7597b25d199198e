/** Remembers the last `size` results for each asset, for as long as the asset lives. */
export function assetCache<T>(
  size = Infinity,
): (asset: object, key: readonly unknown[], make: () => T) => T {
  const results = new WeakMap<object, Map<string, T>>();
  return (asset, key, make) => {
    const known = results.get(asset) ?? new Map<string, T>();
    results.set(asset, known);
    const result = known.get(key.join()) ?? make();
    known.set(key.join(), result);
    if (known.size > size) known.delete([...known.keys()][0]);
    return result;
  };
}
