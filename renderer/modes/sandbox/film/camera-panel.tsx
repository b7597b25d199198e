import { ChevronLeft, ChevronRight, LocateFixed, Plus, Trash2, X } from 'lucide-preact';
import type { JSX } from 'preact';
import { type FollowMode, FOV_RANGE } from '../../../../core/document/cameras';
import { FILM_RANGES } from '../../../../core/contracts/film';
import { ActionButton, ActionButtons } from '../../../actions/action-button';
import { Choice, type Option } from '../../../ui/choice';
import { IconButton } from '../../../ui/icon-button';
import { NumberRow } from '../../../ui/number-row';
import { Slider } from '../../../ui/slider';
import type { SandboxParts } from '../parts';
import { ShapeChoice } from './size-choices';

const FOLLOWING: readonly Option<FollowMode>[] = [
  { value: 'aim', label: 'Aim', hint: 'Stays in place, and turns to the body' },
  { value: 'track', label: 'Track', hint: 'Travels along with the body' },
  { value: 'chase', label: 'Chase', hint: 'Travels along, and swings round as the body turns' },
  { value: 'mount', label: 'Mount', hint: 'Is fixed to the body' },
];
const INTERPOLATIONS = [
  { value: 'smooth', label: 'Smooth', hint: 'Eases on to the next key' },
  { value: 'linear', label: 'Linear', hint: 'Goes to the next key at one speed' },
  { value: 'step', label: 'Cut', hint: 'Waits here, and cuts to the next key' },
] as const;
/** In degrees a second. A file may ask for more. */
const USUAL_ORBIT = 90;

function CameraList({ film: { cameras } }: SandboxParts): JSX.Element {
  const names = cameras.all.value.map(({ name }) => name);
  const options = names.toSorted().map((name) => ({ value: name, label: name }));
  return (
    <div class="with-button">
      {names.length > 0 ? (
        <Choice
          label="Camera in use"
          options={options}
          value={names[0]}
          keepsFocus
          onChange={(name) => cameras.choose(name)}
        />
      ) : (
        <p class="note">Films are shot from this view until you add a camera.</p>
      )}
      <IconButton icon={Plus} label="Add a camera at this view" onClick={() => cameras.add()} />
      {names.length > 0 && (
        <IconButton icon={Trash2} label="Delete this camera" onClick={() => cameras.remove()} />
      )}
    </div>
  );
}

function Follow({ film: { cameras, cameraView } }: SandboxParts): JSX.Element {
  const follow = cameraView.camera.value?.follow;
  const body = cameras.followable.value;
  return (
    <>
      {follow && (
        <>
          <div class="with-button">
            <strong>Follows {follow.body}</strong>
            <IconButton
              icon={X}
              label="Stop following"
              onClick={() => cameras.setFollowMode(undefined)}
            />
          </div>
          <Choice
            label="How it follows"
            options={FOLLOWING}
            value={follow.mode}
            keepsFocus
            onChange={(mode) => cameras.setFollowMode(mode)}
          />
        </>
      )}
      {(body ? body.name !== follow?.body : !follow) && (
        <button class="text-button" disabled={!body} onClick={() => cameras.follow()}>
          <LocateFixed size={14} aria-hidden />
          <span>{body ? `Follow ${body.name}` : 'Select a body to follow it'}</span>
        </button>
      )}
    </>
  );
}

function Keys({ keying, film: { cameras } }: SandboxParts): JSX.Element {
  const [ticks, shown, key] = [cameras.ticks.value, keying.shownTick.value, cameras.key.value];
  const neighbours = [
    [ChevronLeft, 'previous', ticks.findLast((tick) => tick < shown)],
    [ChevronRight, 'next', ticks.find((tick) => tick > shown)],
  ] as const;
  return (
    <>
      <div class="camera-keys">
        <NumberRow
          label="Keys at"
          unit="s"
          precise={false}
          range={FILM_RANGES.seconds}
          values={[keying.time.t]}
          onChange={(_, t) => keying.goTo(keying.tickAt(t))}
        />
        {neighbours.map(([icon, which, tick]) => (
          <IconButton
            key={which}
            icon={icon}
            label={`Go to the camera's ${which} key`}
            disabled={tick === undefined}
            onClick={() => keying.goTo(tick ?? 0)}
          />
        ))}
        <ActionButtons ids={['key-camera', 'delete-camera-key']} />
      </div>
      {key && (
        <Choice
          label="To the camera's next key"
          options={INTERPOLATIONS}
          value={key.interpolation ?? 'smooth'}
          keepsFocus
          onChange={(way) => cameras.setInterpolation(way === 'smooth' ? undefined : way)}
        />
      )}
    </>
  );
}

export function CameraPanel(parts: SandboxParts): JSX.Element {
  const { cameras, cameraView, studio } = parts.film;
  const orbit = cameraView.camera.value?.orbit ?? 0;
  const fastest = Math.max(USUAL_ORBIT, Math.abs(orbit));
  return (
    <aside class="panel camera-panel card" aria-label="Camera">
      <header>
        <h2>Camera</h2>
        <ActionButton id="export-film" />
        <IconButton
          icon={X}
          label="Leave the camera"
          shortcut="Shift V"
          onClick={() => (cameraView.isOn.value = false)}
        />
      </header>
      <div class="fields">
        <CameraList {...parts} />
        <ShapeChoice choices={studio.choices} />
        <Slider
          label="Field of view"
          unit="°"
          range={FOV_RANGE}
          curve={1.5}
          value={cameras.fov}
          onChange={(fov) => cameras.setFov(fov)}
        />
        <Slider
          label="Orbit"
          unit="°/s"
          range={[-fastest, fastest]}
          value={orbit}
          onChange={(speed) => cameras.setOrbit(speed)}
        />
        <Follow {...parts} />
        <Keys {...parts} />
      </div>
    </aside>
  );
}
