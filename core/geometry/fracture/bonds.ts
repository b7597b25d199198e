// Which pieces hold on to which, and the joining of those that are too many or too small.
import { connectedGroups } from '../../collections/disjoint-sets';
import { groupBy } from '../../collections/group-by';
import { sumOf } from '../../math/statistics';
import { length, subtract, type Vec3 } from '../../math/vectors';
import { type Bounds, meet } from '../bounds';

export interface Island {
  cell: number;
  volume: number;
  /** Of its box. */
  middle: Vec3;
  hulls: readonly Float32Array[];
  /** The box about each of its caps, and the cell beyond that. */
  caps: readonly { neighbour: number; bounds: Bounds }[];
}

/** Islands that never part. */
interface Piece<T> {
  islands: T[];
  volume: number;
  neighbours: Set<Piece<T>>;
}

/** As a share of the mean volume. Anything smaller would only slow the solver down. */
const CRUMB = 0.01;

function link<T>(a: Piece<T>, b: Piece<T>): void {
  a.neighbours.add(b);
  b.neighbours.add(a);
}

function faceEachOther(a: Island, b: Island, slack: number): boolean {
  const theirs = b.caps.filter(({ neighbour }) => neighbour === a.cell);
  return a.caps.some(
    ({ neighbour, bounds }) =>
      neighbour === b.cell && theirs.some((cap) => meet(bounds, cap.bounds, slack)),
  );
}

/** A model's loose parts were one body too, so each holds on to what is nearest. */
function linkLooseParts<T extends Island>(pieces: readonly Piece<T>[]): void {
  const groups = connectedGroups(pieces, ({ neighbours }) => neighbours);
  const [linked, ...loose] = groups.sort((a, b) => b.length - a.length);
  for (const group of loose) {
    let nearest = { distance: Infinity, a: group[0], b: linked[0] };
    for (const a of group) {
      for (const b of linked) {
        const distance = length(subtract(a.islands[0].middle, b.islands[0].middle));
        if (distance < nearest.distance) nearest = { distance, a, b };
      }
    }
    link(nearest.a, nearest.b);
    linked.push(...group);
  }
}

/** One without a hull counts as nothing. */
const bulkOf = ({ islands, volume }: Piece<Island>): number =>
  islands.some(({ hulls }) => hulls.length > 0) ? volume : 0;

const smallestOf = <T extends Island>(pieces: Iterable<Piece<T>>): Piece<T> =>
  [...pieces].reduce((least, piece) => (bulkOf(piece) < bulkOf(least) ? piece : least));

/** At most `count` pieces, all of which hang together. A neighbour is a place in the list. */
export function bond<T extends Island>(
  islands: readonly T[],
  count: number,
  slack: number,
): { islands: T[]; volume: number; neighbours: number[] }[] {
  const all = islands.map((island): Piece<T> => ({
    islands: [island],
    volume: island.volume,
    neighbours: new Set(),
  }));
  const inCell = groupBy(all, (piece) => piece.islands[0].cell);
  for (const piece of all) {
    const [own] = piece.islands;
    for (const cell of new Set(own.caps.map(({ neighbour }) => neighbour)))
      for (const other of inCell.get(cell) ?? [])
        if (faceEachOther(own, other.islands[0], slack)) link(piece, other);
  }
  linkLooseParts(all);

  const crumb = (CRUMB * sumOf(all, ({ volume }) => volume)) / count;
  const pieces = new Set(all);
  while (pieces.size > 1) {
    const smallest = smallestOf(pieces);
    if (pieces.size <= count && bulkOf(smallest) > crumb) break;
    const host = smallestOf(smallest.neighbours);
    host.islands.push(...smallest.islands);
    host.volume += smallest.volume;
    for (const other of smallest.neighbours) {
      other.neighbours.delete(smallest);
      if (other !== host) link(host, other);
    }
    pieces.delete(smallest);
  }
  const places = new Map([...pieces].map((piece, place) => [piece, place]));
  return [...pieces].map((piece) => ({
    ...piece,
    neighbours: [...piece.neighbours].flatMap((other) => places.get(other) ?? []),
  }));
}
