import { Download } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { exportText } from '../app/export-file';
import type { Shell } from '../app/shell';
import { Choice } from '../ui/choice';
import { IconButton } from '../ui/icon-button';
import { PlotCard } from './plot-card';
import type { KeptTrace, Trace } from './trace';

/** Numbers that change faster than this cannot be read, and redrawing would cost frames. */
const REDRAW_MS = 100;
const NONE_KEPT: readonly KeptTrace[] = [];

interface Props {
  shell: Shell;
  /** For the CSV file. */
  name: string;
  trace: Trace;
  kept?: readonly KeptTrace[];
  /** The controls whose settings stay out of the CSV file. */
  hidden?: readonly string[];
  /** Tells the tick that is shown. */
  shown: () => number;
  onSeek?: (tick: number) => void;
}

/** A trace's plots with the values at the tick that is shown: side by side, or in a low window by turns. */
export function Plots({
  shell,
  name,
  trace,
  kept = NONE_KEPT,
  hidden,
  shown,
  onSeek,
}: Props): JSX.Element {
  const { plots } = trace.layout;
  const [, setSeen] = useState('');
  const [wanted, setWanted] = useState<string>();
  const chosen = (plots.find(({ title }) => title === wanted) ?? plots.at(0))?.title;
  useLayoutEffect(() => {
    const timer = setInterval(() => setSeen(`${trace.version} ${shown()}`), REDRAW_MS);
    return () => clearInterval(timer);
  }, [trace]);

  return (
    <section class="plots card" aria-label="Plots">
      <Choice
        label="Plot"
        keepsFocus
        options={plots.map(({ title, unit }) => ({ value: title, label: `${title} (${unit})` }))}
        value={chosen}
        onChange={setWanted}
      />
      {plots.map(({ title }, index) => (
        <PlotCard
          key={title}
          {...{ trace, kept, index, onSeek }}
          tick={shown()}
          theme={shell.theme.value}
          isChosen={title === chosen}
        />
      ))}
      <IconButton
        icon={Download}
        label="Export the plots as CSV"
        onClick={() => void exportText(shell, { extension: 'csv', name }, trace.toCsv(hidden))}
      />
    </section>
  );
}
