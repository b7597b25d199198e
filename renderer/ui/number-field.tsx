import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { formatNumber } from './format-number';
import { parseNumber } from './parse-number';

const FINEST_DECIMALS = 8;

export interface NumberFieldProps {
  label: string;
  value: number;
  range: readonly [min: number, max: number];
  decimals?: number;
  /** Takes and shows more decimals where a value has them, as the size of a small body does. */
  precise?: boolean;
  onChange: (value: number) => void;
}

/** A typed number. It counts on Enter or on leaving the field; what is not a number is undone. */
export function NumberField({
  label,
  value,
  range: [min, max],
  decimals = 0,
  precise = false,
  onChange,
}: NumberFieldProps): JSX.Element {
  const [draft, setDraft] = useState<string>();
  // From taking the focus to the first key: a number that keeps changing could not be typed over.
  const [frozen, setFrozen] = useState<string>();

  const finest = precise ? FINEST_DECIMALS : decimals;

  function finish(text?: string): void {
    const typed =
      draft === undefined || text === undefined ? undefined : parseNumber(text, decimals, finest);
    setDraft(undefined);
    setFrozen(undefined);
    if (typed !== undefined) onChange(Math.min(max, Math.max(min, typed)));
  }

  return (
    <input
      class="number-field"
      inputMode="decimal"
      aria-label={label}
      title={`${label}: ${min} to ${max}`}
      value={draft ?? frozen ?? formatNumber(value, decimals, finest)}
      onFocus={({ currentTarget }) => {
        setFrozen(currentTarget.value);
        currentTarget.select();
      }}
      onInput={({ currentTarget }) => setDraft(currentTarget.value)}
      onBlur={({ currentTarget }) => finish(currentTarget.value)}
      onKeyDown={({ key, currentTarget }) => {
        if (key === 'Enter') finish(currentTarget.value);
        if (key === 'Escape') finish();
      }}
    />
  );
}
