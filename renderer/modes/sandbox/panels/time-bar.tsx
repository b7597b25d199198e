import type { JSX } from 'preact';
import type { ReplayStatus } from '../../../../core/contracts/sandbox/replay';
import { counted, plural } from '../../../../core/text/words';
import { ActionButtons } from '../../../actions/action-button';
import type { Shell } from '../../../app/shell';
import { Plots } from '../../../instruments/plots';
import { TimeControls } from '../../../editor/timeline/time-controls';
import { Keys } from '../../../ui/keys';
import type { SandboxController } from '../controller';
import type { Keying } from '../editing/keying';
import type { FilmParts } from '../film/film-parts';
import type { Driver } from '../rigs/driver';
import { DrivingHint } from '../rigs/driving-hint';
import { isRopeType } from '../tools/join-tool';
import type { Tool, Tools } from '../tools/tools';
import type { CameraRig } from '../view/camera-rig';

const HINTS: Record<Tool, [key: string, does: string]> = {
  look: ['Click', 'look around'],
  select: ['Click', 'select'],
  grab: ['Drag', 'a body, and let go to throw it'],
  place: ['Click', 'set it down'],
  shoot: ['Click', 'shoot'],
  explode: ['Click', 'explode'],
  join: ['Click', 'a body where the joint should be'],
};

function replayWords({ steps, finished, differsAt, earlierPhysics }: ReplayStatus): string {
  if (earlierPhysics)
    return `Recorded with earlier physics, so it differs from tick ${String(differsAt)}`;
  if (differsAt !== undefined) return `This replay differs from its recording at tick ${differsAt}`;
  return finished
    ? plural(
        steps,
        'The replay was as recorded',
        `All ${steps} ticks of the replay were as recorded`,
      )
    : `Playing a replay of ${counted(steps, 'tick')}`;
}

interface Props {
  shell: Shell;
  sandbox: SandboxController;
  tools: Tools;
  keying: Keying;
  film: FilmParts;
  rig: CameraRig;
  driver: Driver;
}

function Hint({ sandbox, tools, rig }: Props): JSX.Element {
  const { shown = 0, last = 0, replay } = sandbox.report.value ?? {};
  const tool = tools.tool.value;
  const [key, does] =
    (rig.mouse.active.value ? ['Esc', 'free the mouse'] : undefined) ??
    (tools.array.session.value && ['Enter', 'make the array']) ??
    (tool === 'join' && isRopeType(tools.join.type.value)
      ? [
          'Click',
          `where the ${tools.join.type.value} ${tools.join.first.value ? 'ends' : 'starts'}`,
        ]
      : undefined) ??
    (tools.join.first.value && [
      'Click',
      'the other body, or anything else to join it to the world',
    ]) ??
    HINTS[tool];
  const wantsBody =
    sandbox.overlays.value.includes('trace') && sandbox.editor.selection.active.value === undefined;
  const showsScenePanel = sandbox.panelOpen.value && sandbox.editor.selection.size === 0;
  const hidesWarnings = !showsScenePanel && Boolean(sandbox.plan.value?.warnings.length);
  const warning =
    (shown < last && 'A change here replaces what came after') ||
    (wantsBody && 'Select a body to plot it') ||
    (replay && replayWords(replay)) ||
    (hidesWarnings && 'The Scene panel has a warning');
  return (
    <p class="hint card" data-testid="hint">
      <Keys keys={[key]} /> {does}
      {warning ? (
        <b>{warning}</b>
      ) : (
        <>
          {tools.showsGizmo && (
            <>
              <Keys keys={['Drag']} /> select in a box{' '}
            </>
          )}
          <Keys keys={[tool === 'grab' || tool === 'select' ? 'Right drag' : 'Drag']} /> orbit{' '}
          <Keys keys={['W', 'A', 'S', 'D']} /> fly
        </>
      )}
    </p>
  );
}

export function TimeBar(props: Props): JSX.Element {
  const { shell, sandbox, keying, film } = props;
  const trace = sandbox.shownTrace;
  const breaks = sandbox.report.value?.breaks ?? [];
  const marks = [
    ...keying.marks.value,
    ...film.cameras.marks.value,
    ...breaks.map((tick) => ({ tick, kind: 'break' as const })),
  ];
  return (
    <div class="time" data-beside-panel={sandbox.panelOpen.value}>
      {props.driver.driven.value === undefined ? <Hint {...props} /> : <DrivingHint {...props} />}
      {trace && (
        <Plots
          shell={shell}
          name="body"
          trace={trace}
          shown={() => sandbox.report.peek()?.shown ?? 0}
          onSeek={sandbox.seek}
        />
      )}
      <TimeControls session={sandbox} marks={marks} onSeek={keying.goTo}>
        <ActionButtons
          ids={['simulate-ahead', 'camera-view', 'export-film', 'export-motion', 'reset-camera']}
        />
      </TimeControls>
    </div>
  );
}
