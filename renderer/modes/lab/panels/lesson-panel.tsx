import { Lightbulb } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Brief } from '../../../../core/contracts/lab';
import { Keys } from '../../../ui/keys';
import type { LabController } from '../controller';
import { Controls } from './controls';
import { Findings } from './findings';
import { Prediction } from './prediction';

function Rule({ lab }: { lab: LabController }): JSX.Element {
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

export function LessonPanel({ lab, brief }: { lab: LabController; brief: Brief }): JSX.Element {
  return (
    <aside class="lesson card fields" aria-label="Lesson">
      <h2>{brief.summary}</h2>
      <p>{brief.text}</p>
      <Prediction lab={lab} />
      <Findings lab={lab} />
      <Rule lab={lab} />
      <p class="challenge">
        <Lightbulb size={16} role="img" aria-label="Try this" />
        {brief.challenge}
      </p>
      {brief.keys && (
        <p class="lesson-keys">
          {brief.keys.map(({ keys, does }) => (
            <span key={does}>
              <Keys keys={keys} /> {does}
            </span>
          ))}
        </p>
      )}
      <Controls lab={lab} />
    </aside>
  );
}
