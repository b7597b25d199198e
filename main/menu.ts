import { app, Menu, type MenuItemConstructorOptions as Item, webContents } from 'electron';
import { MENU_SECTIONS, type MenuEntry } from '../core/contracts/ipc/menu';
import { MODE_NAMES, type Screen, SCREENS } from '../core/contracts/ipc/screens';

interface Commands {
  /** Has the page run one of its actions. */
  run: (id: string) => void;
  showScreen: (screen: Screen) => void;
  openFile: (path: string) => void;
  showLog: () => void;
}

const isMac = process.platform === 'darwin';
const SEPARATOR: Item = { type: 'separator' };

/** macOS gives text fields their clipboard keys only through the menu. */
function clipboardRole({ textRole }: MenuEntry): MenuEntry['textRole'] {
  return isMac && textRole !== 'undo' && textRole !== 'redo' ? textRole : undefined;
}

/** The page's actions, around what must work even while the page does not: modes, the log, quitting. */
export class AppMenu {
  #entries: readonly MenuEntry[] = [];
  #enabled = new Set<string>();
  #recent: readonly string[] = [];
  #screen: Screen = 'home';

  constructor(private readonly commands: Commands) {}

  setEntries(entries: readonly MenuEntry[]): void {
    this.#entries = entries;
    this.#install();
  }

  setRecent(paths: readonly string[]): void {
    this.#recent = paths;
    this.#install();
  }

  enable(ids: readonly string[]): void {
    this.#enabled = new Set(ids);
    this.#refresh();
  }

  markScreen(screen: Screen): void {
    this.#screen = screen;
    this.#refresh();
  }

  #refresh(): void {
    const menu = Menu.getApplicationMenu();
    const mode = menu?.getMenuItemById(`mode-${this.#screen}`);
    if (mode) mode.checked = true;
    for (const entry of this.#entries) {
      const item = menu?.getMenuItemById(entry.id);
      if (item) item.enabled = this.#enabled.has(entry.id) || clipboardRole(entry) !== undefined;
    }
  }

  #itemOf(entry: MenuEntry): Item {
    const { id, label, accelerator } = entry;
    const role = clipboardRole(entry);
    const click = (): void => {
      if (role) webContents.getFocusedWebContents()?.[role]();
      this.commands.run(id);
    };
    return { id, label, accelerator, click };
  }

  /** The page's sections of one menu, then main's own, with lines between them. */
  #submenu(name: string, ...own: Item[][]): Item[] {
    const sections = MENU_SECTIONS.filter((section) => section.startsWith(`${name}/`)).map(
      (section) => [
        ...this.#entries
          .filter((each) => each.section === section)
          .map((entry) => this.#itemOf(entry)),
        ...(section === 'file/open' ? [this.#recentItem()] : []),
      ],
    );
    return [...sections, ...own]
      .filter((items) => items.length > 0)
      .flatMap((items, i) => (i > 0 ? [SEPARATOR, ...items] : items));
  }

  #recentItem(): Item {
    const submenu = this.#recent.map((path, i) => ({
      id: `recent-${i}`,
      label: path.replaceAll('&', '&&'), // A single one would mark a shortcut letter.
      click: () => this.commands.openFile(path),
    }));
    return { label: 'Open &Recent', enabled: submenu.length > 0, submenu };
  }

  #install(): void {
    const { showScreen, showLog } = this.commands;
    const quit: Item = isMac ? { role: 'close' } : { role: 'quit', accelerator: 'Ctrl+Q' };
    const modes = SCREENS.map((screen, index): Item => ({
      id: `mode-${screen}`,
      type: 'radio',
      label: screen === 'home' ? 'Home' : MODE_NAMES[screen],
      accelerator: `CmdOrCtrl+${index}`,
      click: () => showScreen(screen),
    }));
    const window: Item[] = [
      { id: 'full-screen', role: 'togglefullscreen' },
      ...(app.isPackaged ? [] : [{ role: 'toggleDevTools' } as const]),
    ];
    const log: Item = { id: 'log', label: 'Show &Log', click: showLog };
    const template: Item[] = [
      ...(isMac ? [{ role: 'appMenu' } as const] : []),
      { label: '&File', submenu: this.#submenu('file', [quit]) },
      { label: '&Edit', submenu: this.#submenu('edit') },
      { label: '&Object', submenu: this.#submenu('object') },
      { label: '&Mode', submenu: modes },
      { label: '&View', submenu: this.#submenu('view', window) },
      { label: '&Help', role: 'help', submenu: this.#submenu('help', [log]) },
    ];
    Menu.setApplicationMenu(Menu.buildFromTemplate(template));
    this.#refresh();
  }
}
