// Havok filters by 32 bits. Colliders that meet the same others, and are in the same groups, share one.
import type { FilterInfo, HP_ShapeId } from '@babylonjs/havok';
import { type CollisionFilter, filtersMeet } from '../../../core/physics/colliders';
import { UnsupportedError } from '../../../core/physics/errors';
import type { Havok } from './api';

export interface Filter {
  group: number;
  mask: number;
  filter: CollisionFilter | undefined;
}

interface Kind extends Filter {
  shapes: Set<HP_ShapeId>;
  info: FilterInfo;
}

/** The last bit is that of queries, which every collider accepts. */
const MOST_BITS = 31;
const QUERY_BIT = 2 ** MOST_BITS;
export const FINDS_ALL: FilterInfo = [QUERY_BIT, QUERY_BIT - 1];

const meet = (a: Filter, b: Filter): boolean =>
  (a.group & b.mask) !== 0 && (b.group & a.mask) !== 0 && filtersMeet(a.filter, b.filter);

const keyOf = ({ group, mask, filter }: Filter): string => JSON.stringify([group, mask, filter]);

export class Filters {
  #kinds = new Map<string, Kind>();

  constructor(private readonly havok: Havok) {}

  add(shape: HP_ShapeId, filter: Filter): void {
    const kind = this.#kinds.get(keyOf(filter)) ?? this.#addKind(filter);
    kind.shapes.add(shape);
    this.havok.HP_Shape_SetFilterInfo(shape, kind.info);
  }

  remove(shape: HP_ShapeId, filter: Filter): void {
    this.#kinds.get(keyOf(filter))?.shapes.delete(shape);
  }

  /** For a query that finds what is in these groups. */
  finding(groups: number): FilterInfo {
    let bits = 0;
    for (const { group, info } of this.#kinds.values()) if (group & groups) bits |= info[0];
    return [QUERY_BIT, bits];
  }

  /** Deals the bits anew, among the kinds that are still in use. */
  #addKind(filter: Filter): Kind {
    const added: Kind = { ...filter, shapes: new Set(), info: [0, 0] };
    const kinds = [...[...this.#kinds.values()].filter(({ shapes }) => shapes.size > 0), added];
    const rows = kinds.map((kind) => kinds.map((other) => meet(kind, other)));
    const traits = rows.map((row, index) => [kinds[index].group, ...row].join());
    const distinct = [...new Set(traits)];
    if (distinct.length > MOST_BITS) {
      throw new UnsupportedError(
        `Havok tells at most ${MOST_BITS} collision filters apart. Choose another engine.`,
      );
    }
    const bits = traits.map((trait) => 1 << distinct.indexOf(trait));
    kinds.forEach((kind, index) => {
      const met = bits.reduce((mask, bit, other) => (rows[index][other] ? mask | bit : mask), 0);
      const info: FilterInfo = [bits[index], QUERY_BIT + met];
      if (String(info) === String(kind.info)) return;
      kind.info = info;
      for (const shape of kind.shapes) this.havok.HP_Shape_SetFilterInfo(shape, info);
    });
    this.#kinds = new Map(kinds.map((kind) => [keyOf(kind), kind]));
    return added;
  }
}
