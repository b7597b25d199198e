import type { Signal } from '@preact/signals';
import {
  BookOpen,
  ChartSpline,
  ChevronDown,
  ChevronLeft,
  ChevronRight,
  Ruler,
  Timer,
} from 'lucide-preact';
import type { JSX } from 'preact';
import { figure } from '../../../../core/math/figure';
import { IconButton } from '../../../ui/icon-button';
import type { LabController } from '../controller';
import type { Stopwatch } from '../stopwatch';
import type { LabView } from '../view/view';

const STOPWATCH_LABELS = {
  clear: 'Start the stopwatch',
  running: 'Stop the stopwatch',
  stopped: 'Clear the stopwatch',
};

export interface LabParts {
  lab: LabController;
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

export function LabBar({ lab, view, stopwatch, showsPlots, showsList }: LabParts): JSX.Element {
  const ids = Object.keys(lab.briefs.value);
  const [previous, next] = [lab.neighbour(-1), lab.neighbour(1)];
  const state = stopwatch.state.value;
  return (
    <div class="lab-bar toolbar card" role="toolbar" aria-label="Lessons and instruments">
      <IconButton
        icon={ChevronLeft}
        label="Previous lesson"
        shortcut="Page Up"
        disabled={!previous}
        onClick={() => lab.open(previous)}
      />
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
      <IconButton
        icon={ChevronRight}
        label="Next lesson"
        shortcut="Page Down"
        disabled={!next}
        onClick={() => lab.open(next)}
      />
      <hr />
      <IconButton
        icon={BookOpen}
        label="Show the panel"
        shortcut="P"
        pressed={lab.panelOpen.value}
        onClick={lab.togglePanel}
      />
      <IconButton
        icon={ChartSpline}
        label="Show the plots"
        shortcut="V"
        pressed={showsPlots.value}
        onClick={() => (showsPlots.value = !showsPlots.value)}
      />
      <IconButton
        icon={Ruler}
        label="Show the ruler"
        shortcut="U"
        pressed={view.ruler.isShown.value}
        onClick={view.toggleRuler}
      />
      <IconButton
        icon={Timer}
        label={STOPWATCH_LABELS[state]}
        shortcut="C"
        pressed={state === 'running'}
        onClick={stopwatch.press}
      />
      {state !== 'clear' && <StopwatchReading stopwatch={stopwatch} />}
    </div>
  );
}
