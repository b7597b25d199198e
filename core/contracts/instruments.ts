// Arrows, trails and plots, as any mode describes them to the page. Colours are 0xRRGGBB.
import type { Vec3 } from '../math/vectors';

export type { Vec3 };

/** A point in the world, or the slot of a body to move along with. */
export type Anchor = Vec3 | number;

export type Mark = {
  color: number;
  from: Anchor;
  label?: string;
  /** Rather than its end. */ labelsMiddle?: boolean;
} & (
  | { type: 'arrow'; /** As drawn, in m. */ vector: Vec3 }
  | { type: 'line' | 'dashes' | 'coil'; to: Anchor }
);

export interface Curve {
  label: string;
  color: number;
  dashed?: boolean;
}

export interface Plot<C = Curve> {
  title: string;
  unit: string;
  logarithmic?: boolean;
  curves: readonly C[];
}

/** A reading that is exported, but not plotted. */
export interface DataColumn {
  name: string;
  unit?: string;
  /** The control whose setting it records. */
  control?: string;
}

/** What a row of readings holds: x, y and z of each trail, each plot's curves, and then the data. */
export interface TraceLayout {
  /** Seconds from one row to the next. */
  timestep: number;
  trails: readonly Curve[];
  plots: readonly Plot[];
  data?: readonly DataColumn[];
}

/** Rows for the ticks from `from` on, in place of any that came before. NaN leaves a gap. */
export interface TraceRows {
  from: number;
  rows: number[][];
}

/** How many of the latest ticks a trace keeps: two minutes at 60 a second. */
export const TRACE_TICKS = 7200;
