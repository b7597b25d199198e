import { Info, TriangleAlert } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { ActionButton } from '../../../actions/action-button';
import type { Shell } from '../../../app/shell';
import { LabelLayer } from '../../../instruments/label-layer';
import { Plots } from '../../../instruments/plots';
import { TimeControls } from '../../../editor/timeline/time-controls';
import { KeptRuns } from './kept-runs';
import { LabBar, type LabParts } from './lab-bar';
import { LessonList } from './lesson-list';
import { LessonPanel } from './lesson-panel';
import { useReported } from './use-reported';

function Notes({ lab }: Pick<LabParts, 'lab'>): JSX.Element {
  return (
    <div class="notes" role="status">
      {useReported(lab, 'notes')?.map(({ text, isWarning }, i) => (
        <p key={i} class="note card" data-warning={isWarning}>
          {isWarning ? <TriangleAlert size={16} aria-hidden /> : <Info size={16} aria-hidden />}
          {text}
        </p>
      ))}
    </div>
  );
}

/** What the panels leave of the view. */
function Room({ lab, view }: Pick<LabParts, 'lab' | 'view'>): JSX.Element {
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const resizes = new ResizeObserver(
      ([{ target }]) => (view.room.value = target.getBoundingClientRect()),
    );
    if (element.current) resizes.observe(element.current);
    return () => resizes.disconnect();
  }, []);
  return (
    <div class="room" ref={element}>
      <KeptRuns lab={lab} />
    </div>
  );
}

export function LabOverlay({ shell, ...parts }: LabParts & { shell: Shell }): JSX.Element {
  const { lab, exercise, view, showsPlots, showsList } = parts;
  const [brief, trace, lesson = ''] = [lab.brief.value, lab.trace.value, lab.lesson.value];
  return (
    <>
      <LabelLayer instruments={view.instruments} />
      <LabBar {...parts} />
      <div class="lab">
        {brief && lab.panelOpen.value && (
          <LessonPanel key={`${lesson} ${exercise.role.value}`} {...{ lab, brief, exercise }} />
        )}
        <div class="beside-lesson">
          <Notes lab={lab} />
          <Room lab={lab} view={view} />
          {trace && showsPlots.value && (
            <Plots
              shell={shell}
              name={lesson}
              trace={trace}
              kept={lab.comparison.value?.kept}
              hidden={exercise.hidden}
              shown={() => lab.report.peek()?.shown ?? 0}
              onSeek={lab.seek}
            />
          )}
          <TimeControls session={lab}>
            <ActionButton id="reset-camera" />
          </TimeControls>
        </div>
      </div>
      {showsList.value && (
        <LessonList
          lab={lab}
          exerciseIn={exercise.lesson.value}
          onClose={() => (showsList.value = false)}
        />
      )}
    </>
  );
}
