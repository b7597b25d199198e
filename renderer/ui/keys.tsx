import type { JSX } from 'preact';

/** The key that menu shortcuts start with. */
export const COMMAND_KEY = navigator.userAgent.includes('Mac OS') ? '⌘' : 'Ctrl';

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
