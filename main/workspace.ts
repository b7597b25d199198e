import { app } from 'electron';
import { basename } from 'node:path';
import { isFolder } from '../physics-worker/hosts/node/files';
import type { RenderJob } from '../core/contracts/ipc/film';
import type { Screen } from '../core/contracts/ipc/screens';
import { isLessonFileName } from '../core/formats/lesson/lesson-file';
import { about, showFile } from './about';
import { applyAppearance, capturePage } from './appearance';
import { createBreakoutService } from './breakout/service';
import { guardClosing } from './closing';
import { Documents } from './documents/documents';
import { isSandboxFile } from './documents/extensions';
import { documentHandlers } from './documents/handlers';
import type { Intent } from './documents/read-model';
import { TextFiles } from './documents/text-files';
import { type FilmClient, filmHandlers, userAsClient } from './film/handlers';
import { serveRequests } from './ipc';
import { catchUncaughtErrors, log } from './log';
import { AppMenu } from './menu';
import { Page } from './page';
import { Recovery } from './recovery';
import { SETTINGS_FILE } from './storage/settings-file';
import { Store } from './storage/store';
import { showTitle } from './title';
import { createWindow } from './window';

interface Workspace {
  /** Comes to the front, and opens files that the system has handed over. */
  receive(paths: readonly string[]): Promise<void>;
}

/**
 * Opens the window, and joins it to the menu and the files. Resolves when earlier work is back. With
 * a `render` the window stays hidden, and makes that film.
 */
export async function openWorkspace(render?: {
  job: RenderJob;
  client: FilmClient;
}): Promise<Workspace> {
  const page = new Page();
  const { send, notify } = page;
  catchUncaughtErrors(notify);
  const restored = Promise.withResolvers<void>();
  const dataFolder = app.getPath('userData');
  const stored = new Store(dataFolder, SETTINGS_FILE, notify);
  const window = createWindow(
    stored.value.window,
    (placement) => stored.update({ window: placement }),
    !render,
  );
  page.attach(window.webContents);
  const showAppearance = (): void => applyAppearance(window, stored.value.settings);
  showAppearance();
  window.webContents.on('did-navigate', showAppearance); // A new page starts unzoomed.

  // The page and the menu both only ask; this is the one place where the screen changes.
  let screen: Screen = render ? 'sandbox' : 'home';
  function showScreen(next: Screen): void {
    screen = next;
    menu.markScreen(screen);
    send('screenChanged', screen);
  }

  const menu = new AppMenu({
    run: (id) => send('command', id),
    showScreen,
    openFile: (path) => void openFile(path, 'hand-over'),
    showLog: () => void showFile('log', notify),
  });

  const breakout = createBreakoutService(dataFolder, notify, (id) => {
    showScreen('breakout');
    send('levelSetOpened', id);
  });
  const documents = new Documents({
    window,
    page,
    dataFolder,
    showSandbox: () => showScreen('sandbox'),
    onRecentChanged: () => menu.setRecent(documents.recent),
    onTitleChanged,
  });
  const texts = new TextFiles({
    window,
    page,
    dataFolder,
    showScreen,
    remember: (path) => documents.remember(path),
    onTitleChanged,
  });
  function onTitleChanged(): void {
    showTitle(window, texts.shown ?? documents.title);
  }
  const recovery = new Recovery({
    window,
    page,
    chosenEngine: () => stored.value.settings.engine,
    startAfresh() {
      showScreen('home');
      return documents.setAside();
    },
  });

  async function openFile(path: string | undefined, intent?: Intent): Promise<void> {
    if (path === undefined) return;
    if (isFolder(path)) notify(`${basename(path)} is a folder. Open one of the files in it.`);
    else if (isSandboxFile(path)) await documents.open(path, intent);
    else if (isLessonFileName(path)) texts.open('lesson', path);
    else if (texts.shown?.kind === 'levels') texts.open('levels', path);
    else breakout.openFile(path);
  }

  menu.setRecent(documents.recent);

  window.on('blur', () => send('focusLost', undefined));
  if (render) {
    send('minimizedChanged', true); // So that it draws nothing but the film.
    send('renderJob', render.job);
  }
  window.on('minimize', () => send('minimizedChanged', true));
  window.on('restore', () => send('minimizedChanged', false));
  window.on('enter-full-screen', () => send('fullScreenChanged', true));
  window.on('leave-full-screen', () => send('fullScreenChanged', false));
  guardClosing(window, page, documents, texts);

  serveRequests(window.webContents, {
    getAppState: () => ({
      about: about(),
      isFullScreen: window.isFullScreen(),
      screen,
      settings: stored.value.settings,
      ...recovery.state,
    }),
    async pageReady() {
      page.release();
      texts.restore(!recovery.state.isRestoring);
      await documents.restore();
      restored.resolve();
    },
    restartPage({ cause, details }) {
      if (details) log('error', `Worker: ${details}`);
      recovery.restartPage(cause);
    },
    showScreen,
    setMenu: (entries) => menu.setEntries(entries),
    enableMenuItems: (ids) => menu.enable(ids),
    setFullScreen: (on) => window.setFullScreen(on),
    showFile: (which) => void showFile(which, notify),
    capturePage: (area) => capturePage(window, area),
    changeSettings(change) {
      stored.update({ settings: { ...stored.value.settings, ...change } });
      if (change.zoom ?? change.theme) showAppearance();
    },
    ...breakout.handlers,
    ...texts.handlers,
    ...filmHandlers(window, render?.client ?? userAsClient(window, documents, notify)),
    ...documentHandlers(window, documents, { openFile, notify }),
  });

  page.load();
  await restored.promise;
  return {
    async receive(paths) {
      if (window.isMinimized()) window.restore();
      window.show();
      // Of several models, each would take the place of the one before.
      for (const path of paths) await openFile(path, paths.length > 1 ? 'import' : 'hand-over');
    },
  };
}
