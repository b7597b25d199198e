import { homedir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));
export const OUT = join(ROOT, 'out');
/** The engines' binaries. A package carries this folder outside its asar. */
export const ENGINES = join(OUT, 'engines');
export const ELECTRON = join(ROOT, 'node_modules', 'electron');

/** Downloads that outlive a checkout. */
export const CACHE = join(
  process.env.XDG_CACHE_HOME ?? process.env.LOCALAPPDATA ?? join(homedir(), '.cache'),
  'tumble-build',
);
