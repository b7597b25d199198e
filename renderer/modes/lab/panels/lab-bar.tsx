import type { Signal } from '@preact/signals';
import { ChevronDown } from 'lucide-preact';
import type { JSX } from 'preact';
import { figure } from '../../../../core/text/numbers';
import { ActionButton, ActionButtons } from '../../../actions/action-button';
import type { LabController } from '../controller';
import type { ExerciseEditor } from '../exercise/exercise-editor';
import type { Stopwatch } from '../stopwatch';
import type { LabView } from '../view/view';

const STOPWATCH_LABELS = {
  clear: 'Start the stopwatch',
  running: 'Stop the stopwatch',
  stopped: 'Clear the stopwatch',
};

export interface LabParts {
  lab: LabController;
  exercise: ExerciseEditor;
  view: LabView;
  stopwatch: Stopwatch;
  showsPlots: Signal<boolean>;
  showsList: Signal<boolean>;
}

function StopwatchReading({ stopwatch }: Pick<LabParts, 'stopwatch'>): JSX.Element {
  return (
    <span class="stopwatch" data-testid="stopwatch">
      {figure(stopwatch.seconds.value, 3)} s
    </span>
  );
}

export function LabBar({ lab, stopwatch, showsList }: LabParts): JSX.Element {
  const ids = Object.keys(lab.briefs.value);
  const state = stopwatch.state.value;
  return (
    <div class="lab-bar toolbar card" role="toolbar" aria-label="Lessons and instruments">
      <ActionButton id="previous-lesson" />
      <button
        class="lesson-name"
        title="All lessons (L)"
        aria-haspopup="dialog"
        onMouseDown={(event) => event.preventDefault()}
        onClick={() => (showsList.value = true)}
      >
        <span>
          {ids.indexOf(lab.lesson.value ?? '') + 1} of {ids.length}
        </span>
        <strong data-testid="lesson">{lab.brief.value?.title}</strong>
        <ChevronDown size={14} aria-hidden />
      </button>
      <ActionButtons ids={['next-lesson', '-', 'panel', 'plots', 'ruler']} />
      <ActionButton id="stopwatch" label={STOPWATCH_LABELS[state]} />
      {state !== 'clear' && <StopwatchReading stopwatch={stopwatch} />}
      <ActionButtons ids={['-', 'open', 'prepare-exercise']} />
    </div>
  );
}
