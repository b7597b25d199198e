import { app, Menu, type MenuItemConstructorOptions } from 'electron';
import type { Events } from '../preload/contract';
import { MODE_NAMES, type Screen, SCREENS } from '../preload/screens';

export interface MenuActions {
  showScreen: (screen: Screen) => void;
  showDialog: (dialog: Events['dialogRequested']) => void;
  open: () => void;
}

const itemId = (screen: Screen): string => `mode-${screen}`;

/** Every accelerator has Ctrl or is a function key, so that none can swallow typing. */
export function installMenu({ showScreen, showDialog, open }: MenuActions): void {
  const isMac = process.platform === 'darwin';
  const onMac = (...items: MenuItemConstructorOptions[]): MenuItemConstructorOptions[] =>
    isMac ? items : [];
  const template: MenuItemConstructorOptions[] = [
    ...onMac({ role: 'appMenu' }),
    {
      label: '&File',
      submenu: [
        { id: 'open', label: '&Open…', accelerator: 'CmdOrCtrl+O', click: open },
        {
          id: 'settings',
          label: '&Settings…',
          accelerator: 'CmdOrCtrl+,',
          click: () => showDialog('settings'),
        },
        { type: 'separator' },
        isMac ? { role: 'close' } : { role: 'quit', accelerator: 'Ctrl+Q' },
      ],
    },
    ...onMac({ role: 'editMenu' }),
    {
      label: '&Mode',
      submenu: SCREENS.map((screen, index) => ({
        id: itemId(screen),
        type: 'radio',
        label: screen === 'home' ? 'Home' : MODE_NAMES[screen],
        accelerator: `CmdOrCtrl+${index}`,
        click: () => showScreen(screen),
      })),
    },
    {
      label: '&View',
      submenu: [
        { role: 'togglefullscreen' },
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
          click: () => showDialog('help'),
        },
      ],
    },
  ];
  Menu.setApplicationMenu(Menu.buildFromTemplate(template));
}

export function markScreenInMenu(screen: Screen): void {
  const item = Menu.getApplicationMenu()?.getMenuItemById(itemId(screen));
  if (item) item.checked = true;
}
