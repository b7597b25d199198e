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
  readonly #columns: Column[];

  constructor(readonly layout: TraceLayout) {
    this.trails = layout.trails.map(() => [[], [], []]);
    this.plots = layout.plots.map(({ curves }) => curves.map(() => []));
    this.#columns = [...this.trails, ...this.plots].flat();
  }

  add({ from, rows }: TraceRows): void {
    const { times } = this;
    if (from < this.first || from > this.first + times.length) this.first = from;
    const all = [times, ...this.#columns];
    for (const column of all) column.length = from - this.first;
    for (const row of rows) {
      times.push((this.first + times.length) * this.layout.timestep);
      this.#columns.forEach((column, i) => column.push(Number.isFinite(row[i]) ? row[i] : null));
    }
    const surplus = Math.max(0, times.length - TRACE_TICKS);
    for (const column of all) column.splice(0, surplus);
    this.first += surplus;
    this.version++;
  }

  /** The plots' values, a row a tick. All names are the app's own, so none needs quoting. */
  toCsv(): string {
    const names = this.layout.plots.flatMap(({ title, unit, curves }) =>
      curves.map(({ label }) => `${curves.length > 1 ? `${title} ${label}` : title} (${unit})`),
    );
    const columns = this.plots.flat();
    // Twelve digits drop the noise of sums and products, as in 3 × 0.1.
    const text = (value: number | null): string =>
      value === null ? '' : String(Number(value.toPrecision(12)));
    const rows = this.times.map((time, i) =>
      [this.first + i, time, ...columns.map((column) => column[i])].map(text),
    );
    // Without the byte-order mark, spreadsheets read UTF-8 as the local code page.
    return `\ufeff${[['tick', 't (s)', ...names], ...rows].map((row) => `${row.join(',')}\r\n`).join('')}`;
  }
}
