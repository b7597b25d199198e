// A tree as the list of rows that it shows.

export interface TreeNode<Id> {
  id: Id;
  parent?: Id;
  name: string;
}

export interface Row<Id> {
  id: Id;
  /** 0 at the top. */
  depth: number;
  /** Its place among its siblings, from 1, and their number. */
  place: number;
  siblings: number;
  children: number;
  isExpanded: boolean;
  /** False if a search shows it only as the way to a match. */
  isMatch: boolean;
}

export interface Tree<Id> {
  nodes: ReadonlyMap<Id, TreeNode<Id>>;
  /** The top's are under undefined. */
  children: ReadonlyMap<Id | undefined, readonly TreeNode<Id>[]>;
}

/** Siblings keep the order of the list. */
export function treeOf<Id>(nodes: readonly TreeNode<Id>[]): Tree<Id> {
  const tree = {
    nodes: new Map<Id, TreeNode<Id>>(),
    children: new Map<Id | undefined, TreeNode<Id>[]>(),
  };
  for (const node of nodes) {
    tree.nodes.set(node.id, node);
    const siblings = tree.children.get(node.parent);
    if (siblings) siblings.push(node);
    else tree.children.set(node.parent, [node]);
  }
  return tree;
}

export function* ancestorsOf<Id>({ nodes }: Tree<Id>, id: Id): Generator<Id> {
  for (let at = nodes.get(id)?.parent; at !== undefined; at = nodes.get(at)?.parent) yield at;
}

/** A branch with more children than this is folded until it is asked for. */
const FEW = 30;

function searched<Id>(tree: Tree<Id>, query: string): { matches: Set<Id>; ways: Set<Id> } {
  const [matches, ways] = [new Set<Id>(), new Set<Id>()];
  for (const { id, name } of tree.nodes.values()) {
    if (!name.toLowerCase().includes(query)) continue;
    matches.add(id);
    for (const ancestor of ancestorsOf(tree, id)) {
      if (ways.has(ancestor)) break;
      ways.add(ancestor);
    }
  }
  return { matches, ways };
}

/** `expanded` holds the user's choices. A search shows its matches and the way to them instead. */
export function rowsOf<Id>(
  tree: Tree<Id>,
  expanded: ReadonlyMap<Id, boolean>,
  query: string,
): Row<Id>[] {
  const found = query.trim() ? searched(tree, query.trim().toLowerCase()) : undefined;
  function rowsUnder(parent: Id | undefined, depth: number): Row<Id>[] {
    const all = tree.children.get(parent) ?? [];
    const shown = found ? all.filter(({ id }) => found.matches.has(id) || found.ways.has(id)) : all;
    return shown.map(({ id }, i) => {
      const children = tree.children.get(id)?.length ?? 0;
      const isExpanded =
        children > 0 && (found?.ways.has(id) ?? expanded.get(id) ?? children <= FEW);
      const isMatch = found?.matches.has(id) ?? true;
      return { id, depth, place: i + 1, siblings: shown.length, children, isExpanded, isMatch };
    });
  }
  // With a stack of its own, because a chain of parents may be thousands deep.
  const [rows, waiting]: Row<Id>[][] = [[], rowsUnder(undefined, 0).reverse()];
  for (let row = waiting.pop(); row; row = waiting.pop()) {
    rows.push(row);
    if (row.isExpanded)
      for (const child of rowsUnder(row.id, row.depth + 1).reverse()) waiting.push(child);
  }
  return rows;
}
