import {
  Camera,
  CircleHelp,
  Command,
  FolderOpen,
  House,
  Info,
  Settings,
  Volume2,
  VolumeX,
} from 'lucide-preact';
import { MODE_IDS, MODE_NAMES } from '../../core/contracts/ipc/screens';
import type { Action, ActionGroup } from '../actions/action';
import type { Modes } from '../modes/registry';
import { COMMAND_KEY } from '../ui/keys';
import { appearanceActions } from './appearance-actions';
import { exportFile } from './export-file';
import type { Services } from './services';
import type { AppDialog } from './shell';

/** What can be done on every screen. */
export function appActions({ shell, viewport }: Services, modes: Modes): ActionGroup {
  const show = (dialog: AppDialog) => (): unknown => (shell.dialog.value = dialog);

  async function exportPicture(): Promise<void> {
    const screen = shell.screen.value;
    const own = screen === 'home' ? undefined : modes[screen].exportPicture;
    if (own) return own();
    const name = screen === 'breakout' ? screen : undefined;
    const picture = await viewport.capture();
    if (picture)
      await exportFile(shell, { extension: 'png', name }, async () => [
        new Uint8Array(await picture.arrayBuffer()),
      ]);
  }

  const actions: Action[] = [
    {
      id: 'palette',
      label: 'Find a command',
      icon: Command,
      keys: ['Mod+K', 'Mod+Shift+P', 'F3'],
      menu: 'help/keys',
      menuLabel: 'Find a &Command…',
      run: show('palette'),
    },
    {
      id: 'open',
      label: 'Open or import',
      icon: FolderOpen,
      keys: ['Mod+O'],
      menu: 'file/open',
      menuLabel: '&Open…',
      run: () => shell.bridge.chooseFile('any'),
    },
    {
      id: 'export-picture',
      label: 'Export a picture',
      icon: Camera,
      menu: 'file/save',
      menuLabel: 'Export &Picture…',
      run: exportPicture,
    },
    {
      id: 'mute',
      label: 'Mute',
      icon: Volume2,
      keys: ['M'],
      isOn: () => shell.settings.value.muted,
      whenOn: { label: 'Unmute', icon: VolumeX },
      run: () => shell.changeSettings({ muted: !shell.settings.value.muted }),
    },
    {
      id: 'mode-home',
      label: 'Home',
      icon: House,
      keys: ['Mod+0'],
      run: () => shell.showScreen('home'),
    },
    ...MODE_IDS.map((id, i) => ({
      id: `mode-${id}`,
      label: MODE_NAMES[id],
      icon: modes[id].icon,
      keys: [`Mod+${i + 1}`],
      run: () => shell.showScreen(id),
    })),
    ...appearanceActions(shell),
    {
      id: 'settings',
      label: 'Settings',
      icon: Settings,
      keys: ['Mod+,'],
      menu: 'file/settings',
      menuLabel: 'Se&ttings…',
      run: show('settings'),
    },
    {
      id: 'help',
      label: 'Keys and mouse',
      icon: CircleHelp,
      keys: ['F1', '?'],
      menu: 'help/keys',
      menuLabel: '&Keys and Mouse',
      run: show('help'),
    },
    {
      id: 'about',
      label: 'About Tumble',
      icon: Info,
      menu: 'help/about',
      menuLabel: '&About Tumble',
      run: show('about'),
    },
  ];
  const gestures = [
    { keys: [COMMAND_KEY === 'Ctrl' ? 'F11' : `Ctrl ${COMMAND_KEY} F`], does: 'Full screen' },
    { keys: [`${COMMAND_KEY} Q`], does: 'Quit' },
  ];
  return { title: 'Everywhere', applies: () => true, actions, gestures };
}
