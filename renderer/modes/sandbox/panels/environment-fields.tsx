import { Import } from 'lucide-preact';
import type { JSX } from 'preact';
import type { SceneSettings } from '../../../../core/document/document';
import {
  ENVIRONMENT_RANGES,
  GROUNDS,
  OWN_SUN,
  type SceneEnvironment,
  SKIES,
} from '../../../../core/document/environment';
import { capitalized } from '../../../../core/text/words';
import { Disclosure } from '../../../editor/inspector/disclosure';
import { Choice, type Option } from '../../../ui/choice';
import { Slider } from '../../../ui/slider';
import type { SandboxController } from '../controller';
import { environmentOf } from '../view/environment/resolve';
import { shortName } from './names';

interface Props {
  sandbox: SandboxController;
  settings: SceneSettings;
  onImport: () => void;
}

const optionsOf = <T extends string>(ids: readonly T[]): Option<T>[] =>
  ids.map((value) => ({ value, label: capitalized(value) }));

export function EnvironmentFields({ sandbox, settings, onImport }: Props): JSX.Element {
  const shown = environmentOf(settings, sandbox.editor.settled.assets);
  const file = settings.environment?.file;
  const set = (fields: SceneEnvironment, gesture: string): void =>
    sandbox.configure({ environment: { ...settings.environment, ...fields } }, gesture);
  const slider = (
    field: keyof typeof ENVIRONMENT_RANGES,
    label: string,
    more: { unit?: string; decimals?: number },
  ): JSX.Element => (
    <Slider
      label={label}
      range={ENVIRONMENT_RANGES[field]}
      value={shown[field]}
      onChange={(value) => set({ [field]: value }, field)}
      {...more}
    />
  );
  return (
    <>
      <Choice
        label="Sky"
        options={optionsOf(SKIES)}
        value={shown.skyId}
        onChange={(sky) => set({ ...OWN_SUN, sky, file: undefined }, sky)}
      />
      {file && <p class="note">{shortName(file)}</p>}
      <button class="text-button" onClick={onImport}>
        <Import size={14} aria-hidden /> Use an .hdr panorama
      </button>
      {slider('sunAzimuth', 'Sun direction', { unit: '°' })}
      {!file && slider('sunElevation', 'Sun height', { unit: '°' })}
      {slider('exposure', 'Exposure', { unit: 'EV', decimals: 1 })}
      <Disclosure title="Ground and effects">
        <Choice
          label="Ground"
          options={optionsOf(GROUNDS)}
          value={shown.ground}
          onChange={(ground) => set({ ground }, ground)}
        />
        {slider('occlusion', 'Occlusion', { decimals: 2 })}
        {slider('bloom', 'Bloom', { decimals: 2 })}
        <p class="note">Bloom needs Medium quality, and occlusion High.</p>
      </Disclosure>
    </>
  );
}
