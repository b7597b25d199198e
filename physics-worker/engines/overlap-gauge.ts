import type { OverlapGauge } from '../world/overlap-gauge';

/** Its code is fetched only when engines are compared. */
export async function loadOverlapGauge(): Promise<OverlapGauge> {
  return (await import('./rapier/overlap-gauge')).createOverlapGauge();
}
