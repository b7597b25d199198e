import { loadOverlapGauge } from '../../engines/overlap-gauge';
import { Comparison } from '../../modes/compare/comparison';
import type { Contender, TestBed } from '../../modes/compare/test-bed';
import type { CompareProtocol, ComparisonReport } from '../../../core/contracts/compare';

/** With no frame to share, each world may be as large as any. Nobody looks back here. */
export async function testBedFor(contenders: readonly Contender[]): Promise<TestBed> {
  return {
    contenders,
    gauge: await loadOverlapGauge(),
    now: () => performance.now(),
    slots: Infinity,
    historyBytes: 0,
  };
}

/** Runs a scene on several engines without a window. `onProgress` gets the share that is done. */
export async function compareEngines(
  contenders: readonly Contender[],
  setup: Omit<CompareProtocol['setup'], 'engines'>,
  steps: number,
  onProgress: (share: number) => void = () => undefined,
): Promise<ComparisonReport> {
  const comparison = new Comparison(await testBedFor(contenders), setup);
  try {
    while (comparison.tickCount < steps) {
      comparison.tick();
      onProgress(comparison.tickCount / steps);
    }
    return comparison.report();
  } finally {
    comparison.dispose();
  }
}
