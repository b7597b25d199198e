import type { JSX } from 'preact';
import { clamp } from '../../core/math/vectors';
import { formatNumber } from './format-number';
import { parseLength, parseNumber } from './parse-number';
import { useDraft } from './use-draft';

const FINEST_DECIMALS = 8;

export interface NumberFieldProps {
  label: string;
  /** Undefined if it stands for several values that differ. */
  value: number | undefined;
  range: readonly [min: number, max: number];
  decimals?: number;
  /** Takes and shows more decimals where a value has them, as the size of a small body does. */
  precise?: boolean;
  /** A field in `m` also takes "3 mm" and the like. */
  unit?: string;
  onChange: (value: number) => void;
}

/** A typed number. What is not a number is undone. */
export function NumberField({
  label,
  value,
  range: [min, max],
  decimals = 0,
  precise = false,
  unit,
  onChange,
}: NumberFieldProps): JSX.Element {
  const finest = precise ? FINEST_DECIMALS : decimals;
  const parse = unit === 'm' ? parseLength : parseNumber;
  const draft = useDraft(
    value === undefined ? '' : formatNumber(value, decimals, finest),
    (text) => {
      const typed = parse(text, decimals, finest);
      if (typed !== undefined) onChange(clamp(typed, min, max));
    },
  );
  return (
    <input
      class="number-field"
      inputMode="decimal"
      aria-label={label}
      title={`${label}: ${min} to ${max}`}
      placeholder={value === undefined ? 'Mixed' : undefined}
      {...draft}
    />
  );
}
