import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { parseNumber } from './parse-number';

interface Props {
  label: string;
  /** Empty while the value is left open. */
  text: string;
  range: readonly [min: number, max: number];
  decimals: number;
  onChange: (value: number | undefined) => void;
}

/** A typed number that may be left empty, to be chosen automatically. What is not a number is undone. */
export function OptionalNumberField({
  label,
  text,
  range: [min, max],
  decimals,
  onChange,
}: Props): JSX.Element {
  const [draft, setDraft] = useState<string>();
  function finish(): void {
    if (draft === undefined) return;
    const typed = parseNumber(draft, decimals);
    setDraft(undefined);
    if (typed !== undefined) onChange(Math.min(max, Math.max(min, typed)));
    else if (draft.trim() === '') onChange(undefined);
  }
  return (
    <input
      class="number-field"
      inputMode="decimal"
      aria-label={label}
      placeholder="auto"
      value={draft ?? text}
      onFocus={({ currentTarget }) => currentTarget.select()}
      onInput={({ currentTarget }) => setDraft(currentTarget.value)}
      onBlur={finish}
      onKeyDown={({ key }) => {
        if (key === 'Enter') finish();
        if (key === 'Escape') setDraft(undefined);
      }}
    />
  );
}
