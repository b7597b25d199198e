// Drawing needs Chromium and a display, which the command line has not, so it starts the app.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { constants, tmpdir } from 'node:os';
import { join } from 'node:path';
import type { RenderReport } from '../../core/contracts/ipc/film';
import { type JobFile, RENDER_FLAG, writeJobFile } from '../film/job-file';
import { SIGNALS } from './out-file';

const HOW_TO_GET_A_DISPLAY =
  'On a machine without one, install Xvfb and put xvfb-run in front: xvfb-run -a tumble render …';
/** Of what the app prints, this much is kept in case it does not start. */
const KEPT_CHARACTERS = 600;

const isLinux = process.platform === 'linux';

/** Chromium does not start where it cannot make its sandbox: as root, or without user namespaces. */
const cannotSandbox = (): boolean =>
  process.getuid?.() === 0 || spawnSync('unshare', ['--map-root-user', 'true']).status !== 0;

/** A package is the app itself. In a checkout, the engines are in `out/engines`. */
function appCommand(enginesFolder: string): [program: string, ...args: string[]] {
  const root = join(enginesFolder, '..', '..');
  if (!process.versions.electron) {
    const electron =
      process.env.ELECTRON_EXEC_PATH ??
      (createRequire(join(root, 'package.json'))('electron') as string);
    return [electron, root, ...(isLinux && cannotSandbox() ? ['--no-sandbox'] : [])];
  }
  const flags = process.argv.filter((flag) => flag === '--no-sandbox');
  return [process.execPath, ...(process.defaultApp ? [root] : []), ...flags];
}

async function runApp(
  [program, ...args]: readonly string[],
  onReport: (report: RenderReport) => void,
): Promise<NodeJS.Signals | undefined> {
  const child = spawn(program, args, {
    stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
    detached: true, // Ctrl+C is for this process, which has the app clear up first.
    env: { ...process.env, ELECTRON_RUN_AS_NODE: undefined, ELECTRON_RENDERER_URL: undefined },
  });
  let printed = '';
  child.stderr?.on('data', (text) => (printed = (printed + String(text)).slice(-KEPT_CHARACTERS)));

  let outcome = undefined as RenderReport | NodeJS.Signals | undefined;
  function end(how: typeof outcome): void {
    outcome ??= how;
    if (child.connected) child.disconnect();
  }
  child.on('message', (report: RenderReport) =>
    report.type === 'done' || report.type === 'failure' ? end(report) : onReport(report),
  );
  for (const signal of SIGNALS) process.on(signal, end);
  try {
    await once(child, 'exit');
  } finally {
    for (const signal of SIGNALS) process.off(signal, end);
    child.stderr?.destroy();
  }

  if (typeof outcome === 'string') return outcome;
  if (outcome?.type === 'done') return undefined;
  if (outcome?.type === 'failure') throw new Error(outcome.text);
  if (isLinux && /display|x server/i.test(printed))
    throw new Error(`render cannot open the display. ${HOW_TO_GET_A_DISPLAY}`);
  throw new Error(`The app ended before the film was done.\n${printed}`.trim());
}

/** Resolves when the film is written. It gives `onReport` progress and warnings meanwhile. */
export async function renderInApp(
  file: JobFile,
  enginesFolder: string,
  onReport: (report: RenderReport) => void,
): Promise<void> {
  if (isLinux && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY)
    throw new Error(`render needs a display. ${HOW_TO_GET_A_DISPLAY}`);
  const folder = await mkdtemp(join(tmpdir(), 'tumble-render-'));
  let signal;
  try {
    writeJobFile(folder, file);
    const flags = [`--user-data-dir=${folder}`, RENDER_FLAG + folder];
    signal = await runApp([...appCommand(enginesFolder), ...flags], onReport);
  } finally {
    // Chromium's helpers may write there for a moment longer.
    await rm(folder, { recursive: true, force: true, maxRetries: 5 });
  }
  if (signal) process.exit(128 + constants.signals[signal]);
}
