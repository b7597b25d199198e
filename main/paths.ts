import { app } from 'electron';
import { join } from 'node:path';

const OUT = join(app.getAppPath(), 'out');

export const PAGE_FOLDER = join(OUT, 'renderer');
export const PRELOAD_SCRIPT = join(OUT, 'preload', 'index.mjs');
export const JOB_SCRIPT = join(OUT, 'main', 'job.js');
export const ICON = join(OUT, 'icons', '256.png');
export const EXAMPLES_FOLDER = join(app.getAppPath(), 'examples');
/** Native code cannot be loaded from an asar, so a package keeps it beside that. */
export const ENGINES_FOLDER = join(app.isPackaged ? process.resourcesPath : OUT, 'engines');
/** Packaging gathers the licences of what it bundles. A checkout has no such file. */
export const NOTICES = app.isPackaged ? join(process.resourcesPath, 'NOTICES.txt') : undefined;

/** Set by `npm run dev`, which serves the page so that it can reload on change. */
export const DEV_SERVER = app.isPackaged ? undefined : process.env.ELECTRON_RENDERER_URL;
