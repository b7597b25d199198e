import type { ImpactEvent } from '../world/impact-events';

/** One concern of a tick, such as the rain. A mode lists its systems, and they run in that order. */
export interface System {
  beforeStep?(): void;
  afterStep?(impacts: readonly ImpactEvent[]): void;
  /** Something else has added, removed or changed bodies, or the settings. */
  afterChange?(): void;
  /** The world has been put back to a snapshot. */
  afterRestore?(): void;
}
