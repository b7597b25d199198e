// A chord is a key with its modifiers, written as `Mod+Shift+S`.
import { type Action, isEnabled } from './action';

export type KeyPress = Pick<
  KeyboardEvent,
  'key' | 'code' | 'ctrlKey' | 'metaKey' | 'altKey' | 'shiftKey'
>;

/** Keys that a chord cannot spell as they are typed. */
const SPELLED: Partial<Record<string, string>> = { ' ': 'Space', '+': 'Plus' };

function matches(chord: string, press: KeyPress, shiftKey: boolean): boolean {
  const parts = chord.split('+');
  const key = parts.pop() ?? '';
  const typed = SPELLED[press.key] ?? press.key;
  // By place too: AZERTY's digits need Shift, and macOS turns Alt with a letter into a symbol.
  const isKey =
    key.toLowerCase() === typed.toLowerCase() ||
    press.code === `Digit${key}` ||
    (press.altKey && !/^[a-z]$/i.test(typed) && press.code === `Key${key}`);
  return (
    isKey &&
    parts.includes('Mod') === (press.ctrlKey || press.metaKey) &&
    parts.includes('Alt') === press.altKey &&
    parts.includes('Shift') === shiftKey
  );
}

/** A plain key also works with Shift, which is held to fly faster, unless that chord is taken. */
export function actionFor(press: KeyPress, actions: readonly Action[]): Action | undefined {
  function find(shiftKey: boolean): Action | undefined {
    const bound = actions.filter(({ keys }) =>
      keys?.some((chord) => matches(chord, press, shiftKey)),
    );
    // Actions may share a chord, if only one of them is enabled at a time.
    return bound.find(isEnabled) ?? bound.at(0);
  }
  // Shift+Tab always moves the focus, so that the view is no trap.
  const isPlain = !press.ctrlKey && !press.metaKey && !press.altKey && press.key !== 'Tab';
  return find(press.shiftKey) ?? (isPlain ? find(false) : undefined);
}

/** For the native menu, which gets only chords that cannot swallow typing. */
export function acceleratorOf({ keys }: Action): string | undefined {
  return keys?.find((chord) => /^(Mod\+|F\d+$)/.test(chord))?.replace('Mod', 'CmdOrCtrl');
}
