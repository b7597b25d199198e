import { homedir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));
export const OUT = join(ROOT, 'out');
/** The engines' binaries. A package carries this folder outside its asar. */
export const ENGINES = join(OUT, 'engines');
export const ICON_SOURCE = join(ROOT, 'build', 'icon', 'icon.svg');
export const ICONS = join(OUT, 'icons');
export const DIST = join(ROOT, 'dist');
export const QUICK_DIST = join(OUT, 'quick-dist');
export const ELECTRON = join(ROOT, 'node_modules', 'electron');

/** Downloads that outlive a checkout. */
export const CACHE = join(
  process.env.XDG_CACHE_HOME ?? process.env.LOCALAPPDATA ?? join(homedir(), '.cache'),
  'tumble-build',
);
