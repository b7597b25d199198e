// Settings in words, for labels.
import type { Vec3 } from '../../../core/contracts/instruments';
import type { Control, Setting } from '../../../core/contracts/lab';
import { figure } from '../../../core/text/numbers';

/** "30°" and "2%", but "9.81 m/s²". */
export const withUnit = (text: string, unit: string): string =>
  /^[°%]?$/.test(unit) ? text + unit : `${text} ${unit}`;

export function settingText(control: Control, setting: Setting): string {
  switch (control.type) {
    case 'slider':
      return withUnit(figure(setting as number, control.decimals), control.unit);
    case 'switch':
      return setting ? 'on' : 'off';
    case 'choice':
      return control.options[setting as string];
    case 'picks':
      return (setting as string[]).map((id) => control.options[id].label).join(' + ');
    case 'point': {
      const [x, , z] = setting as Vec3;
      return `(${figure(x, 1)}, ${figure(z, 1)})`;
    }
  }
}
