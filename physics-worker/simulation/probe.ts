import type { Vec3 } from '../../core/math/vectors';
import type { Curve, DataColumn, Plot, TraceLayout } from '../../core/contracts/instruments';

export interface Gauge<Value = number> extends Curve {
  /** Undefined leaves a gap. */
  read: () => Value | undefined;
}

/** Readings that are taken together. */
export interface DataGauge {
  columns: readonly DataColumn[];
  /** A value for each column. Undefined leaves a gap in all. */
  read: () => readonly number[] | undefined;
}

const curveOf = ({ label, color, dashed }: Curve): Curve => ({ label, color, dashed });

/** Reads trails and plots, one row at a time. */
export class Probe {
  constructor(
    private readonly trails: readonly Gauge<Vec3>[],
    private readonly plots: readonly Plot<Gauge>[],
    private readonly data: readonly DataGauge[] = [],
  ) {}

  layout(timestep: number): TraceLayout {
    const plots = this.plots.map((plot) => ({ ...plot, curves: plot.curves.map(curveOf) }));
    const data = this.data.flatMap(({ columns }) => columns);
    return { timestep, trails: this.trails.map(curveOf), plots, data };
  }

  row(): number[] {
    return [
      ...this.trails.flatMap(({ read }) => read() ?? [NaN, NaN, NaN]),
      ...this.plots.flatMap(({ curves }) => curves.map(({ read }) => read() ?? NaN)),
      ...this.data.flatMap(({ columns, read }) => read() ?? columns.map(() => NaN)),
    ];
  }
}
