import { Focus, Pause, Play, RotateCcw, StepForward, Turtle } from 'lucide-preact';
import type { JSX } from 'preact';
import { IconButton } from '../../ui/icon-button';
import { Keys } from '../../ui/keys';
import type { CameraRig } from './camera-rig';
import type { SandboxController } from './controller';

/** The controls for time, and a line on how to move. */
export function Transport({
  sandbox,
  rig,
}: {
  sandbox: SandboxController;
  rig: CameraRig;
}): JSX.Element {
  const paused = sandbox.paused.value;
  return (
    <div class="transport">
      <div class="toolbar card" role="toolbar" aria-label="Time">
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
        <IconButton icon={RotateCcw} label="Reset" shortcut="R" onClick={sandbox.reset} />
        <hr />
        <IconButton icon={Focus} label="Reset the camera" shortcut="H" onClick={rig.goHome} />
      </div>
      <p class="hint card" data-testid="hint">
        <Keys keys={['W', 'A', 'S', 'D']} /> fly
        {rig.mouse.active.value ? (
          <>
            <Keys keys={['Esc']} /> free the mouse
          </>
        ) : (
          <>
            <Keys keys={['Drag']} /> orbit <Keys keys={['Click']} /> look around
          </>
        )}
      </p>
    </div>
  );
}
