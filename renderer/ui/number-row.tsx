import type { JSX } from 'preact';
import { NumberField, type NumberFieldProps } from './number-field';

export interface NumberRowProps extends Omit<NumberFieldProps, 'value' | 'onChange'> {
  /** What each of the numbers is called. */
  parts?: readonly string[];
  values: readonly (number | undefined)[];
  /** Tells only of the number that was typed, so that its siblings are never sent again. */
  onChange: (part: number, value: number) => void;
}

/** Numbers that belong together, such as a vector. */
export function NumberRow({
  label,
  unit,
  parts = ['x', 'y', 'z', 'w'],
  values,
  onChange,
  decimals = 2,
  precise = true,
  range,
}: NumberRowProps): JSX.Element {
  return (
    <div class="numbers" data-count={values.length}>
      <span>
        {label} <span class="unit">{unit}</span>
      </span>
      {values.map((value, i) => (
        <NumberField
          key={i}
          label={values.length > 1 ? `${label} ${parts[i]}` : label}
          {...{ value, range, decimals, precise, unit }}
          onChange={(next) => onChange(i, next)}
        />
      ))}
    </div>
  );
}
