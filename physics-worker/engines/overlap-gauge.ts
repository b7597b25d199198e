import type { OverlapGauge } from '../engine/overlap-gauge';

/** Its code is fetched only when engines are compared. */
export async function loadOverlapGauge(): Promise<OverlapGauge> {
  return (await import('./rapier/overlap-gauge')).createOverlapGauge();
}
