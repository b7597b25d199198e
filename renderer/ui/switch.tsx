import type { JSX } from 'preact';

interface Props {
  label: string;
  /** Undefined if it stands for several that differ. */
  checked: boolean | undefined;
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
        checked={checked ?? false}
        ref={(box) => {
          if (box) box.indeterminate = checked === undefined;
        }}
        onChange={({ currentTarget }) => onChange(currentTarget.checked)}
      />
    </label>
  );
}
