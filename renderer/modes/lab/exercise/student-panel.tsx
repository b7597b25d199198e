import { FileDown, Table } from 'lucide-preact';
import type { JSX } from 'preact';
import { useContext } from 'preact/hooks';
import type { Exercise } from '../../../../core/formats/lesson/lesson-file';
import { ActionButton, ActionContext } from '../../../actions/action-button';
import { Controls } from '../panels/controls';
import { LessonKeys } from '../panels/lesson-keys';
import { Rule } from '../panels/rule';
import { Outcome } from '../panels/outcome';
import type { PanelProps } from '../panels/props';
import { TextBox } from './text-box';

export function StudentPanel({ shown, ...props }: PanelProps & { shown: Exercise }): JSX.Element {
  const { lab, brief, exercise } = props;
  const actions = useContext(ActionContext);
  const { name, text, attempts } = exercise.answers.value;
  return (
    <>
      <header>
        <h2 dir="auto">{shown.title || brief.summary}</h2>
        <ActionButton id="close-exercise" />
      </header>
      {exercise.role.value === 'previewing' && (
        <button class="lab-button" onClick={() => void exercise.prepare()}>
          Back to preparing
        </button>
      )}
      {shown.question && (
        <p class="question" dir="auto" data-testid="question">
          {shown.question}
        </p>
      )}
      <Outcome lab={lab} />
      <LessonKeys brief={brief} />
      <Controls {...props} />
      <h3>Hand in</h3>
      <TextBox label="Your name" text={name} onChange={(next) => exercise.answer({ name: next })} />
      <TextBox
        isLong
        label="Your answer"
        text={text}
        onChange={(next) => exercise.answer({ text: next })}
      />
      {attempts.length > 0 && (
        <p>
          {attempts.length === 1
            ? 'Your prediction goes'
            : `Your ${attempts.length} predictions go`}{' '}
          with it.
        </p>
      )}
      <div class="lab-buttons">
        <button class="lab-button" onClick={() => actions.run('export-data')}>
          <Table size={14} aria-hidden /> Export data
        </button>
        <button class="lab-button main" onClick={() => void exercise.exportAnswers()}>
          <FileDown size={14} aria-hidden /> Export answers
        </button>
      </div>
      {shown.explains && (
        <>
          <h3>How it works</h3>
          <p>{brief.text}</p>
          <Rule lab={lab} />
        </>
      )}
    </>
  );
}
