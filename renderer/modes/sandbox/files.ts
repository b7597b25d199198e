import { batch, computed, effect, signal } from '@preact/signals';
import type { ModelOffer, OpenedAsset, OpenedScene } from '../../../core/contracts/ipc/documents';
import type {
  ModelShape,
  SandboxProtocol,
  SandboxQueries,
} from '../../../core/contracts/sandbox/messages';
import type { Asset, Assets } from '../../../core/document/assets';
import { type Change, compose } from '../../../core/document/change';
import { OWN_SUN } from '../../../core/document/environment';
import { toSceneData } from '../../../core/document/scene-data';
import { EMPTY_SCENE } from '../../../core/document/scenes';
import type { SceneData } from '../../../core/document/schema';
import { stringifyExactly } from '../../../core/formats/files/json';
import { Deliveries } from '../../app/deliveries';
import { exportFile } from '../../app/export-file';
import type { Services } from '../../app/services';
import { Autosave } from '../../editor/autosave';
import { type DiscardAnswer, DocumentFile } from '../../editor/document-file';
import { shortName, summaryOf } from './panels/names';
import type { SandboxController } from './controller';
import { SourceFiles } from './source-files';
import { splitFragment } from '../../../core/document/fragments';

export type SandboxDialog =
  | { type: 'examples' | 'export' }
  | { type: 'import'; offer: ModelOffer; assets: Assets; delivery: number }
  | { type: 'discard'; answer: (answer: DiscardAnswer) => void };

/** Sliders that were moved in a scene that has no file are not work that anyone would miss. */
function isWork({ put, remove, settings }: Change): boolean {
  return (
    put.length + remove.length > 0 ||
    settings?.environment?.file !== undefined ||
    (settings?.terrain !== undefined && 'file' in settings.terrain)
  );
}

const warningsOf = (assets: ReadonlyMap<string, Asset>): string[] =>
  [...assets].flatMap(([file, asset]) =>
    'warnings' in asset ? asset.warnings.map((text) => `${shortName(file)}: ${text}`) : [],
  );

/** New, open, save, import and export, as the user goes through them. Main does the reading and writing. */
export class SceneFiles {
  readonly dialog = signal<SandboxDialog>();
  readonly assets = computed(() => this.sandbox.editor.document.value.assets);
  /** By file: how each model was last made into a body, for the Place tool. */
  readonly modelShapes = signal<ReadonlyMap<string, ModelShape>>(new Map());
  /** Models that wait their turn in the import dialog. The first is the one that it shows. */
  readonly #imports = signal<readonly SandboxDialog[]>([]);
  readonly sources: SourceFiles;
  readonly #isBuiltOn = signal(false);
  readonly #file: DocumentFile;
  readonly #autosave: Autosave<Change>;

  /** `onStart` hears of each scene that is started, and `camera` tells where the view is. */
  constructor(
    private readonly services: Services,
    private readonly sandbox: SandboxController,
    private readonly hooks: {
      onStart: (setup: SandboxProtocol['setup']) => void;
      onAssetsDropped: () => void;
      camera: () => SceneData['camera'];
    },
  ) {
    const { shell } = services;
    const { bridge } = shell;
    this.sources = new SourceFiles(shell, sandbox);
    this.#file = new DocumentFile(sandbox.editor.revision, {
      save: (ask) =>
        shell.during('Saving', bridge.saveScene(stringifyExactly({ scene: this.#scene(), ask }))),
      askToSave: () => this.#askToSave(),
      isWorthSaving: () => this.#isBuiltOn.value,
    });
    this.#autosave = new Autosave(
      compose,
      {
        keepWhole: () => bridge.keepScene(stringifyExactly(this.#scene())),
        keepChange: (change) =>
          bridge.keepChange(stringifyExactly({ change, camera: hooks.camera() })),
      },
      (reason) => shell.notify(`Your changes cannot be autosaved: ${reason}`),
    );
    sandbox.editor.onChange((change) => {
      if (isWork(change)) this.#isBuiltOn.value = true;
      this.#autosave.note(change);
    }, 'settled');
    const deliveries = new Deliveries();
    bridge.on('fileOpened', (opened) => {
      const assets = deliveries.take(opened.delivery);
      if (opened.kind === 'scene') void this.#open(opened, assets);
      else if (opened.kind === 'reloaded') this.sources.takeIn(opened, assets);
      else this.#offer(opened, assets);
    });
    effect(() => {
      const next = this.#imports.value.at(0);
      if (next && !this.dialog.value) this.dialog.value = next;
    });
    // Only changes are told: main may still know of unsaved work that this page is about to get.
    let told = false;
    effect(() => {
      if (this.#file.isChanged.value !== told) void bridge.setChanged((told = !told));
    });
  }

  start(setup: SandboxProtocol['setup'], file?: { hasFile: boolean; isChanged?: boolean }): void {
    // What came from main need not go back there whole.
    this.#autosave.forget(file !== undefined && !setup.recording);
    this.modelShapes.value = new Map(
      setup.scene.bodies.flatMap(({ shape }) =>
        shape.type === 'model' && !splitFragment(shape.file).fragment ? [[shape.file, shape]] : [],
      ),
    );
    this.sources.dismiss();
    this.hooks.onStart(setup);
    batch(() => {
      this.sandbox.start(setup);
      this.#isBuiltOn.value = false;
      this.#file.opened(file);
    });
  }

  /** A replay has made an edit. That is in its file, so there is nothing to save. */
  follow(change: Change): void {
    this.sandbox.editor.follow(change);
    this.#autosave.forget();
  }

  readonly closeDialog = (): void => {
    const dialog = this.dialog.value;
    if (dialog?.type === 'discard') dialog.answer('cancel');
    this.#imports.value = this.#imports.value.filter((waiting) => waiting !== dialog);
    this.dialog.value = undefined;
    if (dialog?.type === 'import') this.#endImport(dialog.delivery);
  };

  async newScene(): Promise<void> {
    if (!(await this.#mayDiscard())) return;
    void this.services.shell.bridge.adoptScene('new');
    this.sandbox.paused.value = true;
    this.start({ scene: EMPTY_SCENE, assets: new Map() });
  }

  async close(): Promise<void> {
    if (await this.#mayDiscard()) await this.services.shell.bridge.closeWindow();
  }

  /** False if it was not saved. */
  save(ask = false): Promise<boolean> {
    return this.#file.save(ask);
  }

  async saveReplay(): Promise<void> {
    const { physics, shell } = this.services;
    this.sandbox.flush();
    const { scene, recording } = await physics.ask('replay', undefined);
    await shell.during(
      'Saving the replay',
      shell.bridge.saveReplay({ scene: { ...scene, camera: this.hooks.camera() }, recording }),
    );
  }

  async exportMotion(order: SandboxQueries['export']['ask']): Promise<void> {
    const { physics, shell } = this.services;
    const ask = { ...order, camera: this.hooks.camera() };
    await exportFile(shell, { extension: order.format }, () =>
      shell.during('Exporting', physics.ask('export', ask), this.sandbox.cancelTask),
    );
  }

  /** The glTF file that the scene is from, with its nodes where they now start. */
  async exportPoses(): Promise<void> {
    const { physics, shell } = this.services;
    this.sandbox.flush();
    await exportFile(shell, { extension: 'glb' }, () => physics.ask('poses', undefined));
  }

  async exportPhysics(): Promise<void> {
    const { physics, shell } = this.services;
    this.sandbox.flush();
    await exportFile(shell, { extension: 'glb' }, () =>
      shell.during('Exporting', physics.ask('physics', undefined)),
    );
  }

  /** With every edit so far. */
  openScene(): Pick<SandboxProtocol['setup'], 'scene' | 'assets'> {
    return { scene: this.#scene(), assets: this.assets.value };
  }

  #scene(): SceneData {
    return { ...toSceneData(this.sandbox.editor.settled), camera: this.hooks.camera() };
  }

  async #open(opened: OpenedScene, assets: Assets): Promise<void> {
    const { id, scene, recording, hasFile, isExample, restored } = opened;
    const { shell, physics } = this.services;
    if (!restored && !(await this.#mayDiscard())) return;
    void shell.bridge.adoptScene(id);
    // After a fault even these wait, in case running was the cause.
    const plays = (isExample || recording !== undefined) && !restored;
    this.sandbox.paused.value = !plays;
    this.start({ scene, assets, recording }, { hasFile, ...restored });
    if (opened.warnings?.length) shell.notify(summaryOf(opened.warnings));
    else if (!restored) for (const warning of warningsOf(assets)) shell.notify(warning);
    await shell.during('Building the scene', physics.caughtUp());
  }

  #offer({ offer, delivery }: OpenedAsset, assets: Assets): void {
    if (offer.file && assets.get(offer.file)?.type === 'panorama') {
      this.#lightWith(offer.file, assets);
      return this.#endImport(delivery);
    }
    this.#closeOtherDialog();
    this.#imports.value = [...this.#imports.value, { type: 'import', offer, assets, delivery }];
  }

  /** A panorama can be meant in only one way, so nothing is asked. */
  #lightWith(file: string, assets: Assets): void {
    const { editor } = this.sandbox;
    const environment = { ...editor.settled.settings.environment, ...OWN_SUN, file };
    editor.edit('Import', { assets, settings: { environment } });
    for (const warning of warningsOf(assets)) this.services.shell.notify(warning);
  }

  /** Each import clears out those that were undone, so that trying model after model takes no more memory. */
  #endImport(delivery: number): void {
    const dropped = this.sandbox.dropUnusedAssets();
    void this.services.shell.bridge.endImport({ delivery, dropped });
    if (dropped.length === 0) return;
    this.modelShapes.value = new Map(
      [...this.modelShapes.value].filter(([file]) => this.assets.value.has(file)),
    );
    this.hooks.onAssetsDropped();
  }

  #closeOtherDialog(): void {
    if (this.dialog.value?.type !== 'import') this.closeDialog();
  }

  #mayDiscard(): Promise<boolean> {
    this.#closeOtherDialog();
    return this.#file.mayDiscard();
  }

  async #askToSave(): Promise<DiscardAnswer> {
    const answer = await new Promise<DiscardAnswer>(
      (resolve) => (this.dialog.value = { type: 'discard', answer: resolve }),
    );
    if (this.dialog.value?.type === 'discard' && answer !== 'cancel') this.dialog.value = undefined;
    return answer;
  }
}
