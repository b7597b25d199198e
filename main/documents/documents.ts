import type { BrowserWindow } from 'electron';
import { existsSync, renameSync, rmSync } from 'node:fs';
import { basename, extname, join } from 'node:path';
import type { Recording } from '../../physics-worker/protocol/sandbox/replay';
import type { SceneDocument } from '../../physics-worker/protocol/document/schema';
import { filesUsedBy } from '../../physics-worker/scene/replay-file';
import {
  type ExampleId,
  EXAMPLES,
  type OpenedAsset,
  type OpenedScene,
  type Progress,
} from '../../preload/documents';
import { ENGINES_FOLDER, EXAMPLES_FOLDER } from '../paths';
import { DOCUMENTS_FILE } from '../storage/documents-file';
import { Store } from '../storage/store';
import { REPLAY_EXTENSION, SCENE_EXTENSION } from './extensions';
import { askWhereToSave } from './file-dialogs';
import type { Sources } from './jobs';
import { runJob } from './run-job';

const RECENT_FILES = 10;

interface Document {
  /** Where Save writes to. An example, a replay or a new scene has no such place yet. */
  path?: string;
  name?: string;
  sources: Sources;
}

export interface Surroundings {
  window: BrowserWindow;
  dataFolder: string;
  notify: (text: string) => void;
  onOpened: (opened: OpenedScene | OpenedAsset) => void;
  onProgress: (progress: Progress | undefined) => void;
  onRecentChanged: () => void;
}

const blank = (): Document => ({ sources: { files: new Map(), needs: new Map() } });
const stemOf = (path: string): string => path.slice(0, path.length - extname(path).length);

/** The Sandbox's scene as a file: where it came from, the bytes of its assets, and whether it is saved. */
export class Documents {
  readonly #store: Store<typeof DOCUMENTS_FILE.initial>;
  readonly #autosavePath: string;
  #current = blank();
  /** Read, but not yet taken up: the page may still have to ask about unsaved work. */
  #offered = blank();
  #isChanged = false;
  #opening: AbortController | undefined;

  constructor(private readonly surroundings: Surroundings) {
    const { dataFolder, notify } = surroundings;
    this.#store = new Store(dataFolder, DOCUMENTS_FILE, notify);
    this.#autosavePath = join(dataFolder, `autosave.${SCENE_EXTENSION}`);
  }

  get recent(): readonly string[] {
    return this.#store.value.recent;
  }

  get isChanged(): boolean {
    return this.#isChanged;
  }

  /** What to suggest for a file that is made from the scene, without an extension. */
  get suggestedStem(): string {
    const { path, name = 'Untitled' } = this.#current;
    return path === undefined ? name : stemOf(path);
  }

  async open(path: string): Promise<void> {
    const isScene = extname(path).toLowerCase() === `.${SCENE_EXTENSION}`;
    const opened = await this.#read(path, {
      path: isScene ? path : undefined,
      name: basename(stemOf(path)),
    });
    if (opened?.kind === 'scene') this.#remember(path);
    if (opened)
      this.surroundings.onOpened(
        opened.kind === 'scene' ? { ...opened, hasFile: isScene } : opened,
      );
  }

  async openExample(id: ExampleId): Promise<void> {
    const opened = await this.#read(join(EXAMPLES_FOLDER, `${id}.${SCENE_EXTENSION}`), {
      name: EXAMPLES[id],
    });
    if (opened) this.surroundings.onOpened(opened);
  }

  /** Opens what a crash left behind, if anything. */
  async recover(): Promise<void> {
    if (!existsSync(this.#autosavePath)) return;
    const path = this.#store.value.autosaveOf;
    const opened = await this.#read(this.#autosavePath, {
      path,
      name: path && basename(stemOf(path)),
    });
    if (opened?.kind === 'scene')
      return this.surroundings.onOpened({ ...opened, isRecovered: true });
    const aside = `${stemOf(this.#autosavePath)}-${Date.now()}.${SCENE_EXTENSION}`;
    renameSync(this.#autosavePath, aside);
    this.surroundings.notify(`Unsaved work from last time was not opened. It is kept as ${aside}`);
  }

  cancelOpening(): void {
    this.#opening?.abort();
  }

  adopt(which: 'opened' | 'new'): void {
    this.#current = which === 'new' ? blank() : this.#offered;
    this.#showTitle();
  }

  setChanged(isChanged: boolean): void {
    if (this.#isChanged && !isChanged) rmSync(this.#autosavePath, { force: true });
    this.#isChanged = isChanged;
    this.#showTitle();
  }

  async autosave(scene: SceneDocument): Promise<void> {
    if (this.#store.value.autosaveOf !== this.#current.path)
      this.#store.update({ autosaveOf: this.#current.path });
    await this.#write(this.#autosavePath, scene);
    if (!this.#isChanged) rmSync(this.#autosavePath, { force: true }); // It was saved meanwhile.
  }

  async save(scene: SceneDocument, ask: boolean): Promise<boolean> {
    const known = ask ? undefined : this.#current.path;
    const path =
      known ??
      (await askWhereToSave(this.surroundings.window, this.suggestedStem, SCENE_EXTENSION));
    if (path === undefined || !(await this.#write(path, scene))) return false;
    this.#current = { ...this.#current, path, name: basename(stemOf(path)) };
    this.#remember(path);
    this.#showTitle();
    return true;
  }

  async saveReplay(scene: SceneDocument, recording: Recording): Promise<void> {
    const path = await askWhereToSave(
      this.surroundings.window,
      this.suggestedStem,
      REPLAY_EXTENSION,
    );
    if (path !== undefined && (await this.#write(path, scene, recording))) this.#remember(path);
  }

  async #read(
    path: string,
    as: Omit<Document, 'sources'>,
  ): Promise<OpenedScene | OpenedAsset | undefined> {
    const { onProgress, notify } = this.surroundings;
    this.cancelOpening();
    const opening = (this.#opening = new AbortController());
    onProgress({ label: `Opening ${basename(path)}` });
    try {
      const { opened, sources } = await runJob(
        'open',
        { path, enginesFolder: ENGINES_FOLDER },
        {
          signal: opening.signal,
          onProgress: ({ label, share }) => onProgress({ label, share: share || undefined }),
        },
      );
      if (opened.kind === 'scene') this.#offered = { ...as, sources };
      else {
        const { files, needs } = this.#current.sources;
        this.#current.sources = {
          files: new Map([...files, ...sources.files]),
          needs: new Map([...needs, ...sources.needs]),
        };
      }
      return opened;
    } catch (error) {
      if (!opening.signal.aborted) notify((error as Error).message.replace(path, basename(path)));
      return undefined;
    } finally {
      if (this.#opening === opening) onProgress(undefined);
    }
  }

  async #write(path: string, scene: SceneDocument, recording?: Recording): Promise<boolean> {
    const { files: all, needs } = this.#current.sources;
    const used = new Set(filesUsedBy(scene, recording).flatMap((file) => needs.get(file) ?? []));
    try {
      await runJob('save', {
        path,
        scene,
        recording,
        files: new Map([...all].filter(([file]) => used.has(file))),
      });
      return true;
    } catch (error) {
      this.surroundings.notify(`${basename(path)} could not be saved: ${(error as Error).message}`);
      return false;
    }
  }

  #remember(path: string): void {
    this.#store.update({ recent: [...new Set([path, ...this.recent])].slice(0, RECENT_FILES) });
    this.surroundings.onRecentChanged();
  }

  #showTitle(): void {
    const { window } = this.surroundings;
    const name = this.#current.name ?? (this.#isChanged ? 'Untitled' : undefined);
    window.setTitle(
      name === undefined ? 'Tumble' : `${this.#isChanged ? '• ' : ''}${name} – Tumble`,
    );
    window.setDocumentEdited(this.#isChanged);
  }
}
