import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { parseNumber } from './parse-number';

export interface NumberFieldProps {
  label: string;
  value: number;
  range: readonly [min: number, max: number];
  decimals?: number;
  onChange: (value: number) => void;
}

/** A typed number. It counts on Enter or on leaving the field; what is not a number is undone. */
export function NumberField({
  label,
  value,
  range: [min, max],
  decimals = 0,
  onChange,
}: NumberFieldProps): JSX.Element {
  const [draft, setDraft] = useState<string>();

  function commit(text: string): void {
    const typed = draft === undefined ? undefined : parseNumber(text, decimals);
    setDraft(undefined);
    if (typed !== undefined) onChange(Math.min(max, Math.max(min, typed)));
  }

  return (
    <input
      class="number-field"
      inputMode="decimal"
      aria-label={label}
      title={`${min} to ${max}`}
      value={draft ?? value.toFixed(decimals)}
      onFocus={({ currentTarget }) => currentTarget.select()}
      onInput={({ currentTarget }) => setDraft(currentTarget.value)}
      onBlur={({ currentTarget }) => commit(currentTarget.value)}
      onKeyDown={({ key, currentTarget }) => {
        if (key === 'Enter') commit(currentTarget.value);
        if (key === 'Escape') setDraft(undefined);
      }}
    />
  );
}
