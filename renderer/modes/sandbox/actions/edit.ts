import { ChevronsRight, Copy, Pin, Redo2, Trash2, Undo2 } from 'lucide-preact';
import type { Action } from '../../../actions/action';
import type { SandboxParts } from '../parts';

export function editActions({ sandbox, tools }: SandboxParts): Action[] {
  return [
    {
      id: 'undo',
      label: 'Undo',
      icon: Undo2,
      keys: ['Mod+Z'],
      repeats: true,
      textRole: 'undo',
      menu: 'edit/history',
      isEnabled: () => sandbox.editor.history.undoLabel.value !== undefined,
      run: sandbox.editor.undo,
    },
    {
      id: 'redo',
      label: 'Redo',
      icon: Redo2,
      keys: ['Mod+Shift+Z', 'Mod+Y'],
      repeats: true,
      textRole: 'redo',
      menu: 'edit/history',
      isEnabled: () => sandbox.editor.history.redoLabel.value !== undefined,
      run: sandbox.editor.redo,
    },
    {
      id: 'duplicate',
      label: 'Duplicate',
      icon: Copy,
      keys: ['Mod+D'],
      menu: 'edit/clipboard',
      run: sandbox.duplicate,
    },
    {
      id: 'delete',
      label: 'Delete',
      icon: Trash2,
      keys: ['Delete', 'Backspace'],
      run: sandbox.remove,
    },
    { id: 'push', label: 'Push', icon: ChevronsRight, keys: ['F'], run: tools.push },
    { id: 'pin', label: 'Pin', icon: Pin, keys: ['K'], run: sandbox.togglePin },
  ];
}
