import type { BrowserWindow } from 'electron';
import { basename, extname } from 'node:path';
import { TEXT_KINDS, type TextKind } from '../../core/contracts/ipc/text-documents';
import { InputError } from '../../core/document/input-error';
import { readInputFile } from '../../physics-worker/hosts/node/files';
import type { Page } from '../page';
import { hasChangedSince, stampOf } from '../storage/file-stamp';
import { Store } from '../storage/store';
import { type TextAutosave, textAutosaveFile } from '../storage/text-autosave-file';
import { whyNotWritten, writeWhole } from '../storage/write-whole';
import { askAboutOverwriting, askWhereToSave } from './file-dialogs';

type Place = Omit<TextAutosave, 'text'>;

export interface Dependencies {
  window: BrowserWindow;
  page: Page;
  dataFolder: string;
  /** Puts a file among the recent ones. */
  remember: (path: string) => void;
}

/** False after telling why it could not be written. */
export function writeOrTell(page: Page, path: string, text: string): boolean {
  try {
    writeWhole(path, text);
    return true;
  } catch (error) {
    page.notify(`${basename(path)} could not be saved: ${whyNotWritten(error)}.`);
    return false;
  }
}

/** The one document of a kind as a file: where it came from, and what of it is unsaved. */
export class TextFile {
  readonly #autosave: Store<TextAutosave>;
  #place: Place = {};
  /** By id: read, but not yet taken up. The page may still have to ask about unsaved work. */
  readonly #offered: Place[] = [];

  constructor(
    readonly kind: TextKind,
    private readonly dependencies: Dependencies,
  ) {
    const { dataFolder, page } = dependencies;
    this.#autosave = new Store(dataFolder, textAutosaveFile(kind), page.notify);
  }

  get isChanged(): boolean {
    return this.#autosave.value.text !== undefined;
  }

  get name(): string {
    const { path = 'Untitled' } = this.#place;
    return basename(path, extname(path));
  }

  hasExtension(path: string): boolean {
    return extname(path).toLowerCase() === `.${TEXT_KINDS[this.kind].extension}`;
  }

  /** A file in another program's format is opened as a copy, so that Save never replaces it. */
  open(path: string): void {
    const place = this.hasExtension(path) ? { path, stamp: stampOf(path) } : {};
    try {
      const bytes = readInputFile(path, TEXT_KINDS[this.kind].maxBytes / 2 ** 20);
      this.#offer(place, basename(path), bytes, false);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.dependencies.page.notify(`${basename(path)} cannot be opened: ${error.message}`);
    }
  }

  /** Gives a new page what the last one, or the last run, left unsaved. False if there is nothing. */
  restore(): boolean {
    const { text, ...place } = this.#autosave.value;
    this.#place = {};
    if (text === undefined) return false;
    const fileName = basename(place.path ?? `Untitled.${TEXT_KINDS[this.kind].extension}`);
    this.#offer(place, fileName, Buffer.from(text), true);
    return true;
  }

  adopt(id: number | undefined): void {
    this.#place = (id === undefined ? undefined : this.#offered.at(id)) ?? {};
    if (this.#place.path !== undefined) this.dependencies.remember(this.#place.path);
  }

  keep(text: string | undefined): void {
    if (text === undefined && !this.isChanged) return;
    const { path, stamp } = text === undefined ? ({} as Place) : this.#place;
    this.#autosave.update({ text, path, stamp });
  }

  /** `stem` is the name to suggest if it has no file yet. */
  async save(text: string, stem: string, ask: boolean): Promise<boolean> {
    const path = await this.#whereToSave(stem, ask);
    if (path === undefined || !writeOrTell(this.dependencies.page, path, text)) return false;
    this.#place = { path, stamp: stampOf(path) };
    this.keep(undefined);
    this.dependencies.remember(path);
    return true;
  }

  async #whereToSave(stem: string, ask: boolean): Promise<string | undefined> {
    const { window } = this.dependencies;
    const { path, stamp } = this.#place;
    const { extension } = TEXT_KINDS[this.kind];
    const askWhere = (): Promise<string | undefined> =>
      askWhereToSave(window, path?.slice(0, -extension.length - 1) ?? stem, extension);
    if (ask || path === undefined) return askWhere();
    return hasChangedSince(path, stamp) ? askAboutOverwriting(window, path, askWhere) : path;
  }

  #offer(place: Place, fileName: string, bytes: Uint8Array, isRestored: boolean): void {
    const id = this.#offered.push(place) - 1;
    const hasFile = place.path !== undefined;
    const { kind } = this;
    this.dependencies.page.send('textOpened', { kind, id, fileName, bytes, hasFile, isRestored });
  }
}
