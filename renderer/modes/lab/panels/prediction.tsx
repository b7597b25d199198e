import { Play, RotateCcw } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Question } from '../../../../core/contracts/lab';
import { isTextField } from '../../../input/typing';
import { Keys } from '../../../ui/keys';
import { parseNumber } from '../../../ui/parse-number';
import { useDraft } from '../../../ui/use-draft';
import type { LabController } from '../controller';
import { judge } from '../verdict';
import { useReported } from './use-reported';

/** Far beyond any lesson's answer. */
const LARGEST = 10_000;

function PredictionField({
  lab,
  question,
}: {
  lab: LabController;
  question: Question;
}): JSX.Element {
  const draft = useDraft(String(lab.sheet.value.prediction.value ?? ''), (text) => {
    // People copy the minus sign from the page, and type the unit that they see.
    const bare = text.replace('−', '-').replace(question.unit, '');
    const typed = parseNumber(bare, question.decimals);
    if (bare.trim() === '' || Math.abs(typed ?? Infinity) <= LARGEST) lab.predict(typed);
  });
  return (
    <input
      class="number-field"
      inputMode="decimal"
      aria-label="Your prediction"
      placeholder="?"
      disabled={lab.hasRun.value}
      {...draft}
    />
  );
}

/** Asks before the lesson runs, and says afterwards how near the prediction was and why. */
export function Prediction({ lab }: { lab: LabController }): JSX.Element | null {
  const question = lab.info.value?.question;
  const answer = useReported(lab, 'answer');
  const card = useRef<HTMLElement>(null);
  useEffect(() => {
    const isBusy = isTextField(document.activeElement) || document.querySelector('.lesson:active');
    if (answer && !isBusy) card.current?.scrollIntoView({ block: 'nearest' });
  }, [answer?.value]);
  if (!question) return null;
  const verdict = answer && judge(question, answer.value, lab.sheet.value.prediction.value);
  return (
    <section class="prediction" aria-label="Prediction" ref={card}>
      <p>
        <b>Predict.</b> {question.text}
      </p>
      <div class="entry">
        <PredictionField lab={lab} question={question} />
        <span class="unit">{question.unit}</span>
        {lab.hasRun.value ? (
          <button class="lab-button" onClick={lab.reset}>
            <RotateCcw size={14} aria-hidden /> Again <Keys keys={['R']} />
          </button>
        ) : (
          <button class="lab-button main" onClick={lab.togglePause}>
            <Play size={14} aria-hidden /> {lab.brief.value?.startButton ?? 'Start'}{' '}
            <Keys keys={['Space']} />
          </button>
        )}
      </div>
      <div class="verdict" role="status" data-testid="verdict">
        {verdict && (
          <>
            <strong data-close={verdict.isClose}>{verdict.text}</strong>
            {answer.why}
          </>
        )}
      </div>
    </section>
  );
}
