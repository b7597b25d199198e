import { computed, effect } from '@preact/signals';
import type { Bridge } from '../../core/contracts/ipc/contract';
import type { MenuEntry } from '../../core/contracts/ipc/menu';
import { isTextField } from '../input/typing';
import { type Action, isEnabled } from './action';
import { acceleratorOf } from './chords';
import type { ActionRegistry } from './registry';

function entriesOf(actions: readonly Action[]): MenuEntry[] {
  const entries = new Map<string, MenuEntry>();
  for (const action of actions) {
    const { id, menu: section, label, menuLabel = label, textRole } = action;
    if (section)
      entries.set(id, {
        id,
        section,
        label: menuLabel,
        accelerator: acceleratorOf(action),
        textRole,
      });
  }
  return [...entries.values()];
}

/** Whether a text field has the focus, and takes the command for itself. */
function isTakenByField({ textRole }: Action): boolean {
  if (!textRole || !isTextField(document.activeElement)) return false;
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- Nothing else tells whether a field has anything to undo.
  return textRole === 'undo' || textRole === 'redo' ? document.execCommand(textRole) : true;
}

/** Fills main's menu, keeps it enabled where an action applies, and runs what is chosen in it. */
export function connectMenu(registry: ActionRegistry, bridge: Bridge): void {
  void bridge.setMenu(entriesOf(registry.all));
  // As text, so that main hears only of changes.
  const enabled = computed(() =>
    registry.current
      .filter((action) => action.menu && isEnabled(action))
      .map(({ id }) => id)
      .join(),
  );
  effect(() => void bridge.enableMenuItems(enabled.value.split(',')));
  bridge.on('command', (id) => {
    const action = registry.all.find((each) => each.id === id);
    if (action && !isTakenByField(action)) registry.run(id);
  });
}
