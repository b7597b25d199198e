import { openDialog } from './open-dialog';

export function isTextField(target: EventTarget | null): target is HTMLElement {
  return (
    target instanceof HTMLElement &&
    target.matches('input:not([type=range], [type=checkbox], [type=color]), select, textarea')
  );
}

/** Whether a key is text for a field, or a choice in a list or dialog, rather than meant for a mode. */
export function isTyping({ target }: KeyboardEvent): boolean {
  return openDialog() !== null || isTextField(target);
}

export function hasModifier({ ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  return ctrlKey || metaKey || altKey;
}

/** Leaves a field, which makes it commit. The view's keys then work again. */
export function giveKeyboardBack(field: HTMLElement): void {
  const home = field.closest<HTMLElement>('.dialog-body') ?? document.querySelector('.viewport');
  field.blur();
  home?.focus({ focusVisible: false });
}
