/** Union-find. An item is in a set of its own until it is joined. */
export class DisjointSets<T> {
  readonly #parents = new Map<T, T>();

  rootOf(item: T): T {
    const parents = this.#parents;
    let root = item;
    for (let above = parents.get(root); above !== undefined; above = parents.get(root)) {
      const next = parents.get(above) ?? above;
      parents.set(root, next);
      root = next;
    }
    return root;
  }

  join(a: T, b: T): void {
    const [rootA, rootB] = [this.rootOf(a), this.rootOf(b)];
    if (rootA !== rootB) this.#parents.set(rootB, rootA);
  }
}

/** The items that can reach each other, by their first. Neighbours that are not items are passed over. */
export function connectedGroups<T>(
  items: Iterable<T>,
  neighboursOf: (item: T) => Iterable<T>,
): T[][] {
  const left = new Set(items);
  const groups: T[][] = [];
  for (const first of left) {
    left.delete(first);
    const group = [first];
    for (const item of group)
      for (const other of neighboursOf(item)) if (left.delete(other)) group.push(other);
    groups.push(group);
  }
  return groups;
}
