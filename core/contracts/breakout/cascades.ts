/** Bricks that physics broke one after another, with no ball or shot to do it. */
export interface Cascade {
  /** A collapse if most of its bricks were loose or were struck by loose ones. */
  kind: 'collapse' | 'chain';
  bricks: number;
  points: number;
}

/** Each name with the least number of bricks that earns it. */
const CASCADE_NAMES: Record<Cascade['kind'], readonly (readonly [number, string])[]> = {
  collapse: [
    [1, 'Topple'],
    [3, 'Collapse'],
    [6, 'Landslide'],
    [10, 'Demolition'],
    [16, 'Cataclysm'],
  ],
  chain: [
    [1, 'Blast'],
    [4, 'Chain reaction'],
    [20, 'Meltdown'],
  ],
};

/** Its name, and that name's place among those of its kind, from 0. */
export function rankOf({ kind, bricks }: Cascade): { name: string; rank: number } {
  const rank = CASCADE_NAMES[kind].findLastIndex(([least]) => bricks >= least);
  return { name: CASCADE_NAMES[kind][rank][1], rank };
}
