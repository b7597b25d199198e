import { slotOf } from '../../../core/physics/ids';
import type { OverlapGauge } from '../../world/overlap-gauge';
import type { Bench } from '../sandbox/bench';
import { type Moment, type Piece, stateAt } from '../sandbox/moment';

const pairOf = (a: number, b: number): string => (a < b ? `${a} ${b}` : `${b} ${a}`);

/** In m, between any two bodies that the engine should keep apart, but for those that are lost. */
export function deepestOverlap(
  gauge: OverlapGauge,
  bench: Bench,
  { layout, states, pieces }: Moment,
  isLost: (piece?: Piece) => boolean,
): number {
  const { world } = bench;
  const ids = world.bodyIds().filter((id) => !isLost(pieces[slotOf(id)]));
  const defs = ids.map((id) => world.defOf(id));
  const mayOverlap = new Set(
    layout.ties.flatMap(({ a, b, local }) =>
      b === undefined || local.collide ? [] : pairOf(bench.bodyOf(a), bench.bodyOf(b)),
    ),
  );
  return gauge.deepest(
    ids.map((id, i) => ({ shape: defs[i].shape, ...stateAt(states, slotOf(id)) })),
    (a, b) =>
      (defs[a].motion === 'dynamic' || defs[b].motion === 'dynamic') &&
      !mayOverlap.has(pairOf(ids[a], ids[b])),
  );
}
