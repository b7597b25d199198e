import type { JSX } from 'preact';
import type { LabController } from '../controller';

export function Rule({ lab }: { lab: LabController }): JSX.Element {
  return (
    <dl class="rule" data-testid="rule">
      {lab.report.value?.rule.map(([formula, numbers], i) => (
        <div key={i}>
          <dt>{formula}</dt>
          <dd>{numbers}</dd>
        </div>
      ))}
    </dl>
  );
}
