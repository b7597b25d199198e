/** A `Map` or a `WeakMap`. */
interface Cache<K, V> {
  get(key: K): V | undefined;
  has(key: K): boolean;
  set(key: K, value: V): unknown;
}

/** What the cache has for `key`, which is made and put there if need be. */
export function cached<K, V>(cache: Cache<K, V>, key: NoInfer<K>, create: () => NoInfer<V>): V {
  if (!cache.has(key)) cache.set(key, create());
  return cache.get(key) as V;
}

/** Works out a result once for each object, and keeps it for as long as that object lives. */
export function memoized<K extends object, V>(compute: (key: K) => V): (key: K) => V {
  const results = new WeakMap<K, V>();
  return (key) => results.get(key) ?? cached(results, key, () => compute(key));
}
