import { Box3, Vector3 } from 'three';
import { traceCsv } from '../../core/formats/csv/trace-csv';
import { TRACE_TICKS, type TraceLayout, type TraceRows } from '../../core/contracts/instruments';

/** A value for each tick, or null where there is none. */
export type Column = (number | null)[];

/** The readings of the latest ticks, from which trails and plots are drawn. */
export class Trace {
  /** The tick of each column's first value. */
  first = 0;
  /** Changes whenever the values do. */
  version = 0;
  /** In s. */
  readonly times: number[] = [];
  /** x, y and z for each trail, and a column for each curve of each plot. */
  readonly trails: Column[][];
  readonly plots: Column[][];
  /** Of everywhere that the trails have been. */
  readonly bounds = new Box3();
  readonly #columns: Column[];

  constructor(readonly layout: TraceLayout) {
    this.trails = layout.trails.map(() => [[], [], []]);
    this.plots = layout.plots.map(({ curves }) => curves.map(() => []));
    this.#columns = [...this.trails, ...this.plots, layout.data?.map(() => []) ?? []].flat();
  }

  add({ from, rows }: TraceRows): void {
    const { times } = this;
    if (from < this.first || from > this.first + times.length) this.first = from;
    const all = [times, ...this.#columns];
    for (const column of all) column.length = from - this.first;
    for (const row of rows) {
      times.push((this.first + times.length) * this.layout.timestep);
      this.#columns.forEach((column, i) => column.push(Number.isFinite(row[i]) ? row[i] : null));
      this.trails.forEach((_, i) => {
        const point = new Vector3().fromArray(row, 3 * i);
        if (Number.isFinite(point.x)) this.bounds.expandByPoint(point);
      });
    }
    const surplus = Math.max(0, times.length - TRACE_TICKS);
    for (const column of all) column.splice(0, surplus);
    this.first += surplus;
    this.version++;
  }

  /** The settings of `hidden` controls are left out. */
  toCsv(hidden?: readonly string[]): string {
    const rows = this.times.map((_, i) => this.#columns.map((column) => column[i]));
    return [...traceCsv(this.layout, this.first, rows, hidden)].join('');
  }
}

/** An earlier run of the same kind, which is shown beside the present one in a colour of its own. */
export interface KeptTrace {
  trace: Trace;
  label: string;
  color: number;
}
