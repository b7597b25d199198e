import { Lightbulb } from 'lucide-preact';
import type { JSX } from 'preact';
import { StudentPanel } from '../exercise/student-panel';
import { TeacherPanel } from '../exercise/teacher-panel';
import { Controls } from './controls';
import { LessonKeys } from './lesson-keys';
import { Outcome } from './outcome';
import type { PanelProps } from './props';
import { Rule } from './rule';

function PlainLesson(props: PanelProps): JSX.Element {
  const { lab, brief } = props;
  return (
    <>
      <h2>{brief.summary}</h2>
      <p>{brief.text}</p>
      <Outcome lab={lab} />
      <Rule lab={lab} />
      <LessonKeys brief={brief} />
      <Controls {...props} />
      <p class="challenge">
        <Lightbulb size={16} role="img" aria-label="Try this" />
        {brief.challenge}
      </p>
    </>
  );
}

export function LessonPanel(props: PanelProps): JSX.Element {
  const [shown, role] = [props.exercise.shown.value, props.exercise.role.value];
  const Exercise = role === 'preparing' ? TeacherPanel : StudentPanel;
  return (
    <aside class="lesson card fields" aria-label="Lesson">
      {shown ? <Exercise {...props} shown={shown} /> : <PlainLesson {...props} />}
    </aside>
  );
}
