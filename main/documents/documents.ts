import type { BrowserWindow } from 'electron';
import { existsSync } from 'node:fs';
import { basename, dirname, extname, join } from 'node:path';
import { applyChange, type Change } from '../../core/document/change';
import type { SceneDocument } from '../../core/document/document';
import { splitFragment } from '../../core/document/fragments';
import { toDocument, toSceneData } from '../../core/document/scene-data';
import type { SceneData } from '../../core/document/schema';
import type { Recording } from '../../core/contracts/sandbox/replay';
import { EMPTY_SCENE } from '../../core/document/scenes';
import { type ExampleId, EXAMPLES, type OpenedScene } from '../../core/contracts/ipc/documents';
import { messageOf } from '../../core/text/message-of';
import type { Page } from '../page';
import { EXAMPLES_FOLDER } from '../paths';
import { DOCUMENTS_FILE } from '../storage/documents-file';
import { hasChangedSince, stampIfSame, stampOf } from '../storage/file-stamp';
import { Store } from '../storage/store';
import type { Title } from '../title';
import { Autosave } from './autosave';
import { sourcesOf, withCopied } from './copied-files';
import { REPLAY_EXTENSION, SCENE_EXTENSION } from './extensions';
import { askAboutOverwriting, askWhereToSave, askWhichFile } from './file-dialogs';
import type { Content, Source, Sources } from './jobs';
import { SceneDisk } from './scene-disk';
import { SourceWatcher } from './source-watcher';
import type { Intent } from './read-model';

const RECENT_FILES = 10;

interface Document {
  /** Where Save writes to. An example, a replay or a new scene has no such place yet. */
  path?: string;
  /** That file's stamp when it was last opened or saved. */
  stamp?: string;
  name?: string;
  /** The paths that the scene and its models were read from. */
  inputs?: readonly string[];
  sources: Sources;
  /** As the page last had it. The scene that a page starts with has none until it is edited. */
  content?: Content;
  /** Takes the place of `content` from the first edit on. */
  edited?: SceneDocument;
  isExample?: boolean;
}

export interface Dependencies {
  window: BrowserWindow;
  page: Page;
  dataFolder: string;
  showSandbox: () => void;
  onRecentChanged: () => void;
  onTitleChanged: () => void;
}

const blank = (): Document => ({ sources: { files: new Map(), needs: new Map() } });
const contentOf = ({ content, edited }: Document): Content | undefined =>
  edited ? { scene: toSceneData(edited) } : content;
const joined = (a: Sources, b: Sources): Sources => ({
  files: new Map([...a.files, ...b.files]),
  needs: new Map([...a.needs, ...b.needs]),
});
const stemOf = (path: string): string => path.slice(0, path.length - extname(path).length);

/** The Sandbox's scene as a file: where it came from, what is in it, and whether it is saved. */
export class Documents {
  readonly #store: Store<typeof DOCUMENTS_FILE.initial>;
  readonly #disk: SceneDisk;
  readonly #autosave: Autosave;
  readonly #watcher = new SourceWatcher((path) => this.#offerReload(path));
  #current = blank();
  /** By id: read, but not yet taken up. The page may still have to ask about unsaved work. */
  readonly #offered = new Map<number, Document>();
  #offers = 0;
  /** By delivery: models that wait for their import dialog, even while another scene is opened. */
  readonly #importing = new Map<number, Sources>();
  #copied = blank().sources;
  #isChanged = false;
  #lastSave: Promise<unknown> = Promise.resolve();

  constructor(private readonly dependencies: Dependencies) {
    const { dataFolder, page } = dependencies;
    this.#store = new Store(dataFolder, DOCUMENTS_FILE, page.notify);
    this.#disk = new SceneDisk(page);
    this.#autosave = new Autosave(dataFolder, (path) => this.#writeCopy(path), page.notify);
  }

  get recent(): readonly string[] {
    return this.#store.value.recent;
  }

  get isChanged(): boolean {
    return this.#isChanged;
  }

  /** Where file dialogs start: beside the file that was last opened or saved. */
  get lastFolder(): string {
    return this.recent.map((path) => dirname(path)).find((folder) => existsSync(folder)) ?? '';
  }

  /** What to suggest for a file that is made from the scene, without an extension. */
  get suggestedStem(): string {
    const { path, name = 'Untitled' } = this.#current;
    return path === undefined ? join(this.lastFolder, name) : stemOf(path);
  }

  /** The files that no export may replace. */
  get inputs(): readonly string[] {
    const { path, inputs = [] } = this.#current;
    return path === undefined ? inputs : [path, ...inputs];
  }

  async open(path: string, intent?: Intent): Promise<void> {
    const isScene = extname(path).toLowerCase() === `.${SCENE_EXTENSION}`;
    const as = {
      path: isScene ? path : undefined,
      stamp: stampOf(path),
      name: basename(stemOf(path)),
    };
    if ((await this.#offer({ path, intent }, as)) === 'scene') this.remember(path);
  }

  /** A saved scene carries its models but not where they came from, so then the user is asked. */
  async reload(file: string): Promise<void> {
    const { sources, inputs = [] } = this.#current;
    const known = inputs.findLast((path) => basename(path) === basename(file) && existsSync(path));
    const path = known ?? (await askWhichFile(this.dependencies.window, 'source', this.lastFolder));
    if (path !== undefined)
      await this.#offer({ path, reloads: { file, files: sources.files } }, {});
  }

  async openExample(id: ExampleId): Promise<void> {
    const path = join(EXAMPLES_FOLDER, `${id}.${SCENE_EXTENSION}`);
    await this.#offer({ path }, { name: EXAMPLES[id], isExample: true });
  }

  /** Gives a new page what the last one had, or else what the last run left unsaved. */
  async restore(): Promise<void> {
    const { sources, path, stamp, name, inputs } = this.#current;
    const content = contentOf(this.#current);
    if (content) {
      const restored = { isChanged: this.#isChanged };
      if (!(await this.#offer({ ...content, sources }, { path, stamp, name, inputs }, restored)))
        await this.setAside();
    } else if (this.#autosave.exists) {
      const { autosaveOf: path, autosaveStamp } = this.#store.value;
      const stamp = (path && stampIfSame(path, this.#autosave.path)) ?? autosaveStamp;
      const as = { path, stamp, name: path && basename(stemOf(path)) };
      if (!(await this.#offer({ path: this.#autosave.path }, as, { isChanged: true })))
        return this.setAside();
      this.dependencies.showSandbox();
      this.dependencies.page.notify(
        'Tumble did not close properly. This is the work that had not been saved.',
      );
    }
  }

  /** Lets go of the scene. Its unsaved changes stay in a file of their own. */
  async setAside(): Promise<void> {
    const path = await this.#autosave.setAside();
    this.#current = blank();
    this.#isChanged = false;
    this.dependencies.onTitleChanged();
    if (path === undefined) return;
    this.remember(path);
    this.dependencies.page.notify(`Your unsaved scene is under File → Open Recent, as ${path}`);
  }

  cancelOpening(): void {
    this.#disk.cancelReading();
  }

  adopt(which: number | 'new'): void {
    const offered = which === 'new' ? undefined : this.#offered.get(which);
    this.#current = offered ?? { ...blank(), content: { scene: EMPTY_SCENE } };
    this.#keepSources(this.#current.sources);
    this.#watcher.watch(this.#current.inputs ?? []);
    for (const id of this.#offered.keys())
      if (which !== 'new' && id <= which) this.#offered.delete(id);
    this.dependencies.onTitleChanged();
  }

  endImport(delivery: number, dropped: readonly string[]): void {
    const { sources } = this.#current;
    const gone = new Set(dropped.map((name) => splitFragment(name).file));
    const kept = [...sources.needs.keys()].filter((name) => !gone.has(splitFragment(name).file));
    this.#importing.delete(delivery);
    if (gone.size > 0) this.#keepSources(sourcesOf(sources, kept));
  }

  setChanged(isChanged: boolean): void {
    if (this.#isChanged && !isChanged) this.#autosave.clear();
    this.#isChanged = isChanged;
    this.dependencies.onTitleChanged();
  }

  keep(scene: SceneData): void {
    this.#keep(toDocument(scene));
  }

  keepChange(change: Change, camera: SceneData['camera']): void {
    const { content, edited = content && toDocument(content.scene) } = this.#current;
    if (!edited) throw new Error('The scene must be handed over before its changes.');
    const settings = { ...(change.settings ?? edited.settings), camera };
    this.#keep(applyChange(edited, { ...change, settings }));
  }

  copyAssets(assets: readonly string[]): void {
    this.#copied = sourcesOf(this.#current.sources, assets);
  }

  pasteAssets(): string {
    const { sources, folder } = withCopied(this.#current.sources, this.#copied);
    this.#current.sources = sources;
    return folder;
  }

  async finishWriting(): Promise<void> {
    await Promise.all([this.#autosave.flush(), this.#disk.written]);
  }

  /** Saves take turns, or one would take the one before it for another program's change. */
  save(scene: SceneData, ask: boolean): Promise<boolean> {
    const document = this.#current;
    const saving = this.#lastSave.then(async () => {
      const path = await this.#whereToSave(document, ask);
      if (path === undefined || !(await this.#save(path, document, { scene }))) return false;
      Object.assign(document, { path, stamp: stampOf(path), name: basename(stemOf(path)) });
      this.dependencies.onTitleChanged();
      return true;
    });
    this.#lastSave = saving.catch(() => undefined);
    return saving;
  }

  async saveReplay(scene: SceneData, recording: Recording): Promise<void> {
    const document = this.#current;
    const path = await this.#askWhere(REPLAY_EXTENSION);
    if (path !== undefined) await this.#save(path, document, { scene, recording });
  }

  #keepSources(sources: Sources): void {
    this.#current.sources = [...this.#importing.values(), sources].reduce(joined);
  }

  /** The file may be a model itself, or a buffer or an image of one. */
  #offerReload(path: string): void {
    const files = [...this.#current.sources.needs.values()]
      .filter((needed) => needed.some((file) => basename(file) === basename(path)))
      .map(([model]) => model);
    this.dependencies.page.send('sourceChanged', [...new Set(files)]);
  }

  #keep(edited: SceneDocument): void {
    this.#current.edited = edited;
    if (this.#isChanged) this.#autosave.request();
  }

  async #whereToSave({ path, stamp }: Document, ask: boolean): Promise<string | undefined> {
    const askWhere = (): Promise<string | undefined> => this.#askWhere(SCENE_EXTENSION);
    if (ask || path === undefined) return askWhere();
    if (!hasChangedSince(path, stamp)) return path;
    return askAboutOverwriting(this.dependencies.window, path, askWhere);
  }

  #askWhere(extension: string): Promise<string | undefined> {
    return askWhereToSave(this.dependencies.window, this.suggestedStem, extension);
  }

  /** Reads something and sends it to the page. Returns what it was, if it could be read. */
  async #offer(
    source: Source,
    as: Pick<Document, 'path' | 'stamp' | 'name' | 'inputs' | 'isExample'>,
    restored?: OpenedScene['restored'],
  ): Promise<'scene' | 'asset' | 'reloaded' | undefined> {
    const { page, showSandbox } = this.dependencies;
    const read = await this.#disk.read(source);
    if (!read) return undefined;
    const { opened, sources, paths, delivery } = read;
    if (!restored) showSandbox();
    if (opened.kind === 'scene') {
      const id = ++this.#offers;
      const content = { scene: opened.scene, recording: opened.recording };
      this.#offered.set(id, { inputs: paths, ...as, sources, content });
      const origin = { hasFile: as.path !== undefined, isExample: as.isExample ?? false, restored };
      page.send('fileOpened', { ...opened, id, delivery, ...origin });
    } else {
      this.#current.sources = joined(this.#current.sources, sources);
      this.#current.inputs = [...(this.#current.inputs ?? []), ...paths];
      this.#watcher.watch(this.#current.inputs);
      if (opened.kind === 'asset') this.#importing.set(delivery, sources);
      page.send('fileOpened', { ...opened, delivery });
    }
    return opened.kind;
  }

  async #save(path: string, { sources }: Document, content: Content): Promise<boolean> {
    try {
      await this.#disk.write(path, content, sources);
    } catch (error) {
      const reason = messageOf(error);
      this.dependencies.page.notify(`${basename(path)} could not be saved: ${reason}.`);
      return false;
    }
    this.remember(path);
    return true;
  }

  async #writeCopy(to: string): Promise<void> {
    const { path, stamp, sources } = this.#current;
    const content = contentOf(this.#current);
    if (!content) return;
    await this.#disk.writeCopy(to, content.scene, sources);
    const { autosaveOf, autosaveStamp } = this.#store.value;
    if (autosaveOf !== path || autosaveStamp !== stamp)
      this.#store.update({ autosaveOf: path, autosaveStamp: stamp });
  }

  remember(path: string): void {
    this.#store.update({ recent: [...new Set([path, ...this.recent])].slice(0, RECENT_FILES) });
    this.dependencies.onRecentChanged();
  }

  get title(): Title {
    const isChanged = this.#isChanged;
    return { name: this.#current.name ?? (isChanged ? 'Untitled' : undefined), isChanged };
  }
}
