import { Eye, Save } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Exercise } from '../../../../core/formats/lesson/lesson-file';
import { ActionButton } from '../../../actions/action-button';
import { Switch } from '../../../ui/switch';
import { Warning } from '../../../ui/warning';
import { Controls } from '../panels/controls';
import { Prediction } from '../panels/prediction';
import type { PanelProps } from '../panels/props';
import { TextBox } from './text-box';

export function TeacherPanel({ shown, ...props }: PanelProps & { shown: Exercise }): JSX.Element {
  const { exercise } = props;
  return (
    <>
      <header>
        <h2>Prepare an exercise</h2>
        <ActionButton id="close-exercise" />
      </header>
      <TextBox
        label="Title"
        text={shown.title}
        onChange={(title) => exercise.edit({ title }, 'title')}
      />
      <TextBox
        isLong
        label="Your question"
        text={shown.question}
        onChange={(question) => exercise.edit({ question }, 'question')}
      />
      <Controls {...props} />
      <Switch
        label="Show the explanation and the rule"
        checked={shown.explains}
        onChange={(explains) => exercise.edit({ explains })}
      />
      {shown.answers && (
        <>
          <Warning>This file holds answers, which students would see.</Warning>
          <button class="lab-button" onClick={() => exercise.edit({ answers: undefined })}>
            Remove the answers
          </button>
        </>
      )}
      <div class="lab-buttons">
        <button class="lab-button" onClick={exercise.preview}>
          <Eye size={14} aria-hidden /> See as a student
        </button>
        <button class="lab-button main" onClick={() => void exercise.save()}>
          <Save size={14} aria-hidden /> Save
        </button>
      </div>
      <h3>Students are also asked</h3>
      <Prediction lab={props.lab} />
    </>
  );
}
