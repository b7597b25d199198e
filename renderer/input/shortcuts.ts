import { openDialog } from './open-dialog';

export interface Shortcut {
  /** A KeyboardEvent's `key`, in lower case. A digit also works where it would need Shift. */
  key: string;
  run: () => void;
  /** Whether holding the key runs it again and again. */
  repeats?: boolean;
  /** Tab and Enter belong to whatever control has the focus; only the view gives them up. */
  onlyInView?: boolean;
}

/** Whether a key is text for a field, or a choice in a list or dialog, rather than meant for a mode. */
export function isTyping({ target }: KeyboardEvent): boolean {
  if (openDialog()) return true;
  return (
    target instanceof Element && target.matches('input:not([type=range], [type=checkbox]), select')
  );
}

export function hasModifier({ ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  return ctrlKey || metaKey || altKey;
}

/** Runs shortcuts until `signal` is aborted. */
export function listenForShortcuts(
  view: HTMLElement,
  shortcuts: readonly Shortcut[],
  signal: AbortSignal,
): void {
  const onKeyDown = (event: KeyboardEvent): void => {
    const shortcut = shortcuts.find(
      ({ key }) => key === event.key.toLowerCase() || `Digit${key}` === event.code,
    );
    if (!shortcut || hasModifier(event) || isTyping(event)) return;
    // Shift+Tab always moves the focus, so that the view is no trap.
    if (event.key === 'Tab' && event.shiftKey) return;
    if (event.key === ' ' && (event.target as Element).matches('button, [type=checkbox]')) return;
    if (shortcut.onlyInView && event.target !== view) return;
    event.preventDefault();
    if (shortcut.repeats || !event.repeat) shortcut.run();
  };
  addEventListener('keydown', onKeyDown, { signal });
}
