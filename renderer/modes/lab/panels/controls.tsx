import type { JSX } from 'preact';
import type { Control, Setting } from '../../../../core/contracts/lab';
import { Choice } from '../../../ui/choice';
import { Picks } from '../../../ui/picks';
import { Slider } from '../../../ui/slider';
import { Switch } from '../../../ui/switch';
import type { LabController } from '../controller';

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

export function Controls({ lab }: { lab: LabController }): JSX.Element {
  const settings = lab.settings.value;
  return (
    <>
      {Object.entries(lab.brief.value?.controls ?? {}).map(([name, control]) => (
        <Field
          key={name}
          control={control}
          value={settings[name]}
          onChange={(value) => lab.change(name, value)}
        />
      ))}
    </>
  );
}
