import {
  Clapperboard,
  Focus,
  Pause,
  Play,
  RotateCcw,
  StepBack,
  StepForward,
  Turtle,
} from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { ReplayStatus } from '../../../../physics-worker/protocol/sandbox/replay';
import { IconButton } from '../../../ui/icon-button';
import { COMMAND_KEY, Keys } from '../../../ui/keys';
import type { SandboxController } from '../controller';
import type { Tool, Tools } from '../tools';
import type { CameraRig } from '../view/camera-rig';

const HINTS: Record<Tool, [key: string, does: string]> = {
  look: ['Click', 'look around'],
  select: ['Click', 'select a body'],
  grab: ['Drag', 'a body, and let go to throw it'],
  place: ['Click', 'set it down'],
  shoot: ['Click', 'shoot'],
  explode: ['Click', 'explode'],
  join: ['Click', 'a body where the joint should be'],
};

function replayWords({ steps, finished, differsAt }: ReplayStatus): string {
  if (differsAt !== undefined) return `This replay differs from its recording at tick ${differsAt}`;
  return finished
    ? `All ${steps} ticks of the replay were as recorded`
    : `Playing a replay of ${steps} ticks`;
}

interface Props {
  sandbox: SandboxController;
  tools: Tools;
  rig: CameraRig;
  onExport: () => void;
}

function Hint({ sandbox, tools, rig }: Props): JSX.Element {
  const { shown = 0, last = 0, replay } = sandbox.report.value ?? {};
  const tool = tools.tool.value;
  const [key, does] = rig.mouse.active.value
    ? ['Esc', 'free the mouse']
    : tools.joining.value
      ? ['Click', 'the other body, or anything else to join it to the world']
      : HINTS[tool];
  const warning =
    shown < last ? 'A change here replaces what came after' : replay && replayWords(replay);
  return (
    <p class="hint card" data-testid="hint">
      <Keys keys={[key]} /> {does}
      {warning ? (
        <b>{warning}</b>
      ) : (
        <>
          <Keys keys={[tool === 'grab' ? 'Right drag' : 'Drag']} /> orbit{' '}
          <Keys keys={['W', 'A', 'S', 'D']} /> fly
        </>
      )}
    </p>
  );
}

function Scrubber({ sandbox }: Pick<Props, 'sandbox'>): JSX.Element {
  const { first = 0, last = 0, shown = 0 } = sandbox.report.value ?? {};
  // While the thumb is held it leads, or it would jump back to each late report.
  const [held, setHeld] = useState<number>();
  const tick = held ?? shown;
  const seconds = (ticks: number): string => (ticks * sandbox.timestep).toFixed(2);
  return (
    <>
      <input
        type="range"
        aria-label="Timeline"
        aria-valuetext={`${seconds(tick)} s`}
        min={first}
        max={last}
        value={tick}
        style={{ '--share': last > first ? (tick - first) / (last - first) : 0 }}
        onPointerDown={() => (sandbox.paused.value = true)}
        onInput={({ currentTarget: { valueAsNumber } }) => {
          setHeld(valueAsNumber);
          sandbox.seek(valueAsNumber);
        }}
        onPointerUp={() => setHeld(undefined)}
        onKeyUp={() => setHeld(undefined)}
        onBlur={() => setHeld(undefined)}
      />
      <span class="clock">
        <b>{seconds(tick)}</b> / {seconds(last)} s
      </span>
    </>
  );
}

export function TimeBar(props: Props): JSX.Element {
  const { sandbox, rig, onExport } = props;
  const paused = sandbox.paused.value;
  return (
    <div class="time">
      <Hint {...props} />
      <div class="toolbar card" role="toolbar" aria-label="Time">
        <IconButton icon={RotateCcw} label="Reset" shortcut="R" onClick={sandbox.reset} />
        <IconButton icon={StepBack} label="Step back" shortcut="B" onClick={sandbox.stepBack} />
        <IconButton
          icon={paused ? Play : Pause}
          label={paused ? 'Resume' : 'Pause'}
          shortcut="Tab"
          pressed={paused || undefined}
          onClick={sandbox.togglePause}
        />
        <IconButton icon={StepForward} label="Single step" shortcut="N" onClick={sandbox.step} />
        <IconButton
          icon={Turtle}
          label="Slow motion"
          shortcut="T"
          pressed={sandbox.slow.value}
          onClick={sandbox.toggleSlow}
        />
        <Scrubber sandbox={sandbox} />
        <hr />
        <span class="at-end">
          <IconButton
            icon={Clapperboard}
            label="Export motion"
            shortcut={`${COMMAND_KEY} E`}
            onClick={onExport}
          />
          <IconButton icon={Focus} label="Reset the camera" shortcut="H" onClick={rig.goHome} />
        </span>
      </div>
    </div>
  );
}
