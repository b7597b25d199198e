import type { WebContents } from 'electron';
import { PAGE_URL } from './scheme';

const ALLOWED_PERMISSIONS = new Set(['pointerLock', 'fullscreen']);

/** Keeps the page where it is: no navigation, no new windows, no network, almost no permissions. */
export function lockDown(contents: WebContents): void {
  contents.on('will-frame-navigate', (event) => {
    if (event.url !== PAGE_URL) event.preventDefault(); // Reloading is harmless.
  });
  contents.setWindowOpenHandler(() => ({ action: 'deny' }));

  const { session } = contents;
  session.setPermissionCheckHandler((_, permission) => ALLOWED_PERMISSIONS.has(permission));
  session.setPermissionRequestHandler((_, permission, answer) => {
    answer(ALLOWED_PERMISSIONS.has(permission));
  });
  session.setSpellCheckerLanguages([]); // It would download a dictionary.
  // In development the page's own origin also has the socket that reports changes.
  const own = [PAGE_URL, PAGE_URL.replace(/^http/, 'ws'), 'devtools:'];
  session.webRequest.onBeforeRequest(({ url }, answer) => {
    answer({ cancel: !own.some((start) => url.startsWith(start)) });
  });
}
