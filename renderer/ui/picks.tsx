import type { JSX } from 'preact';
import { legibleColor } from './css-color';

interface Props<T extends string> {
  label: string;
  options: Readonly<Record<T, { label: string; color: number }>>;
  value: readonly T[];
  /** How many may be chosen. */
  count?: readonly [fewest: number, most: number];
  onChange: (value: T[]) => void;
}

/** Several of a few, each with its colour. */
export function Picks<T extends string>({
  label,
  options,
  value,
  count: [fewest, most] = [1, Infinity],
  onChange,
}: Props<T>): JSX.Element {
  const all = Object.keys(options) as T[];
  function toggle(toggled: T): void {
    const next = all.filter((id) => value.includes(id) !== (id === toggled));
    if (next.length >= fewest && next.length <= most) onChange(next);
  }
  return (
    <div class="choice picks" role="group" aria-label={label}>
      {all.map((id) => (
        <button
          key={id}
          aria-pressed={value.includes(id)}
          style={{ '--accent': legibleColor(options[id].color) }}
          onMouseDown={(event) => event.preventDefault()}
          onClick={() => toggle(id)}
        >
          {options[id].label}
        </button>
      ))}
    </div>
  );
}
