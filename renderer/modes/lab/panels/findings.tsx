import type { JSX } from 'preact';
import { figure } from '../../../../core/text/numbers';
import type { LabController } from '../controller';
import { useReported } from './use-reported';

export function Findings({ lab }: { lab: LabController }): JSX.Element | null {
  const findings = useReported(lab, 'findings');
  if (!findings) return null;
  const { columns, rows } = findings;
  return (
    <table class="results" aria-label="Results">
      <thead>
        <tr>
          <td />
          {columns.map((name) => (
            <th key={name}>{name}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ label, unit, values }) => (
          <tr key={label}>
            <th scope="row">
              {label} <span class="unit">{unit}</span>
            </th>
            {columns.map((name, i) => (
              <td key={name}>{i < values.length ? figure(values[i], 3) : '?'}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
