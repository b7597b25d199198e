import { Infinity as InfinityIcon } from 'lucide-preact';
import type { JSX } from 'preact';
import {
  type EngineSettings,
  settingsOf,
  type SettingSpec,
  type SettingValue,
  withSetting,
} from '../../../../core/contracts/engines/engine-settings';
import { type EngineId, ENGINES } from '../../../../core/contracts/engines/engines';
import { IconButton } from '../../../ui/icon-button';
import { OptionalNumberField } from '../../../ui/optional-number-field';
import './engine-fields.css';

/** Settings such as softness are of use down to a billionth and beyond. */
const DECIMALS = 20;

function textOf(value: SettingValue | undefined): string {
  if (typeof value !== 'number') return value ?? '';
  return value > 0 && value < 0.001 ? value.toExponential() : String(value);
}

interface FieldProps {
  name: string;
  spec: SettingSpec;
  value: SettingValue | undefined;
  onChange: (value: SettingValue | undefined) => void;
}

/** Emptying it leaves the setting to the engine. */
function Field({ name, spec, value, onChange }: FieldProps): JSX.Element {
  const [min, max] = spec.range;
  return (
    <div class="field-row engine-field" title={`${spec.about}. ${min} to ${max}, or empty.`}>
      <span class="field-label">{spec.label}</span>
      <OptionalNumberField
        label={name}
        text={textOf(value)}
        range={spec.range}
        decimals={DECIMALS}
        onChange={onChange}
      />
      {spec.canBeInfinite ? (
        <IconButton
          icon={InfinityIcon}
          label={`Infinite ${spec.label.toLowerCase()}`}
          pressed={value === 'infinite'}
          onClick={() => onChange(value === 'infinite' ? undefined : 'infinite')}
        />
      ) : (
        <span class="unit">{spec.unit}</span>
      )}
    </div>
  );
}

interface Props {
  id: EngineId;
  settings: EngineSettings;
  onChange: (settings: EngineSettings, what: string) => void;
}

/** The settings that an engine has of its own, if it has any. */
export function EngineFields({ id, settings, onChange }: Props): JSX.Element | null {
  const specs = settingsOf(id);
  if (specs.length === 0) return null;
  return (
    <>
      <h3>Only on {ENGINES[id].name}</h3>
      <p class="note">What is set here overrides the rest.</p>
      {specs.map(([name, spec]) => (
        <Field
          key={name}
          name={`${spec.label} on ${ENGINES[id].name}`}
          spec={spec}
          value={settings[id]?.[name]}
          onChange={(value) => onChange(withSetting(settings, id, name, value), name)}
        />
      ))}
    </>
  );
}
