import { Car, Gamepad2 } from 'lucide-preact';
import type { Id, SceneDocument } from '../../../../core/document/document';
import type { Edit } from '../../../../core/document/edit';
import { InputError } from '../../../../core/document/input-error';
import { vehicleEdit } from '../../../../core/document/operations/rigs/vehicle';
import type { Action } from '../../../actions/action';
import type { SandboxParts } from '../parts';

/** Gives an edit, and the id of what to select after it. Throws InputError. */
type Rigging = (document: SceneDocument, ids: readonly Id[]) => Edit & { id: Id };

/** A rig is fitted to its bodies as they start, so the take goes back there. */
export function makeRig(
  { sandbox, services }: Pick<SandboxParts, 'sandbox' | 'services'>,
  label: string,
  rigging: Rigging,
): void {
  const { editor } = sandbox;
  try {
    const { id, ...edit } = rigging(editor.settled, [...editor.selection.ids.value]);
    if (editor.edit(label, edit, { select: [id] }) && !sandbox.isAtStart.value) sandbox.reset();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    services.shell.notify(error.message);
  }
}

export function rigActions(parts: SandboxParts): Action[] {
  const { selected, driver } = parts;
  const isDriving = (): boolean => driver.driven.value !== undefined;
  const actions: Action[] = [
    {
      id: 'make-vehicle',
      label: 'Make a vehicle',
      icon: Car,
      menuLabel: 'Make a &Vehicle',
      isEnabled: () => selected.roots.value.some(({ id }) => id >= 0),
      run: () => makeRig(parts, 'Make a vehicle', vehicleEdit),
    },
    {
      id: 'drive',
      label: 'Drive',
      icon: Gamepad2,
      keys: ['Alt+D'],
      isEnabled: () => driver.candidate.value !== undefined,
      isOn: isDriving,
      whenOn: { label: 'Stop driving' },
      run: () => (isDriving() ? driver.stop() : driver.start()),
    },
  ];
  return actions.map((action) => ({ ...action, menu: 'object/rigs' }));
}
