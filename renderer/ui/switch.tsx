import type { JSX } from 'preact';

interface Props {
  label: string;
  checked: boolean;
  /** For one that turns a whole section on. */
  heading?: boolean;
  onChange: (checked: boolean) => void;
}

export function Switch({ label, checked, heading, onChange }: Props): JSX.Element {
  return (
    <label class="switch">
      {heading ? <h3>{label}</h3> : label}
      <input
        type="checkbox"
        checked={checked}
        onChange={({ currentTarget }) => onChange(currentTarget.checked)}
      />
    </label>
  );
}
