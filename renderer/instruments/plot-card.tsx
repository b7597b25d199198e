import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Curve } from '../../core/contracts/instruments';
import type { Settings } from '../../core/contracts/ipc/settings';
import { figure } from '../../core/text/numbers';
import { legibleColor } from '../ui/css-color';
import { Chart, type Table } from './chart';
import type { Column, KeptTrace, Trace } from './trace';

interface Props {
  trace: Trace;
  kept: readonly KeptTrace[];
  /** Which of the trace's plots. */
  index: number;
  tick: number;
  theme: Settings['theme'];
  /** Whether it is the one to show where only one fits. */
  isChosen: boolean;
  onSeek?: (tick: number) => void;
}

function reading(value: number | null | undefined, isLogarithmic = false): string {
  if (value === null || value === undefined) return '–';
  const size = Math.abs(value);
  return isLogarithmic && size < 0.01
    ? value.toExponential(0).replace('-', '−')
    : figure(value, size < 100 ? 2 : 0);
}

/** A kept run is shown without its exact curves. */
function ownColumns({ plots, layout }: Trace, index: number): Column[] {
  return plots[index].filter((_, i) => !layout.plots[index].curves[i].dashed);
}

export function PlotCard({
  trace,
  kept,
  index,
  tick,
  theme,
  isChosen,
  onSeek,
}: Props): JSX.Element {
  const { timestep, plots } = trace.layout;
  const { title, unit, curves, logarithmic } = plots[index];
  const time = tick * timestep;
  const element = useRef<HTMLDivElement>(null);
  const chart = useRef<Chart>(undefined);
  // Kept runs come first, so that the present one is drawn over them.
  useLayoutEffect(() => {
    if (!element.current) return;
    const earlier = kept.flatMap((run) => ownColumns(run.trace, index).map((): Curve => run));
    const plot = { ...plots[index], curves: [...earlier, ...curves] };
    const made = new Chart(element.current, plot, theme, (at) =>
      onSeek?.(Math.round(at / timestep)),
    );
    chart.current = made;
    return () => made.dispose();
  }, [trace, kept, theme]);
  useLayoutEffect(() => {
    const earlier = kept.map((run): Table => [run.trace.times, ...ownColumns(run.trace, index)]);
    chart.current?.setData([...earlier, [trace.times, ...trace.plots[index]]]);
  }, [trace, kept, theme, trace.version]);
  useLayoutEffect(() => chart.current?.setCursor(time));

  const valueIn = ({ first, layout }: Trace, column: Column): string =>
    reading(column[Math.round(time / layout.timestep) - first], logarithmic);
  const entries: (Curve & { value: string })[] = [
    ...curves.map((curve, i) => ({ ...curve, value: valueIn(trace, trace.plots[index][i]) })),
    ...kept.map((run) => ({ ...run, value: valueIn(run.trace, run.trace.plots[index][0]) })),
  ];
  return (
    <figure class="plot" aria-label={title} data-chosen={isChosen}>
      <figcaption>
        {title} <span class="unit">{unit}</span>
      </figcaption>
      <div class="chart" ref={element} />
      <ul class="legend">
        {entries.map(({ label, color, dashed, value }, i) => (
          <li key={i} data-dashed={dashed} style={{ '--color': legibleColor(color) }}>
            <span>{label}</span> <b>{value}</b>
          </li>
        ))}
      </ul>
    </figure>
  );
}
