import { Download } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { figure } from '../../core/math/figure';
import { exportText } from '../app/export-file';
import type { Shell } from '../app/shell';
import { legibleColor } from '../ui/css-color';
import { IconButton } from '../ui/icon-button';
import { Chart } from './chart';
import type { Trace } from './trace';

/** Numbers that change faster than this cannot be read, and redrawing would cost frames. */
const REDRAW_MS = 100;

interface Props {
  trace: Trace;
  /** Tells the tick that is shown. */
  shown: () => number;
  onSeek?: (tick: number) => void;
}

function reading(value: number | null | undefined, isLogarithmic = false): string {
  if (value === null || value === undefined) return '–';
  const size = Math.abs(value);
  return isLogarithmic && size < 0.01
    ? value.toExponential(0).replace('-', '−')
    : figure(value, size < 100 ? 2 : 0);
}

function PlotCard({
  trace,
  index,
  tick,
  onSeek,
}: Omit<Props, 'shown'> & { index: number; tick: number }): JSX.Element {
  const { timestep, plots } = trace.layout;
  const { title, unit, curves, logarithmic } = plots[index];
  const element = useRef<HTMLDivElement>(null);
  const chart = useRef<Chart>(undefined);
  useLayoutEffect(() => {
    if (!element.current) return;
    const made = (chart.current = new Chart(element.current, plots[index], (time) =>
      onSeek?.(Math.round(time / timestep)),
    ));
    return () => made.dispose();
  }, [trace]);
  useLayoutEffect(
    () => chart.current?.setData(trace.times, trace.plots[index]),
    [trace, trace.version],
  );
  useLayoutEffect(() => chart.current?.setCursor(tick * timestep));

  return (
    <figure class="plot" aria-label={title}>
      <figcaption>
        {title} <span class="unit">{unit}</span>
      </figcaption>
      <div class="chart" ref={element} />
      <ul class="legend">
        {curves.map(({ label, color, dashed }, i) => (
          <li key={label} data-dashed={dashed} style={{ '--color': legibleColor(color) }}>
            <span>{label}</span>{' '}
            <b>{reading(trace.plots[index][i][tick - trace.first], logarithmic)}</b>
          </li>
        ))}
      </ul>
    </figure>
  );
}

/** A trace's plots side by side, with the values at the tick that is shown. `name` is for the CSV file. */
export function Plots({
  shell,
  name,
  shown,
  ...props
}: Props & { shell: Shell; name: string }): JSX.Element {
  const { trace } = props;
  const [, setSeen] = useState('');
  useLayoutEffect(() => {
    const timer = setInterval(() => setSeen(`${trace.version} ${shown()}`), REDRAW_MS);
    return () => clearInterval(timer);
  }, [trace]);

  return (
    <section class="plots card" aria-label="Plots">
      {trace.layout.plots.map(({ title }, index) => (
        <PlotCard key={title} {...props} index={index} tick={shown()} />
      ))}
      <IconButton
        icon={Download}
        label="Export the plots as CSV"
        onClick={() => void exportText(shell, { extension: 'csv', name }, trace.toCsv())}
      />
    </section>
  );
}
