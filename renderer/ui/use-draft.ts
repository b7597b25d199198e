import type { TargetedEvent, TargetedKeyboardEvent } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { giveKeyboardBack } from '../input/typing';

interface DraftProps {
  value: string;
  onFocus: (event: TargetedEvent<HTMLInputElement>) => void;
  onInput: (event: TargetedEvent<HTMLInputElement>) => void;
  onBlur: (event: TargetedEvent<HTMLInputElement>) => void;
  onKeyDown: (event: TargetedKeyboardEvent<HTMLInputElement>) => void;
}

/**
 * Props for an input whose text counts on leaving it. Enter leaves it, and Esc leaves it unchanged.
 * While it has the focus it ignores `shown`: a number that keeps changing could not be typed over.
 */
export function useDraft(shown: string, onCommit: (text: string) => void): DraftProps {
  const [draft, setDraft] = useState<string>();
  // Not state, which is a render behind quick typing.
  const isEdited = useRef(false);
  return {
    value: draft ?? shown,
    onFocus({ currentTarget }) {
      setDraft(currentTarget.value);
      currentTarget.select();
    },
    onInput({ currentTarget }) {
      isEdited.current = true;
      setDraft(currentTarget.value);
    },
    onBlur({ currentTarget }) {
      setDraft(undefined);
      if (!isEdited.current) return;
      isEdited.current = false;
      onCommit(currentTarget.value);
    },
    onKeyDown({ key, currentTarget }) {
      if (key === 'Escape') isEdited.current = false;
      if (key === 'Enter' || key === 'Escape') giveKeyboardBack(currentTarget);
    },
  };
}
