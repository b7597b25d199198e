import type { Vec3 } from '../../core/math/vectors';
import type { Curve, Plot, TraceLayout } from '../../core/contracts/instruments';

export interface Gauge<Value = number> extends Curve {
  /** Undefined leaves a gap. */
  read: () => Value | undefined;
}

const curveOf = ({ label, color, dashed }: Curve): Curve => ({ label, color, dashed });

/** Reads trails and plots, one row at a time. */
export class Probe {
  constructor(
    private readonly trails: readonly Gauge<Vec3>[],
    private readonly plots: readonly Plot<Gauge>[],
  ) {}

  layout(timestep: number): TraceLayout {
    const plots = this.plots.map((plot) => ({ ...plot, curves: plot.curves.map(curveOf) }));
    return { timestep, trails: this.trails.map(curveOf), plots };
  }

  row(): number[] {
    return [
      ...this.trails.flatMap(({ read }) => read() ?? [NaN, NaN, NaN]),
      ...this.plots.flatMap(({ curves }) => curves.map(({ read }) => read() ?? NaN)),
    ];
  }
}
