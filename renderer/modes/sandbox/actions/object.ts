import {
  ChevronsRight,
  Eye,
  EyeOff,
  FolderOutput,
  Group,
  Lock,
  Pencil,
  Pin,
  Ungroup,
} from 'lucide-preact';
import { childrenOf, type Entity } from '../../../../core/document/document';
import type { Update } from '../../../../core/document/edit';
import {
  groupEdit,
  reparentEdit,
  ungroupEdit,
} from '../../../../core/document/operations/hierarchy';
import { MATERIAL_IDS, MATERIALS } from '../../../../core/document/operations/materials';
import type { Action } from '../../../actions/action';
import type { SandboxParts } from '../parts';

export function objectActions({
  sandbox: { editor },
  selected,
  tools,
  outliner,
}: SandboxParts): Action[] {
  const { selection } = editor;
  const { bodies, roots } = selected;
  const hasBodies = (): boolean => bodies.value.length > 0;
  const hasEntities = (): boolean => roots.value.some(({ id }) => id >= 0);
  const isPinned = (): boolean =>
    hasBodies() && bodies.value.every(({ motion }) => motion === 'static');
  const update = (
    label: string,
    entities: readonly Entity[],
    fields: Omit<Update, 'id'>,
  ): unknown => editor.edit(label, { update: entities.map(({ id }) => ({ id, ...fields })) });
  const toggle = (label: string, flag: 'hidden' | 'locked') => (): unknown =>
    update(label, roots.value, { [flag]: !roots.value.every((entity) => entity[flag]) });

  function ungroup(): void {
    const groups = roots.value.filter(({ kind }) => kind === 'group').map(({ id }) => id);
    const select = groups.flatMap((id) => childrenOf(editor.settled, id)).map(({ id }) => id);
    editor.edit('Ungroup', ungroupEdit(editor.settled, groups), { select });
  }

  const inMenu: Action[] = [
    {
      id: 'group',
      label: 'Group',
      icon: Group,
      keys: ['Mod+Shift+G'],
      isEnabled: hasEntities,
      run: () => editor.edit('Group', groupEdit(editor.settled, selection.ids.value)),
    },
    {
      id: 'ungroup',
      label: 'Ungroup',
      icon: Ungroup,
      keys: ['Mod+Alt+G'],
      isEnabled: () => roots.value.some(({ kind }) => kind === 'group'),
      run: ungroup,
    },
    {
      id: 'unparent',
      label: 'Take out of its group',
      icon: FolderOutput,
      keys: ['Alt+P'],
      menuLabel: 'Take Out of Its Group',
      isEnabled: () => roots.value.some(({ parent }) => parent !== undefined),
      run: () => editor.edit('Reparent', reparentEdit(editor.settled, selection.ids.value)),
    },
    {
      id: 'rename',
      label: 'Rename',
      icon: Pencil,
      keys: ['F2'],
      isEnabled: () => (selection.active.value ?? -1) >= 0,
      run: () => outliner.startRenaming(selection.active.value ?? -1),
    },
    {
      id: 'hide',
      label: 'Hide or show',
      icon: EyeOff,
      keys: ['Shift+H'],
      menuLabel: 'Hide or Show',
      isEnabled: hasEntities,
      run: toggle('Hide or show', 'hidden'),
    },
    {
      id: 'show-all',
      label: 'Show all that is hidden',
      icon: Eye,
      keys: ['Mod+Shift+H'],
      menuLabel: 'Show All',
      run: () =>
        update(
          'Show all',
          [...editor.settled.entities.values()].filter(({ hidden }) => hidden),
          { hidden: false },
        ),
    },
    {
      id: 'lock',
      label: 'Lock or unlock',
      icon: Lock,
      keys: ['L'],
      menuLabel: 'Lock or Unlock',
      isEnabled: hasEntities,
      run: toggle('Lock or unlock', 'locked'),
    },
    {
      id: 'pin',
      label: 'Pin',
      icon: Pin,
      keys: ['K'],
      menuLabel: 'Pin or Free',
      isEnabled: hasBodies,
      isOn: isPinned,
      run: () => update('Pin', bodies.value, { motion: isPinned() ? 'dynamic' : 'static' }),
    },
  ];
  return [
    ...inMenu.map((action): Action => ({ ...action, menu: 'object/state' })),
    {
      id: 'push',
      label: 'Push',
      icon: ChevronsRight,
      keys: ['F'],
      isEnabled: hasBodies,
      run: tools.push,
    },
    ...MATERIAL_IDS.map((id) => ({
      id: `material-${id}`,
      label: `Make it ${id}`,
      isEnabled: hasBodies,
      run: () => update('Material', bodies.value, MATERIALS[id]),
    })),
  ];
}
