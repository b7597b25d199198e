import type { JSX } from 'preact';

export interface Option<T> {
  value: T;
  label: string;
  hint?: string;
}

interface Props<T> {
  label: string;
  options: readonly Option<T>[];
  value: T | undefined;
  /** A click leaves the focus where it is, so that the view's keys keep working. */
  keepsFocus?: boolean;
  onChange: (value: T) => void;
}

/** One of a few, all in sight. */
export function Choice<T extends string>({
  label,
  options,
  value,
  keepsFocus,
  onChange,
}: Props<T>): JSX.Element {
  return (
    <div class="choice" role="group" aria-label={label}>
      {options.map((option) => (
        <button
          key={option.value}
          aria-pressed={option.value === value}
          title={option.hint}
          onMouseDown={(event) => keepsFocus && event.preventDefault()}
          onClick={() => onChange(option.value)}
        >
          {option.label}
        </button>
      ))}
    </div>
  );
}
