import { app } from 'electron';
import { becomeTheInstance } from './instance';
import { startLog } from './log';
import { registerScheme, servePage } from './scheme';
import { cutOffNetwork } from './security';
import { openWorkspace } from './workspace';

/** Sets Chromium up for the page, and resolves when a window may be opened. */
export function prepareApp(): Promise<void> {
  startLog();

  // Without a GPU, Chromium would refuse WebGL rather than use the system's software renderer.
  app.commandLine.appendSwitch('ignore-gpu-blocklist');
  // The development binary's fuses keep the page from counting as isolated; a package's do not.
  if (!app.isPackaged) app.commandLine.appendSwitch('enable-features', 'SharedArrayBuffer');
  app.disableDomainBlockingFor3DAPIs(); // Or WebGL would stay off after a driver's reset.
  registerScheme();
  cutOffNetwork();
  app.on('window-all-closed', () => app.quit());
  return app.whenReady().then(servePage);
}

/** Opens the window with these files, or hands them to the window that is open. */
export function startApp(files: string[]): void {
  const open = (paths: string[]): void => void workspace.then((opened) => opened.receive(paths));
  if (!becomeTheInstance(files, open)) return app.exit();
  const workspace = prepareApp().then(() => openWorkspace());
  if (files.length > 0) open(files);
}
