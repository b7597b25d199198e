import { type BrowserWindow, dialog } from 'electron';
import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import type { FILM_REQUESTS, RenderReport } from '../../core/contracts/ipc/film';
import { whyNotWritten } from '../../physics-worker/hosts/node/output-target';
import type { Documents } from '../documents/documents';
import { askWhereToSave } from '../documents/file-dialogs';
import type { Handlers } from '../ipc';
import { type FilmOutput, filmPaths, type FilmShape, openFilmOutput } from './film-output';

/** Whom films are made for: the user at the window, or `tumble render`. */
export interface FilmClient {
  /** Undefined to cancel. */
  choosePath: (shape: FilmShape) => Promise<string | undefined>;
  /** The paths that a film must not replace. */
  inputs: () => readonly string[];
  report: (report: RenderReport) => void;
}

async function mayReplace(window: BrowserWindow, paths: readonly string[]): Promise<boolean> {
  // The file chooser has asked about one file.
  const taken = paths.length > 1 && paths.find((path) => existsSync(path));
  if (!taken) return true;
  const { response } = await dialog.showMessageBox(window, {
    type: 'warning',
    message: `There are frames with these names already, such as ${basename(taken)}.`,
    buttons: ['Replace', 'Cancel'],
    defaultId: 1,
    cancelId: 1,
  });
  return response === 0;
}

export function userAsClient(
  window: BrowserWindow,
  documents: Pick<Documents, 'suggestedStem' | 'inputs'>,
  notify: (text: string) => void,
): FilmClient {
  return {
    async choosePath(shape) {
      const path = await askWhereToSave(window, documents.suggestedStem, shape.format);
      return path && (await mayReplace(window, filmPaths(path, shape))) ? path : undefined;
    },
    inputs: () => documents.inputs,
    report: (report) => report.type === 'failure' && notify(report.text),
  };
}

/** Takes a film from the page in pieces. */
export function filmHandlers(
  { webContents }: BrowserWindow,
  client: FilmClient,
): Pick<Handlers, keyof typeof FILM_REQUESTS> {
  let film: { name: string; output?: FilmOutput } | undefined;

  async function discard(): Promise<void> {
    const output = film?.output;
    film = undefined;
    await output?.discard();
    if (!webContents.isDestroyed()) webContents.setBackgroundThrottling(true);
  }

  async function attempt(work: (begun: NonNullable<typeof film>) => unknown): Promise<boolean> {
    const begun = film;
    if (!begun) return false;
    try {
      await work(begun);
      return true;
    } catch (error) {
      await discard();
      const text = `${begun.name} could not be written: ${whyNotWritten(error)}.`;
      client.report({ type: 'failure', text });
      return false;
    }
  }

  webContents.on('render-process-gone', () => void discard());
  return {
    async beginFilm(shape) {
      await discard();
      const path = await client.choosePath(shape);
      if (path === undefined) return false;
      film = { name: basename(path) };
      webContents.setBackgroundThrottling(false); // It goes on while the window is minimised.
      return attempt((begun) => (begun.output = openFilmOutput(path, shape, client.inputs())));
    },
    writeFilm: ({ bytes, at }) => attempt(({ output }) => output?.write(bytes, at)),
    async endFilm(keep) {
      const isKept = keep && (await attempt(({ output }) => output?.keep()));
      await discard();
      return isKept;
    },
    reportRender: client.report,
  };
}
