import type { Engine } from '../../world/backend';
import type { OverlapGauge } from '../../world/overlap-gauge';
import type { EngineId } from '../../../core/contracts/engines/engines';

export interface Contender {
  id: EngineId;
  engine: Engine;
}

/** What a host lends to a comparison. */
export interface TestBed {
  contenders: readonly Contender[];
  /** The comparison disposes of it. */
  gauge: OverlapGauge;
  /** In ms. It is only for measuring: no motion depends on it. */
  now: () => number;
  /** The most slots that all the worlds may have together. */
  slots: number;
  /** The memory for all the lanes' past ticks together. */
  historyBytes: number;
}
