import { signal } from '@preact/signals';
import { ClipboardCopy, ClipboardPaste, Copy, Redo2, Scissors, Trash2, Undo2 } from 'lucide-preact';
import {
  copy,
  duplicateEdit,
  type Fragment,
  pasteEdit,
} from '../../../../core/document/operations/clipboard';
import type { Id } from '../../../../core/document/document';
import type { Edit } from '../../../../core/document/edit';
import type { Action } from '../../../actions/action';
import type { SandboxParts } from '../parts';

export function editActions({ services, sandbox: { editor }, selected }: SandboxParts): Action[] {
  const { bridge } = services.shell;
  /** It outlasts the scene that it came from. */
  const clipboard = signal<Fragment>();
  const hasEntities = (): boolean => selected.entities.value.length > 0;
  const remove = (label: string): unknown =>
    editor.edit(label, { remove: selected.unlocked.value });

  /** Selects the topmost of the copies, as the originals were. */
  function addCopies(label: string, edit: Edit): void {
    const drafts = (edit.add ?? []).filter((draft) => draft.kind !== 'joint');
    const ids = new Set(drafts.map(({ id }) => id));
    const select = drafts.flatMap(({ id, parent }) => (ids.has(parent) ? [] : (id ?? [])));
    editor.edit(label, edit, { select });
  }

  function copyOut(ids: Iterable<Id>): void {
    clipboard.value = copy(selected.shownDocument(), ids);
    void bridge.copyAssets([...clipboard.value.assets.keys()]);
  }

  async function paste(fragment: Fragment): Promise<void> {
    const folder = fragment.assets.size > 0 ? await bridge.pasteAssets() : '';
    addCopies('Paste', pasteEdit(editor.settled, fragment, folder));
  }

  return [
    {
      id: 'undo',
      label: 'Undo',
      icon: Undo2,
      keys: ['Mod+Z'],
      repeats: true,
      textRole: 'undo',
      menu: 'edit/history',
      menuLabel: '&Undo',
      isEnabled: () => editor.history.undoLabel.value !== undefined,
      run: editor.undo,
    },
    {
      id: 'redo',
      label: 'Redo',
      icon: Redo2,
      keys: ['Mod+Shift+Z', 'Mod+Y'],
      repeats: true,
      textRole: 'redo',
      menu: 'edit/history',
      menuLabel: '&Redo',
      isEnabled: () => editor.history.redoLabel.value !== undefined,
      run: editor.redo,
    },
    {
      id: 'cut',
      label: 'Cut',
      icon: Scissors,
      keys: ['Mod+X'],
      textRole: 'cut',
      menu: 'edit/clipboard',
      isEnabled: () => selected.movable.value.length > 0,
      run() {
        copyOut(selected.unlocked.value);
        remove('Cut');
      },
    },
    {
      id: 'copy',
      label: 'Copy',
      icon: ClipboardCopy,
      keys: ['Mod+C'],
      textRole: 'copy',
      menu: 'edit/clipboard',
      isEnabled: hasEntities,
      run: () => copyOut(editor.selection.ids.value),
    },
    {
      id: 'paste',
      label: 'Paste',
      icon: ClipboardPaste,
      keys: ['Mod+V'],
      textRole: 'paste',
      menu: 'edit/clipboard',
      isEnabled: () => clipboard.value !== undefined,
      run: () => clipboard.value && paste(clipboard.value),
    },
    {
      id: 'duplicate',
      label: 'Duplicate',
      icon: Copy,
      keys: ['Mod+D'],
      menu: 'edit/clipboard',
      menuLabel: '&Duplicate',
      isEnabled: hasEntities,
      run: () =>
        addCopies('Duplicate', duplicateEdit(selected.shownDocument(), editor.selection.ids.value)),
    },
    {
      id: 'delete',
      label: 'Delete',
      icon: Trash2,
      keys: ['Delete', 'Backspace'],
      menu: 'edit/clipboard',
      isEnabled: () => selected.unlocked.value.length > 0,
      run: () => remove('Delete'),
    },
  ];
}
