import type { JSX } from 'preact';
import { Modal } from '../../../ui/dialog';
import type { SandboxParts } from '../parts';
import { FilmDialog } from './film-dialog';
import { FrameGuide } from './frame-guide';
import type { FilmProgress } from './studio';

function timeLeft(seconds: number): string {
  if (seconds < 90) return `${Math.ceil(seconds)} s left`;
  return `about ${Math.round(seconds / 60)} min left`;
}

/** It keeps the mouse and the keys off the take. A click beside it must not lose an hour's work. */
function Progress(props: FilmProgress & { preview: HTMLCanvasElement }): JSX.Element {
  const { order, done, secondsLeft, cancel, preview } = props;
  return (
    <Modal label="Making the film" onClose={cancel} staysOnClick>
      <div class="dialog-body film-progress">
        <div class="monitor" ref={(box) => box?.replaceChildren(preview)} />
        <progress aria-label="Frames" value={done} max={order.frames} />
        <div class="dialog-buttons">
          <p class="note" data-testid="film-progress">
            {done === 0 ? 'Preparing' : `Frame ${done} of ${order.frames}`}
            {secondsLeft !== undefined && `, ${timeLeft(secondsLeft)}`}
          </p>
          <button onClick={cancel}>Cancel</button>
        </div>
      </div>
    </Modal>
  );
}

/** It goes under the panels. */
export function FilmOverlay(parts: SandboxParts): JSX.Element {
  const { studio, cameraView } = parts.film;
  const progress = studio.progress.value;
  return (
    <>
      {cameraView.isOn.value && <FrameGuide {...parts} />}
      {studio.isAsking.value && <FilmDialog {...parts} />}
      {progress && <Progress {...progress} preview={studio.preview} />}
    </>
  );
}
