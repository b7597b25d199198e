import type { JSX, TargetedEvent, TargetedKeyboardEvent } from 'preact';
import { MAX_LINE, MAX_TEXT } from '../../../../core/formats/lesson/lesson-file';
import { giveKeyboardBack } from '../../../input/typing';

type Field = HTMLInputElement | HTMLTextAreaElement;

interface Props {
  label: string;
  text: string;
  /** Whether it takes paragraphs, or only a line. */
  isLong?: boolean;
  onChange: (text: string) => void;
}

/** Text that counts as it is typed, so that the autosave has it. */
export function TextBox({ label, text, isLong, onChange }: Props): JSX.Element {
  const props = {
    class: 'text-box',
    'aria-label': label,
    placeholder: label,
    dir: 'auto' as const,
    value: text,
    onInput: ({ currentTarget }: TargetedEvent<Field>) => onChange(currentTarget.value),
    onKeyDown({ key, currentTarget }: TargetedKeyboardEvent<Field>): void {
      if (key === 'Escape' || (key === 'Enter' && !isLong)) giveKeyboardBack(currentTarget);
    },
  };
  return isLong ? (
    <textarea {...props} maxLength={MAX_TEXT} />
  ) : (
    <input {...props} maxLength={MAX_LINE} />
  );
}
