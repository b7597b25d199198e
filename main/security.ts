import { app, type WebContents } from 'electron';
import { DEV_SERVER } from './paths';
import { PAGE_URL } from './scheme';

const ALLOWED_PERMISSIONS = new Set(['pointerLock', 'fullscreen']);

/** Leaves Chromium no address to connect to, even where no request is involved. Call it before the app is ready. */
export function cutOffNetwork(): void {
  const exception = DEV_SERVER ? `, EXCLUDE ${new URL(DEV_SERVER).hostname}` : '';
  app.commandLine.appendSwitch('host-resolver-rules', `MAP * ~NOTFOUND${exception}`);
}

/** Keeps the page where it is: no navigation, windows, downloads or network, and almost no permissions. */
export function lockDown(contents: WebContents): void {
  contents.on('will-frame-navigate', (event) => {
    if (event.url !== PAGE_URL) event.preventDefault(); // Reloading is harmless.
  });
  contents.setWindowOpenHandler(() => ({ action: 'deny' }));
  // WebRTC makes no requests, and obeys no content policy.
  contents.setWebRTCIPHandlingPolicy('disable_non_proxied_udp');

  const { session } = contents;
  session.on('will-download', (event) => event.preventDefault());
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
