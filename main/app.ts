import { app, nativeTheme } from 'electron';
import type { Screen } from '../preload/screens';
import { breakoutHandlers } from './breakout/service';
import { sendTo, serveRequests } from './ipc';
import { installMenu, markScreenInMenu } from './menu';
import { Notices } from './notices';
import { PAGE_URL, registerScheme, servePage } from './scheme';
import { SETTINGS_FILE } from './storage/settings-file';
import { Store } from './storage/store';
import { createWindow } from './window';

async function openWindow(): Promise<void> {
  const notices = new Notices();
  const dataFolder = app.getPath('userData');
  const stored = new Store(dataFolder, SETTINGS_FILE, notices.add);
  const window = createWindow(stored.value.window, (placement) =>
    stored.update({ window: placement }),
  );
  const send = sendTo(window.webContents);

  // The page and the menu both only ask; this is the one place where the screen changes.
  let screen: Screen = 'home';
  function showScreen(next: Screen): void {
    screen = next;
    markScreenInMenu(screen);
    send('screenChanged', screen);
  }

  const breakout = breakoutHandlers({
    window,
    dataFolder,
    notify: notices.add,
    onSetOpened(id) {
      showScreen('breakout');
      send('levelSetOpened', id);
    },
  });
  window.on('blur', () => send('focusLost', undefined));

  installMenu({
    showScreen,
    showDialog: (dialog) => send('dialogRequested', dialog),
    open: () => void breakout.chooseLevelSet(),
  });
  markScreenInMenu(screen);
  serveRequests(window.webContents, {
    getAppState: () => ({
      screen,
      settings: stored.value.settings,
      notices: notices.forwardTo((text) => send('notice', text)),
    }),
    showScreen,
    ...breakout,
    changeSettings: (change) =>
      stored.update({ settings: { ...stored.value.settings, ...change } }),
  });

  servePage();
  await window.loadURL(PAGE_URL);
}

export function startApp(): void {
  // Without a GPU, Chromium would refuse WebGL rather than use the system's software renderer.
  app.commandLine.appendSwitch('ignore-gpu-blocklist');
  // The development binary's fuses keep the page from counting as isolated; a package's do not.
  if (!app.isPackaged) app.commandLine.appendSwitch('enable-features', 'SharedArrayBuffer');
  nativeTheme.themeSource = 'dark';
  registerScheme();
  app.on('window-all-closed', () => app.quit());
  void app.whenReady().then(openWindow);
}
