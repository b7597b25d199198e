import { useComputed } from '@preact/signals';
import { Info, Play, TriangleAlert } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Readout } from '../../../../core/contracts/lab';
import { ActionButton } from '../../../actions/action-button';
import type { Shell } from '../../../app/shell';
import { LabelLayer } from '../../../instruments/label-layer';
import { Plots } from '../../../instruments/plots';
import { TimeControls } from '../../../editor/timeline/time-controls';
import { Keys } from '../../../ui/keys';
import { LabBar, type LabParts } from './lab-bar';
import { LessonList } from './lesson-list';
import { LessonPanel } from './lesson-panel';

/** What the panels leave of the view. The lesson's notes and its start button lie in it. */
function Room({ lab, view }: Pick<LabParts, 'lab' | 'view'>): JSX.Element {
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const resizes = new ResizeObserver(
      ([{ target }]) => (view.room = target.getBoundingClientRect()),
    );
    if (element.current) resizes.observe(element.current);
    return () => resizes.disconnect();
  }, []);
  // As text, so that nothing is drawn again while they stay the same.
  const notes = useComputed(() => JSON.stringify(lab.report.value?.notes ?? [])).value;
  const isAtStart = useComputed(() => lab.paused.value && lab.report.value?.last === 0).value;
  const startButton = lab.brief.value?.startButton;

  return (
    <div class="room" ref={element}>
      <div role="status">
        {(JSON.parse(notes) as Readout['notes'])?.map(({ text, isWarning }, i) => (
          <p key={i} class="note card" data-warning={isWarning}>
            {isWarning ? <TriangleAlert size={16} aria-hidden /> : <Info size={16} aria-hidden />}
            {text}
          </p>
        ))}
      </div>
      {startButton && isAtStart && (
        <button
          class="start-button"
          onMouseDown={(event) => event.preventDefault()}
          onClick={lab.togglePause}
        >
          <Play size={16} aria-hidden /> {startButton} <Keys keys={['Space']} />
        </button>
      )}
    </div>
  );
}

export function LabOverlay({ shell, ...parts }: LabParts & { shell: Shell }): JSX.Element {
  const { lab, view, showsPlots, showsList } = parts;
  const [brief, trace, lesson = ''] = [lab.brief.value, lab.trace.value, lab.lesson.value];
  return (
    <>
      <LabelLayer instruments={view.instruments} />
      <LabBar {...parts} />
      <div class="lab">
        {brief && lab.panelOpen.value && <LessonPanel key={lesson} lab={lab} brief={brief} />}
        <div class="beside-lesson">
          <Room lab={lab} view={view} />
          {trace && showsPlots.value && (
            <Plots
              shell={shell}
              name={lesson}
              trace={trace}
              shown={() => lab.report.peek()?.shown ?? 0}
              onSeek={lab.seek}
            />
          )}
          <TimeControls session={lab}>
            <ActionButton id="reset-camera" />
          </TimeControls>
        </div>
      </div>
      {showsList.value && <LessonList lab={lab} onClose={() => (showsList.value = false)} />}
    </>
  );
}
