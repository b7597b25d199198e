import type { JSX } from 'preact';
import { type Settings, ZOOM_STEPS } from '../../core/contracts/ipc/settings';
import { Choice, type Option } from '../ui/choice';
import { Dialog } from '../ui/dialog';
import { Slider } from '../ui/slider';
import { Switch } from '../ui/switch';
import { EngineChoice } from './engine-choice';
import type { Services } from './services';

const QUALITY_OPTIONS: Option<Settings['quality']>[] = [
  { value: 'auto', label: 'Auto', hint: 'The best that this machine draws smoothly' },
  { value: 'low', label: 'Low', hint: 'No shadows' },
  { value: 'medium', label: 'Medium', hint: 'Shadows' },
  { value: 'high', label: 'High', hint: 'Sharp shadows and smooth edges' },
];

const THEME_OPTIONS: Option<Settings['theme']>[] = [
  { value: 'dark', label: 'Dark' },
  { value: 'light', label: 'Light', hint: 'For a projector or a bright room' },
];

const ZOOM_OPTIONS = ZOOM_STEPS.map((zoom) => ({ value: String(zoom), label: `${100 * zoom}%` }));

export function SettingsDialog({
  services: { shell, physics, speaker },
}: {
  services: Services;
}): JSX.Element {
  const { quality, muted, volume, musicVolume, countsInPlay, reducedMotion, theme, zoom } =
    shell.settings.value;
  return (
    <Dialog title="Settings" onClose={shell.closeDialog}>
      <div class="settings fields">
        <h3>Interface</h3>
        <Choice
          label="Theme"
          options={THEME_OPTIONS}
          value={theme}
          onChange={(next) => shell.changeSettings({ theme: next })}
        />
        <Choice
          label="Zoom"
          options={ZOOM_OPTIONS}
          value={String(zoom)}
          onChange={(next) => shell.changeSettings({ zoom: Number(next) })}
        />
        <h3>Picture</h3>
        <Choice
          label="Quality"
          options={QUALITY_OPTIONS}
          value={quality}
          onChange={(next) => shell.changeSettings({ quality: next })}
        />
        <Switch
          label="Full screen"
          checked={shell.isFullScreen.value}
          onChange={(on) => void shell.bridge.setFullScreen(on)}
        />
        <Switch
          label="Reduce motion"
          checked={reducedMotion}
          onChange={(on) => shell.changeSettings({ reducedMotion: on })}
        />
        <Switch
          label="Physics counts in Breakout"
          checked={countsInPlay}
          onChange={(on) => shell.changeSettings({ countsInPlay: on })}
        />
        <Switch
          heading
          label="Sound"
          checked={!muted}
          onChange={(on) => shell.changeSettings({ muted: !on })}
        />
        <Slider
          label="Volume"
          unit="%"
          range={[0, 100]}
          value={100 * volume}
          onChange={(percent) => shell.changeSettings({ volume: percent / 100 })}
        />
        <Slider
          label="Music"
          unit="%"
          range={[0, 100]}
          value={100 * musicVolume}
          onChange={(percent) => shell.changeSettings({ musicVolume: percent / 100 })}
        />
        {!speaker.hasDevice.value && (
          <p class="warning">There is no sound device, so Tumble is silent.</p>
        )}
        <h3>Physics engine</h3>
        <EngineChoice physics={physics} />
      </div>
    </Dialog>
  );
}
