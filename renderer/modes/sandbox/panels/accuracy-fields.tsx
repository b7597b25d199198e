import { ChevronDown } from 'lucide-preact';
import type { JSX } from 'preact';
import {
  type Accuracy,
  type AccuracySettings,
  MAX_SUBSTEPS,
  type StepPlan,
} from '../../../../core/physics/accuracy';
import { roughly } from '../../../../core/text/numbers';
import { Choice, type Option } from '../../../ui/choice';
import { OptionalNumberField } from '../../../ui/optional-number-field';
import { Warning } from '../../../ui/warning';
import type { SandboxController } from '../controller';
import './accuracy-fields.css';

export const ACCURACY_OPTIONS: Record<Accuracy, Option<Accuracy>> = {
  realtime: {
    value: 'realtime',
    label: 'Real time',
    hint: 'One step a tick, as a game would run it',
  },
  auto: { value: 'auto', label: 'Auto', hint: 'As many substeps as the scene needs' },
  fine: { value: 'fine', label: 'Fine', hint: 'Finer than Auto, and slower' },
};

function chiefReason({ accuracy, reasons }: StepPlan, isFixed: boolean): string {
  if (isFixed) return 'Set by hand';
  if (accuracy === 'realtime') return 'As a game would run it';
  return reasons.at(0) ?? 'Nothing here needs more';
}

/** Two lines of fixed height until it is opened, so that a changing plan moves no control. */
function Plan({ plan, isFixed }: { plan: StepPlan; isFixed: boolean }): JSX.Element {
  const { substeps, iterationFactor, tolerance, reasons } = plan;
  return (
    <details class="step-plan" data-testid="plan">
      <summary>
        <b>{substeps > 1 ? `${substeps} substeps` : 'One step'} a tick</b>
        <span>{chiefReason(plan, isFixed)}</span>
        <ChevronDown size={14} aria-hidden />
      </summary>
      <dl>
        <dt>Solver iterations</dt>
        <dd>{iterationFactor > 1 ? `${roughly(iterationFactor)} × the usual` : 'The usual'}</dd>
        <dt>Contact tolerance</dt>
        <dd>{tolerance === undefined ? "The engine's own" : `${roughly(1000 * tolerance)} mm`}</dd>
      </dl>
      {reasons.length > 0 && (
        <ul aria-label="Reasons">
          {reasons.map((reason) => (
            <li key={reason}>{reason}</li>
          ))}
        </ul>
      )}
    </details>
  );
}

/** The choice of accuracy, what the world has made of it, and where the scene is beyond it. */
export function AccuracyFields({
  sandbox,
  settings: { accuracy, substeps },
}: {
  sandbox: SandboxController;
  settings: AccuracySettings;
}): JSX.Element {
  const plan = sandbox.plan.value;
  return (
    <>
      <h3>Accuracy</h3>
      <Choice
        label="Accuracy"
        options={Object.values(ACCURACY_OPTIONS)}
        value={accuracy}
        onChange={(next) => sandbox.configure({ accuracy: next, substeps: undefined }, next)}
      />
      {plan && <Plan plan={plan} isFixed={substeps !== undefined} />}
      {plan?.warnings.map((warning) => (
        <Warning key={warning}>{warning}</Warning>
      ))}
      <div class="field-row" title={`1 to ${MAX_SUBSTEPS}, or empty to leave it to the accuracy`}>
        <span class="field-label">Substeps</span>
        <OptionalNumberField
          label="Substeps"
          text={String(substeps ?? '')}
          range={[1, MAX_SUBSTEPS]}
          decimals={0}
          onChange={(next) => sandbox.configure({ substeps: next }, `substeps ${next ?? 0}`)}
        />
      </div>
    </>
  );
}
