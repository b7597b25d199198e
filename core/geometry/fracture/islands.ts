// What a cell holds may be in several parts, as two legs of a chair are.
import { connectedGroups, DisjointSets } from '../../collections/disjoint-sets';
import { groupBy } from '../../collections/group-by';
import { type Bounds, boundsOf, meet } from '../bounds';
import { type Face, verticesOf } from './clip';
import type { Origin } from './solids';
import { fanOf, type Region, regionsOf } from './triangulate';

/** The parts that hang together. Those whose boxes meet count as one, so no two hulls overlap. */
export function islandsOf(
  points: readonly number[],
  faces: readonly Face<Origin>[],
  slack: number,
): Region<Origin>[][] {
  const regions = faces.flatMap((face) =>
    face.origin.corners ? [fanOf(face)] : regionsOf(points, face),
  );
  const sets = new DisjointSets<number>();
  for (const { edges } of regions) for (const vertex of edges) sets.join(edges[0], vertex);
  let islands = [...groupBy(regions, ({ edges }) => sets.rootOf(edges[0])).values()];

  for (let count = Infinity; islands.length > 1 && islands.length < count;) {
    count = islands.length;
    const boxed = islands.map((island): [Region<Origin>[], Bounds] => [
      island,
      boundsOf([verticesOf(points, island)]),
    ]);
    islands = connectedGroups(boxed, ([, own]) =>
      boxed.filter(([, other]) => meet(own, other, slack)),
    ).map((group) => group.flatMap(([island]) => island));
  }
  return islands;
}
