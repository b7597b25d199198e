import type { JSX } from 'preact';

/** The key that menu shortcuts start with. */
export const COMMAND_KEY = navigator.userAgent.includes('Mac OS') ? '⌘' : 'Ctrl';

const KEY_NAMES: Partial<Record<string, string>> = {
  Mod: COMMAND_KEY,
  Escape: 'Esc',
  Delete: 'Del',
  PageUp: 'Page Up',
  PageDown: 'Page Down',
  Plus: '+',
  ArrowUp: '↑',
  ArrowDown: '↓',
  ArrowLeft: '←',
  ArrowRight: '→',
};

/** An action's `Mod+Shift+S` as it is shown. */
export const chordText = (chord: string): string =>
  chord
    .split('+')
    .map((key) => KEY_NAMES[key] ?? key)
    .join(' ');

export interface KeyHelp {
  keys: readonly string[];
  does: string;
}

export function Keys({ keys }: Pick<KeyHelp, 'keys'>): JSX.Element {
  return (
    <span class="keys">
      {keys.map((key) => (
        <kbd key={key}>{key}</kbd>
      ))}
    </span>
  );
}
