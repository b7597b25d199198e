import { type BrowserWindow, dialog, type FileFilter } from 'electron';
import { existsSync } from 'node:fs';
import { basename, extname } from 'node:path';
import { LESSON_EXTENSION } from '../../core/formats/lesson/lesson-file';
import { LEVELS_EXTENSION } from '../../core/formats/levels/level-file';
import { ASSET_EXTENSIONS, REPLAY_EXTENSION, SCENE_EXTENSION } from './extensions';

const EVERYTHING = { name: 'All files', extensions: ['*'] };
const ASSETS = {
  name: 'Models, height maps and panoramas',
  extensions: ASSET_EXTENSIONS.flatMap((end) => [end, end.toUpperCase()]),
};
const KINDS = [
  { name: 'Scenes and replays', extensions: [SCENE_EXTENSION, REPLAY_EXTENSION] },
  ASSETS,
  { name: 'Breakout level sets', extensions: [LEVELS_EXTENSION] },
  { name: 'Motion Lab exercises', extensions: [LESSON_EXTENSION] },
];
/** GTK puts `EVERYTHING` last wherever it is listed, so that cannot be the first choice. */
const ANY_KIND = {
  name: 'All that Tumble opens',
  extensions: KINDS.flatMap(({ extensions }) => extensions),
};
const CHOICES: Record<
  'any' | 'asset' | 'source' | 'level-set',
  { title: string; filters: FileFilter[] }
> = {
  any: { title: 'Open', filters: [ANY_KIND, ...KINDS, EVERYTHING] },
  asset: { title: 'Import a model, a height map or a panorama', filters: [ASSETS, EVERYTHING] },
  source: { title: 'Find the file to reload from', filters: [ASSETS, EVERYTHING] },
  'level-set': { title: 'Open a level set', filters: [EVERYTHING] },
};

export async function askWhichFile(
  window: BrowserWindow,
  kind: keyof typeof CHOICES,
  folder: string,
): Promise<string | undefined> {
  const { filePaths } = await dialog.showOpenDialog(window, {
    ...CHOICES[kind],
    defaultPath: folder || undefined,
    properties: ['openFile'],
  });
  return filePaths.at(0);
}

/** For a file that another program has written to. Gives where to save, or undefined to cancel. */
export async function askAboutOverwriting(
  window: BrowserWindow,
  path: string,
  askWhereElse: () => Promise<string | undefined>,
): Promise<string | undefined> {
  const buttons = ['Save As…', 'Overwrite', 'Cancel'] as const;
  const { response } = await dialog.showMessageBox(window, {
    type: 'warning',
    message: `${basename(path)} has been changed by another program.`,
    detail: 'If you overwrite it, those changes are lost.',
    buttons: [...buttons],
    defaultId: 0,
    cancelId: buttons.indexOf('Cancel'),
  });
  if (buttons[response] === 'Save As…') return askWhereElse();
  return buttons[response] === 'Overwrite' ? path : undefined;
}

/** `stem` is the suggested path, without its extension. */
export async function askWhereToSave(
  window: BrowserWindow,
  stem: string,
  extension: string,
): Promise<string | undefined> {
  const { canceled, filePath } = await dialog.showSaveDialog(window, {
    defaultPath: `${stem}.${extension}`,
    filters: [{ name: `.${extension}`, extensions: [extension] }],
    properties: ['showOverwriteConfirmation', 'createDirectory'],
  });
  if (canceled) return undefined;
  if (extname(filePath).toLowerCase() === `.${extension}`) return filePath;
  // The dialog has not asked about replacing the file with the extension, so ask again if there is one.
  const completed = `${filePath}.${extension}`;
  return existsSync(completed) ? askWhereToSave(window, filePath, extension) : completed;
}
