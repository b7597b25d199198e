import {
  Clapperboard,
  FilePlus,
  Film,
  Import,
  LayoutGrid,
  PackageOpen,
  RefreshCw,
} from 'lucide-preact';
import type { Action, ActionGroup } from '../../../actions/action';
import { STANDARD } from '../../../editor/standard-actions';
import type { SandboxParts } from '../parts';

export function fileActions({ services, sandbox, files, compare }: SandboxParts): ActionGroup[] {
  const { shell } = services;
  const inSandbox = (action: Action): Action => ({
    ...action,
    run() {
      if (shell.screen.value !== 'sandbox') shell.showScreen('sandbox');
      return action.run();
    },
  });
  const opening: Action[] = [
    {
      id: 'new',
      label: 'New scene',
      icon: FilePlus,
      keys: ['Mod+N'],
      menu: 'file/open',
      menuLabel: '&New Scene',
      run: () => files.newScene(),
    },
    {
      id: 'examples',
      label: 'Examples',
      icon: LayoutGrid,
      keys: ['Mod+G'],
      menu: 'file/open',
      menuLabel: 'E&xamples…',
      run: () => (files.dialog.value = { type: 'examples' }),
    },
    {
      id: 'import',
      label: 'Import a model or height map',
      icon: Import,
      keys: ['Mod+I'],
      menu: 'file/open',
      menuLabel: '&Import Model or Height Map…',
      run: () => shell.bridge.chooseFile('asset'),
    },
    {
      id: 'reload-source',
      label: 'Reload from the source file',
      icon: RefreshCw,
      keys: ['Alt+R'],
      menu: 'file/open',
      menuLabel: 'Reloa&d from Source File',
      isEnabled: () => files.sources.files.value.length > 0,
      run: files.sources.reload,
    },
    { id: 'close', label: 'Close the window', run: () => files.close() },
  ];
  const saving: Action[] = [
    {
      ...STANDARD.save,
      run: () => files.save(),
    },
    {
      ...STANDARD.saveAs,
      run: () => files.save(true),
    },
    {
      id: 'save-replay',
      label: 'Save a replay',
      icon: Film,
      menu: 'file/save',
      menuLabel: 'Save Rep&lay…',
      run: () => files.saveReplay(),
    },
    {
      id: 'export-motion',
      label: 'Export motion',
      icon: Clapperboard,
      keys: ['Mod+E'],
      menu: 'file/save',
      menuLabel: '&Export Motion…',
      run() {
        compare.isOn.value = false;
        sandbox.paused.value = true;
        files.dialog.value = { type: 'export' };
      },
    },
    {
      id: 'export-physics',
      label: 'Export as glTF with physics',
      icon: PackageOpen,
      menu: 'file/save',
      menuLabel: 'Export with Ph&ysics…',
      run() {
        compare.isOn.value = false;
        return files.exportPhysics();
      },
    },
  ];
  // The scene is also what shows behind the home screen.
  const showsScene = (): boolean => ['sandbox', 'home'].includes(shell.screen.value);
  return [
    { title: 'File', applies: () => true, actions: opening.map(inSandbox) },
    { title: 'File', applies: showsScene, actions: saving.map(inSandbox) },
  ];
}
