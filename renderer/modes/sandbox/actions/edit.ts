import { signal } from '@preact/signals';
import {
  copy,
  duplicateEdit,
  type Fragment,
  pasteEdit,
} from '../../../../core/document/operations/clipboard';
import type { Id } from '../../../../core/document/document';
import type { Edit } from '../../../../core/document/edit';
import type { Action } from '../../../actions/action';
import { STANDARD } from '../../../editor/standard-actions';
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
      ...STANDARD.undo,
      isEnabled: () => editor.history.undoLabel.value !== undefined,
      run: editor.undo,
    },
    {
      ...STANDARD.redo,
      isEnabled: () => editor.history.redoLabel.value !== undefined,
      run: editor.redo,
    },
    {
      ...STANDARD.cut,
      isEnabled: () => selected.movable.value.length > 0,
      run() {
        copyOut(selected.unlocked.value);
        remove('Cut');
      },
    },
    {
      ...STANDARD.copy,
      isEnabled: hasEntities,
      run: () => copyOut(editor.selection.ids.value),
    },
    {
      ...STANDARD.paste,
      isEnabled: () => clipboard.value !== undefined,
      run: () => clipboard.value && paste(clipboard.value),
    },
    {
      ...STANDARD.duplicate,
      isEnabled: hasEntities,
      run: () =>
        addCopies('Duplicate', duplicateEdit(selected.shownDocument(), editor.selection.ids.value)),
    },
    {
      ...STANDARD.delete,
      isEnabled: () => selected.unlocked.value.length > 0,
      run: () => remove('Delete'),
    },
  ];
}
