export function cached<K, V>(cache: Map<K, V>, key: K, create: () => V): V {
  if (!cache.has(key)) cache.set(key, create());
  return cache.get(key) as V;
}
