import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import {
  faultOfFilm,
  FILM_RANGES,
  type FilmOrder,
  USUAL_BLUR_SAMPLES,
} from '../../../../core/contracts/film';
import { Choice } from '../../../ui/choice';
import { Dialog } from '../../../ui/dialog';
import { NumberRow } from '../../../ui/number-row';
import { Switch } from '../../../ui/switch';
import type { SandboxParts } from '../parts';
import { ResolutionChoice, ShapeChoice } from './size-choices';
import type { FilmChoices } from './studio';

const FORMATS = [
  { value: 'mp4', label: 'MP4', hint: 'H.264 and Opus' },
  { value: 'webm', label: 'WebM', hint: 'VP9 and Opus' },
  { value: 'png', label: 'PNG sequence', hint: 'A numbered file for each frame' },
  { value: 'picture', label: 'Picture', hint: 'A PNG of the moment that is shown' },
] as const;
/** What is offered of a take that has hardly begun, in s. */
const USUAL_SECONDS = 5;

function orderOf(choices: FilmChoices, [from, to]: number[], now: number): FilmOrder {
  const { format, fps, speed, blurSamples, hasSound, isTransparent } = choices;
  const isPng = format === 'png' || format === 'picture';
  return {
    ...choices,
    ...(format === 'picture'
      ? { format: 'png', from: now, frames: 1, blurSamples: 1 }
      : { format, from, frames: Math.round(((to - from) * fps) / speed), blurSamples }),
    hasSound: hasSound && !isPng,
    isTransparent: isTransparent && isPng,
  };
}

function summaryOf({ frames, fps }: FilmOrder, camera: string | undefined): string {
  const length = frames > 1 ? `${(frames / fps).toFixed(1)} s in ${frames} frames` : 'One frame';
  return `${length}, from ${camera ?? 'this view'}, at High quality`;
}

export function FilmDialog({ sandbox, film }: SandboxParts): JSX.Element {
  const { studio, cameraView } = film;
  const choices = studio.choices.value;
  const choose = (change: Partial<FilmChoices>): void =>
    void (studio.choices.value = { ...studio.choices.value, ...change });
  const close = (): void => void (studio.isAsking.value = false);

  const { last = 0, shown = 0 } = sandbox.report.value ?? {};
  const [end, now] = [last, shown].map((tick) => tick * sandbox.timestep);
  const camera = cameraView.camera.value;
  const reached = Math.max(end, camera?.keyframes?.at(-1)?.t ?? 0);
  const [chosen, setChosen] = useState<number[]>();
  const range = chosen ?? [0, reached < 1 ? USUAL_SECONDS : reached];
  const order = orderOf(
    choices,
    range.toSorted((a, b) => a - b),
    now,
  );
  const fault = faultOfFilm(order);
  const moves = choices.format !== 'picture';

  return (
    <Dialog title="Export a film" onClose={close}>
      <div class="film-options fields">
        <Choice
          label="Format"
          options={FORMATS}
          value={choices.format}
          onChange={(format) => choose({ format })}
        />
        <ResolutionChoice choices={studio.choices} />
        <ShapeChoice choices={studio.choices} />
        <NumberRow
          label="Size"
          unit="px"
          parts={['width', 'height']}
          decimals={0}
          range={FILM_RANGES.side}
          values={[choices.width, choices.height]}
          onChange={(part, pixels) => choose({ [part ? 'height' : 'width']: Math.round(pixels) })}
        />
        {moves && (
          <>
            <NumberRow
              label="Time"
              unit="s"
              parts={['from', 'to']}
              range={[0, end + FILM_RANGES.seconds[1]]}
              values={range}
              onChange={(part, time) => setChosen((times) => (times ?? range).with(part, time))}
            />
            <NumberRow
              label="Frame rate"
              unit="fps"
              decimals={Number.isInteger(choices.fps) ? 0 : 3}
              range={FILM_RANGES.fps}
              values={[choices.fps]}
              onChange={(_, fps) => choose({ fps })}
            />
            <NumberRow
              label="Speed"
              unit="× (below 1 is slow motion)"
              range={FILM_RANGES.speed}
              values={[choices.speed]}
              onChange={(_, speed) => choose({ speed })}
            />
            <Switch
              label="Motion blur"
              checked={choices.blurSamples > 1}
              onChange={(isOn) => choose({ blurSamples: isOn ? USUAL_BLUR_SAMPLES : 1 })}
            />
          </>
        )}
        {order.format === 'png' ? (
          <Switch
            label="Transparent background"
            checked={choices.isTransparent}
            onChange={(isTransparent) => choose({ isTransparent })}
          />
        ) : (
          <Switch
            label="Sound"
            checked={choices.hasSound}
            onChange={(hasSound) => choose({ hasSound })}
          />
        )}
        <Switch
          label="Selection, gizmo and overlays"
          checked={choices.hasOverlays}
          onChange={(hasOverlays) => choose({ hasOverlays })}
        />
        <p class={fault ? 'warning' : 'note'}>{fault ?? summaryOf(order, camera?.name)}</p>
        <div class="dialog-buttons">
          <button onClick={close}>Cancel</button>
          <button
            class="main"
            disabled={fault !== undefined}
            onClick={() => {
              close();
              void studio.export(order);
            }}
          >
            Export
          </button>
        </div>
      </div>
    </Dialog>
  );
}
