import { app, Menu, type MenuItemConstructorOptions as Item } from 'electron';
import type { Events } from '../core/contracts/ipc/contract';
import type { MenuCommand } from '../core/contracts/ipc/documents';
import { MODE_NAMES, type Screen, SCREENS } from '../core/contracts/ipc/screens';

export interface MenuActions {
  showScreen: (screen: Screen) => void;
  showDialog: (dialog: Events['dialogRequested']) => void;
  command: (command: MenuCommand) => void;
  chooseFile: (kind: 'any' | 'asset') => void;
  openFile: (path: string) => void;
  showLog: () => void;
}

const isMac = process.platform === 'darwin';
const itemId = (screen: Screen): string => `mode-${screen}`;
const SEPARATOR: Item = { type: 'separator' };

function commandItem(actions: MenuActions, id: MenuCommand, label: string, keys?: string): Item {
  return { id, label, accelerator: keys && `CmdOrCtrl+${keys}`, click: () => actions.command(id) };
}

function fileMenu(actions: MenuActions, recent: readonly string[]): Item[] {
  const recentItems = recent.map((path, i) => ({
    id: `recent-${i}`,
    label: path.replaceAll('&', '&&'), // A single one would mark a shortcut letter.
    click: () => actions.openFile(path),
  }));
  return [
    commandItem(actions, 'new', '&New Scene', 'N'),
    {
      id: 'open',
      label: '&Open…',
      accelerator: 'CmdOrCtrl+O',
      click: () => actions.chooseFile('any'),
    },
    { label: 'Open &Recent', enabled: recent.length > 0, submenu: recentItems },
    commandItem(actions, 'examples', 'E&xamples…', 'G'),
    {
      id: 'import',
      label: '&Import Model or Height Map…',
      accelerator: 'CmdOrCtrl+I',
      click: () => actions.chooseFile('asset'),
    },
    SEPARATOR,
    commandItem(actions, 'save', '&Save', 'S'),
    commandItem(actions, 'save-as', 'Save &As…', 'Shift+S'),
    commandItem(actions, 'save-replay', 'Save Rep&lay…'),
    commandItem(actions, 'export-motion', '&Export Motion…', 'E'),
    commandItem(actions, 'export-picture', 'Export &Picture…'),
    SEPARATOR,
    {
      id: 'settings',
      label: 'Se&ttings…',
      accelerator: 'CmdOrCtrl+,',
      click: () => actions.showDialog('settings'),
    },
    SEPARATOR,
    isMac ? { role: 'close' } : { role: 'quit', accelerator: 'Ctrl+Q' },
  ];
}

/** Every accelerator has Ctrl or is a function key, so that none can swallow typing. */
export function installMenu(actions: MenuActions, recent: readonly string[]): void {
  const template: Item[] = [
    ...(isMac ? [{ role: 'appMenu' } as const] : []),
    { label: '&File', submenu: fileMenu(actions, recent) },
    {
      label: '&Edit',
      submenu: [
        commandItem(actions, 'undo', '&Undo', 'Z'),
        commandItem(actions, 'redo', '&Redo', 'Shift+Z'),
        commandItem(actions, 'duplicate', '&Duplicate', 'D'),
        // macOS gives text fields these keys only through the menu.
        ...(isMac
          ? [
              SEPARATOR,
              ...(['cut', 'copy', 'paste', 'selectAll'] as const).map((role) => ({ role })),
            ]
          : []),
      ],
    },
    {
      label: '&Mode',
      submenu: SCREENS.map((screen, index) => ({
        id: itemId(screen),
        type: 'radio',
        label: screen === 'home' ? 'Home' : MODE_NAMES[screen],
        accelerator: `CmdOrCtrl+${index}`,
        click: () => actions.showScreen(screen),
      })),
    },
    {
      label: '&View',
      submenu: [
        { id: 'full-screen', role: 'togglefullscreen' },
        ...(app.isPackaged ? [] : [{ role: 'toggleDevTools' } as const]),
      ],
    },
    {
      label: '&Help',
      role: 'help',
      submenu: [
        {
          id: 'help',
          label: '&Keys and Mouse',
          accelerator: 'F1',
          click: () => actions.showDialog('help'),
        },
        { id: 'log', label: 'Show &Log', click: actions.showLog },
        SEPARATOR,
        { id: 'about', label: '&About Tumble', click: () => actions.showDialog('about') },
      ],
    },
  ];
  Menu.setApplicationMenu(Menu.buildFromTemplate(template));
}

export function markScreenInMenu(screen: Screen): void {
  const item = Menu.getApplicationMenu()?.getMenuItemById(itemId(screen));
  if (item) item.checked = true;
}
