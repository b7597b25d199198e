import type { JSX } from 'preact';
import { useDraft } from './use-draft';

interface Props {
  label: string;
  text: string;
  placeholder?: string;
  onChange: (text: string) => void;
}

export function TextRow({ label, text, placeholder, onChange }: Props): JSX.Element {
  const draft = useDraft(text, onChange);
  return (
    <label class="numbers">
      <span>{label}</span>
      <input class="number-field text-field" placeholder={placeholder} {...draft} />
    </label>
  );
}
