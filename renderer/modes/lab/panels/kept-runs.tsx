import { X } from 'lucide-preact';
import type { JSX } from 'preact';
import { legibleColor } from '../../../ui/css-color';
import type { LabController } from '../controller';

/** The key to the earlier runs' colours. */
export function KeptRuns({ lab }: { lab: LabController }): JSX.Element | null {
  const { kept = [], description } = lab.comparison.value ?? {};
  if (kept.length === 0) return null;
  return (
    <ul class="kept-runs" aria-label="Runs">
      <li class="card">
        <b>Now</b> {description}
      </li>
      {kept.map(({ trace, color, label, description: full }) => (
        <li key={color} class="card" title={full} style={{ '--color': legibleColor(color) }}>
          <i /> {label}
          <button
            aria-label={`Remove the run with ${full}`}
            onClick={() => lab.sheet.value.forget(trace)}
          >
            <X size={13} aria-hidden />
          </button>
        </li>
      ))}
    </ul>
  );
}
