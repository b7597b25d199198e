import { EyeOff, Lock, type LucideIcon } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Control, Setting } from '../../../../core/contracts/lab';
import { Choice } from '../../../ui/choice';
import { IconButton } from '../../../ui/icon-button';
import { Picks } from '../../../ui/picks';
import { Slider } from '../../../ui/slider';
import { Switch } from '../../../ui/switch';
import type { Access } from '../exercise/exercise-editor';
import { settingText } from '../setting-text';
import type { PanelProps } from './props';

interface Props {
  control: Control;
  value: Setting;
  onChange: (value: Setting) => void;
}

function Field({ control, value, onChange }: Props): JSX.Element | null {
  switch (control.type) {
    case 'slider':
      return <Slider {...control} value={value as number} onChange={onChange} />;
    case 'switch':
      return <Switch label={control.label} checked={value as boolean} onChange={onChange} />;
    case 'choice': {
      const options = Object.entries(control.options).map(([id, label]) => ({ value: id, label }));
      return (
        <Choice
          label={control.label}
          options={options}
          value={value as string}
          onChange={onChange}
        />
      );
    }
    case 'picks':
      return <Picks {...control} value={value as string[]} onChange={onChange} />;
    case 'point':
      return null; // Its handle is in the view.
  }
}

function LockedField({ control, value }: Omit<Props, 'onChange'>): JSX.Element {
  return (
    <p class="locked">
      <Lock size={13} role="img" aria-label="Locked" />
      <span>{control.label}</span> <b>{settingText(control, value)}</b>
    </p>
  );
}

/** The teacher's switches for what students may do with a control. */
function AccessButtons({
  exercise,
  name,
  label,
}: Pick<PanelProps, 'exercise'> & { name: string; label: string }): JSX.Element {
  const button = (access: Access, icon: LucideIcon, verb: string): JSX.Element => {
    const isOn = exercise.accessOf(name) === access;
    return (
      <IconButton
        icon={icon}
        label={`${verb} ${label}`}
        pressed={isOn}
        onClick={() => exercise.setAccess(name, isOn ? 'free' : access)}
      />
    );
  };
  return (
    <>
      {button('locked', Lock, 'Lock')}
      {button('hidden', EyeOff, 'Hide')}
    </>
  );
}

export function Controls({ lab, brief, exercise }: PanelProps): JSX.Element {
  const isPreparing = exercise.shown.value && exercise.role.value === 'preparing';
  return (
    <>
      {Object.entries(brief.controls).map(([name, control]) => {
        const [value, access] = [lab.settings.value[name], exercise.accessNow(name)];
        const field = (
          <Field
            key={name}
            {...{ control, value }}
            onChange={(next) => exercise.change(name, next)}
          />
        );
        if (access !== 'free')
          return access === 'locked' && <LockedField key={name} {...{ control, value }} />;
        if (!isPreparing) return field;
        return (
          <div key={name} class="with-access">
            {control.type === 'point' ? <span>Point {control.label}</span> : field}
            <AccessButtons exercise={exercise} name={name} label={control.label} />
          </div>
        );
      })}
    </>
  );
}
