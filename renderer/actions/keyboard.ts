import { openDialog } from '../input/open-dialog';
import { giveKeyboardBack, isTextField } from '../input/typing';
import { type Action, isEnabled } from './action';
import { actionFor } from './chords';
import type { ActionRegistry } from './registry';

/** Whether the focused control has its own use for the key. */
function isForControl(event: KeyboardEvent, action: Action, view: HTMLElement): boolean {
  const { target, key, ctrlKey, metaKey } = event;
  if (isTextField(target)) return action.textRole !== undefined || !(ctrlKey || metaKey);
  if (key === ' ' && (target as Element).matches('button, summary, [type=checkbox]')) return true;
  return action.onlyInView === true && target !== view;
}

export function runActionsByKey(registry: ActionRegistry, view: HTMLElement): void {
  addEventListener('keydown', (event) => {
    if (event.defaultPrevented || openDialog()) return;
    const action = actionFor(event, registry.current);
    if (!action || isForControl(event, action, view)) return;
    event.preventDefault();
    // So that Save, say, has what was just typed.
    if (isTextField(event.target)) giveKeyboardBack(event.target);
    if (isEnabled(action) && (action.repeats || !event.repeat)) action.run();
  });
}
