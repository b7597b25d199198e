import { Download } from 'lucide-preact';
import type { JSX } from 'preact';
import { FINDING_ROWS, warningsOf } from '../../../../core/contracts/compare';
import { ENGINE_IDS, type EngineId, ENGINES } from '../../../../core/contracts/engines/engines';
import { Choice } from '../../../ui/choice';
import { legibleColor } from '../../../ui/css-color';
import { IconButton } from '../../../ui/icon-button';
import { Picks } from '../../../ui/picks';
import { Warning } from '../../../ui/warning';
import { ACCURACY_OPTIONS } from '../panels/accuracy-fields';
import type { CompareController } from './controller';

const LAYOUTS = [
  { value: 'split', label: 'Side by side', hint: 'G' },
  { value: 'ghosts', label: 'Ghosts in one view', hint: 'G' },
] as const;

const ENGINE_OPTIONS = Object.fromEntries(
  ENGINE_IDS.map((id) => [id, { label: ENGINES[id].name, color: ENGINES[id].color }]),
) as Record<EngineId, { label: string; color: number }>;

function Findings({ compare }: { compare: CompareController }): JSX.Element {
  const engines = compare.findings.value?.engines ?? [];
  return (
    <>
      <table class="findings" aria-label="Findings">
        <thead>
          <tr>
            <td />
            {engines.map(({ engine }) => (
              <th key={engine} style={{ color: legibleColor(ENGINES[engine].color) }}>
                {ENGINES[engine].name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {FINDING_ROWS.map(({ label, unit, text }) => (
            <tr key={label}>
              <th scope="row">
                {label} <span class="unit">{unit}</span>
              </th>
              {engines.map((findings) => (
                <td key={findings.engine}>{text(findings)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {engines.map(
        ({ engine, error }) =>
          error && (
            <p key={engine} class="stopped" role="status">
              {ENGINES[engine].name} has stopped. {error}
            </p>
          ),
      )}
      {warningsOf(engines).map(({ warning, engines: ids }) => (
        <Warning key={warning}>
          {ids.length < engines.length && `${ids.map((id) => ENGINES[id].name).join(', ')}: `}
          {warning}
        </Warning>
      ))}
    </>
  );
}

export function ComparePanel({ compare }: { compare: CompareController }): JSX.Element {
  const accuracy = ACCURACY_OPTIONS[compare.accuracy.value];
  return (
    <aside class="compare-panel card fields" aria-label="Comparison">
      <header>
        <h2>Compare engines</h2>
        <IconButton
          icon={Download}
          label="Export the report"
          onClick={() => void compare.exportReport()}
        />
      </header>
      <Picks
        label="Engines"
        options={ENGINE_OPTIONS}
        value={compare.engines.value}
        count={[2, ENGINE_IDS.length]}
        onChange={(engines) => compare.choose(engines)}
      />
      <Choice
        keepsFocus
        label="Layout"
        options={LAYOUTS}
        value={compare.layout.value}
        onChange={(layout) => (compare.layout.value = layout)}
      />
      <p class="accuracy-note">
        <b>{accuracy.label}.</b> {accuracy.hint}
      </p>
      <Findings compare={compare} />
    </aside>
  );
}
