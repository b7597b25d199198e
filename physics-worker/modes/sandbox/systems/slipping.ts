import type { System } from '../../../simulation/system';
import { bodiesIn } from '../snapshot';
import type { WorldSync } from '../world-sync';

/** Gives what was knocked loose its friction back. `tick` gives the one that the world stands at. */
export function slipping(sync: WorldSync, tick: () => number): System {
  /** The first tick at which any is due, for as long as nothing more breaks. */
  let next: { breaks?: WorldSync['breaks']; tick: number } = { tick: 0 };
  return {
    afterRestore: () => void (next = { tick: 0 }),
    beforeStep() {
      if (sync.breaks.isEmpty() || (next.breaks === sync.breaks && tick() < next.tick)) return;
      next = { breaks: sync.breaks, tick: Infinity };
      for (const body of bodiesIn(sync)) {
        const { slipsUntil = Infinity } = body;
        if (slipsUntil <= tick()) sync.put({ ...body, slipsUntil: undefined });
        else next.tick = Math.min(next.tick, slipsUntil);
      }
      sync.clusters.mend();
    },
  };
}
