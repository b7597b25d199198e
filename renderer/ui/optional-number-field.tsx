import type { JSX } from 'preact';
import { clamp } from '../../core/math/vectors';
import { parseNumber } from './parse-number';
import { useDraft } from './use-draft';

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
  const draft = useDraft(text, (entered) => {
    const typed = parseNumber(entered, decimals);
    if (typed !== undefined) onChange(clamp(typed, min, max));
    else if (entered.trim() === '') onChange(undefined);
  });
  return (
    <input
      class="number-field"
      inputMode="decimal"
      aria-label={label}
      placeholder="auto"
      {...draft}
    />
  );
}
