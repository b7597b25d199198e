import { BrowserWindow, nativeImage, screen } from 'electron';
import { REQUESTS_FLAG } from '../core/contracts/ipc/channels';
import { REQUESTS } from '../core/contracts/ipc/contract';
import { ENGINES_FOLDER_FLAG } from '../core/contracts/messages';
import { ENGINES_FOLDER, ICON, PRELOAD_SCRIPT } from './paths';
import { MIN_SIZE, openingBounds, type Placement } from './placement';
import { lockDown } from './security';

/** `remember` is told where the window is when it closes. */
export function createWindow(
  placement: Placement | undefined,
  remember: (placement: Placement) => void,
  show: boolean,
): BrowserWindow {
  const areas = [screen.getPrimaryDisplay(), ...screen.getAllDisplays()].map(
    ({ workArea }) => workArea,
  );
  const window = new BrowserWindow({
    ...openingBounds(placement?.bounds, areas),
    minWidth: MIN_SIZE.width,
    minHeight: MIN_SIZE.height,
    show,
    title: 'Tumble',
    icon: nativeImage.createFromPath(ICON),
    webPreferences: {
      preload: PRELOAD_SCRIPT,
      contextIsolation: true,
      nodeIntegration: false,
      // Shared memory cannot cross processes, so the addon has to load in the page's own worker.
      // That takes Node in workers, which rules out the OS sandbox.
      nodeIntegrationInWorker: true,
      sandbox: false,
      additionalArguments: [
        ENGINES_FOLDER_FLAG + ENGINES_FOLDER,
        REQUESTS_FLAG + Object.keys(REQUESTS).join(),
      ],
      spellcheck: false,
    },
  });
  if (placement?.maximized) window.maximize();
  window.on('page-title-updated', (event) => event.preventDefault()); // Main names the document.
  lockDown(window.webContents);
  window.on('close', () =>
    remember({ bounds: window.getNormalBounds(), maximized: window.isMaximized() }),
  );
  return window;
}
