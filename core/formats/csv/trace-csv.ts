import type { DataColumn, TraceLayout } from '../../contracts/instruments';
import { BYTE_ORDER_MARK, type Cell, csvLine } from './csv-line';

/**
 * A line for each row of readings from the tick `first` on: the plots' values, and then the data.
 * The settings of `hidden` controls are left out.
 */
export function* traceCsv(
  { timestep, trails, plots, data = [] }: TraceLayout,
  first: number,
  rows: Iterable<readonly Cell[]>,
  hidden: readonly string[] = [],
): Generator<string> {
  const plotted = plots.flatMap(({ title, unit, curves }) =>
    curves.map(({ label }): DataColumn => ({
      name: curves.length > 1 ? `${title} ${label}` : title,
      unit,
    })),
  );
  const columns = [...plotted, ...data]
    .map((column, i) => ({ ...column, index: 3 * trails.length + i }))
    .filter(({ control }) => control === undefined || !hidden.includes(control));
  const names = columns.map(({ name, unit }) => (unit ? `${name} (${unit})` : name));
  yield BYTE_ORDER_MARK + csvLine(['tick', 't (s)', ...names]);
  let tick = first;
  for (const row of rows) {
    yield csvLine([tick, tick * timestep, ...columns.map(({ index }) => row[index])]);
    tick++;
  }
}
