import type { JSX } from 'preact';
import { NumberField, type NumberFieldProps } from '../../../ui/number-field';

interface Props<T extends readonly number[]> extends Pick<
  NumberFieldProps,
  'label' | 'range' | 'decimals'
> {
  unit?: string;
  /** What each of the numbers is called. */
  parts?: readonly string[];
  values: T;
  onChange: (values: T) => void;
}

/** A row of numbers that belong together, such as a vector. */
export function Numbers<T extends readonly number[]>({
  label,
  unit,
  parts = ['x', 'y', 'z', 'w'],
  values,
  onChange,
  decimals = 2,
  range,
}: Props<T>): JSX.Element {
  return (
    <div class="numbers" data-count={values.length}>
      <span>
        {label} <span class="unit">{unit}</span>
      </span>
      {values.map((value, i) => (
        <NumberField
          key={i}
          precise
          label={values.length > 1 ? `${label} ${parts[i]}` : label}
          {...{ value, range, decimals, unit }}
          onChange={(next) => onChange(values.with(i, next) as unknown as T)}
        />
      ))}
    </div>
  );
}
