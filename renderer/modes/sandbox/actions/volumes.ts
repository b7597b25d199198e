import type { Id } from '../../../../core/document/document';
import {
  addEmitterEdit,
  addFieldEdit,
  FIELD_NAMES,
} from '../../../../core/document/operations/volumes';
import { FIELD_TYPES } from '../../../../core/document/volume-schema';
import type { Action } from '../../../actions/action';
import { VOLUME_ICONS } from '../editing/volume-icons';
import type { SandboxParts } from '../parts';

export const VOLUME_IDS = [...FIELD_TYPES.map((type) => `add-${type}`), 'add-emitter'];

export function volumeActions({ sandbox, selected, view }: SandboxParts): Action[] {
  const { editor } = sandbox;
  const { rig } = view.scene;
  const ids = (): Id[] => selected.bodies.value.map(({ id }) => id).filter((id) => id >= 0);
  return [
    ...FIELD_TYPES.map((type): Action => {
      const label = `Add ${FIELD_NAMES[type].toLowerCase()}`;
      return {
        id: `add-${type}`,
        label,
        icon: VOLUME_ICONS[type],
        menu: 'object/fields',
        menuLabel: `Add ${FIELD_NAMES[type]}`,
        run() {
          const focus = { point: rig.target, scale: rig.scale.value, time: sandbox.shownSeconds };
          editor.edit(label, addFieldEdit(selected.shownScene(), type, ids(), focus));
        },
      };
    }),
    {
      id: 'add-emitter',
      label: 'Emit copies of these',
      icon: VOLUME_ICONS.emitter,
      menu: 'object/fields',
      menuLabel: 'Emit Copies',
      isEnabled: () => ids().length > 0,
      run: () =>
        editor.edit('Add emitter', addEmitterEdit(editor.settled, ids(), sandbox.shownSeconds)),
    },
  ];
}
