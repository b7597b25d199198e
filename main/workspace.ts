import { app } from 'electron';
import type { MenuCommand } from '../preload/documents';
import type { Screen } from '../preload/screens';
import { createBreakoutService } from './breakout/service';
import { Documents } from './documents/documents';
import { exportHandlers } from './documents/export-handlers';
import { isSandboxFile } from './documents/extensions';
import { askWhichFile } from './documents/file-dialogs';
import { serveRequests } from './ipc';
import { installMenu, markScreenInMenu } from './menu';
import { Page } from './page';
import { PAGE_URL } from './scheme';
import { SETTINGS_FILE } from './storage/settings-file';
import { Store } from './storage/store';
import { createWindow } from './window';

/** These act on whatever is in front. Any other command brings the Sandbox there first. */
const IN_PLACE: readonly MenuCommand[] = ['undo', 'redo', 'duplicate'];

interface Workspace {
  /** Comes to the front, and opens files that the system has handed over. */
  receive(paths: readonly string[]): Promise<void>;
}

/** Opens the window, and joins it to the menu and the files. Resolves when the page is ready. */
export async function openWorkspace(): Promise<Workspace> {
  const page = new Page();
  const { send, notify } = page;
  const ready = Promise.withResolvers<void>();
  let recovery: Promise<void> | undefined;
  const dataFolder = app.getPath('userData');
  const stored = new Store(dataFolder, SETTINGS_FILE, notify);
  const window = createWindow(stored.value.window, (placement) =>
    stored.update({ window: placement }),
  );
  page.attach(window.webContents);

  // The page and the menu both only ask; this is the one place where the screen changes.
  let screen: Screen = 'home';
  function showScreen(next: Screen): void {
    screen = next;
    markScreenInMenu(screen);
    send('screenChanged', screen);
  }

  function command(name: MenuCommand): void {
    if (!IN_PLACE.includes(name)) showScreen('sandbox');
    send('command', name);
  }

  const breakout = createBreakoutService(dataFolder, notify, (id) => {
    showScreen('breakout');
    send('levelSetOpened', id);
  });
  const documents = new Documents({
    window,
    dataFolder,
    notify,
    onOpened(opened) {
      showScreen('sandbox');
      send('fileOpened', opened);
    },
    onProgress: (progress) => send('opening', progress),
    onRecentChanged: buildMenu,
  });

  async function openFile(path: string | undefined): Promise<void> {
    if (path === undefined) return;
    if (isSandboxFile(path)) await documents.open(path);
    else breakout.openFile(path);
  }

  function buildMenu(): void {
    installMenu(
      {
        showScreen,
        command,
        showDialog: (dialog) => send('dialogRequested', dialog),
        chooseFile: (kind) => void askWhichFile(window, kind).then(openFile),
        openFile: (path) => void openFile(path),
      },
      documents.recent,
    );
    markScreenInMenu(screen);
  }
  buildMenu();

  window.on('blur', () => send('focusLost', undefined));
  window.on('close', (event) => {
    // A page that has crashed cannot ask; the autosave then has the work.
    if (!documents.isChanged || window.webContents.isCrashed()) return;
    event.preventDefault();
    command('close');
  });

  serveRequests(window.webContents, {
    getAppState: () => ({ screen, settings: stored.value.settings }),
    pageReady() {
      page.release();
      ready.resolve();
    },
    showScreen,
    changeSettings: (change) =>
      stored.update({ settings: { ...stored.value.settings, ...change } }),
    ...breakout.handlers,
    ...exportHandlers(window, () => documents.suggestedStem, notify),
    chooseFile: (kind) => askWhichFile(window, kind).then(openFile),
    openDroppedPath: openFile,
    openExample: (id) => documents.openExample(id),
    recoverWork: () => (recovery = documents.recover()),
    cancelOpening: () => documents.cancelOpening(),
    adoptScene: (which) => documents.adopt(which),
    setChanged: (isChanged) => documents.setChanged(isChanged),
    autosave: (scene) => documents.autosave(scene),
    saveScene: ({ scene, ask }) => documents.save(scene, ask),
    saveReplay: ({ scene, recording }) => documents.saveReplay(scene, recording),
    closeWindow() {
      documents.setChanged(false);
      window.close();
    },
  });

  void window.loadURL(PAGE_URL);
  await ready.promise;
  return {
    async receive(paths) {
      if (window.isMinimized()) window.restore();
      window.show();
      await recovery;
      for (const path of paths) await openFile(path);
    },
  };
}
