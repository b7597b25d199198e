import { batch, computed, effect, signal } from '@preact/signals';
import type {
  ModelShape,
  SandboxProtocol,
  SandboxQueries,
} from '../../../core/contracts/sandbox/messages';
import { EMPTY_SCENE } from '../../../core/document/scenes';
import type { Asset } from '../../../core/document/assets';
import type { OpenedAsset, OpenedScene } from '../../../core/contracts/ipc/documents';
import { exportFile } from '../../app/export-file';
import type { Services } from '../../app/services';
import type { SandboxController } from './controller';
import { SceneKeeper } from './autosave';

export type DiscardAnswer = 'save' | 'discard' | 'cancel';

export type SandboxDialog =
  | { type: 'examples' | 'export' }
  | { type: 'import'; file: string; asset: Asset }
  | { type: 'discard'; answer: (answer: DiscardAnswer) => void };

/** New, open, save, import and export, as the user goes through them. Main does the reading and writing. */
export class SceneFiles {
  readonly dialog = signal<SandboxDialog>();
  readonly assets = signal<ReadonlyMap<string, Asset>>(new Map());
  /** By file: how each model was last made into a body, for the Place tool. */
  readonly modelShapes = signal<ReadonlyMap<string, ModelShape>>(new Map());
  /** The revision that is on disk, and whether there is a file of the user's at all. */
  readonly #saved = signal({ revision: 0, hasFile: false });
  /** Sliders that were moved in a scene that has no file are not work that anyone would miss. */
  readonly isChanged = computed(() => {
    const { revision = 0, isBuiltOn = false } = this.sandbox.outline.value ?? {};
    const saved = this.#saved.value;
    return revision !== saved.revision && (saved.hasFile || isBuiltOn);
  });
  readonly #keeper: SceneKeeper;

  /** `onStart` hears of each scene that is started, and `camera` tells where the view is. */
  constructor(
    private readonly services: Services,
    private readonly sandbox: SandboxController,
    private readonly hooks: {
      onStart: (setup: SandboxProtocol['setup']) => void;
      camera: () => SandboxProtocol['setup']['scene']['camera'];
    },
  ) {
    const { bridge } = services.shell;
    bridge.on('fileOpened', (opened) =>
      opened.kind === 'scene' ? void this.#open(opened) : this.#offer(opened),
    );
    // Only changes are told: main may still know of unsaved work that this page is about to get.
    let told = false;
    effect(() => {
      if (this.isChanged.value !== told) void bridge.setChanged((told = !told));
    });
    this.#keeper = new SceneKeeper(sandbox, () => this.#scene(), bridge.keepScene);
  }

  start(setup: SandboxProtocol['setup'], saved = { revision: 0, hasFile: false }): void {
    this.#keeper.startAt(saved.revision);
    this.assets.value = setup.assets;
    this.modelShapes.value = new Map(
      setup.scene.bodies.flatMap(({ shape }) =>
        shape.type === 'model' ? [[shape.file, shape]] : [],
      ),
    );
    this.hooks.onStart(setup);
    batch(() => {
      this.sandbox.start(setup);
      this.#saved.value = saved;
    });
  }

  readonly closeDialog = (): void => {
    const dialog = this.dialog.value;
    if (dialog?.type === 'discard') dialog.answer('cancel');
    this.dialog.value = undefined;
  };

  async newScene(): Promise<void> {
    if (!(await this.#mayDiscard())) return;
    void this.services.shell.bridge.adoptScene('new');
    this.start({ scene: EMPTY_SCENE, assets: new Map() });
  }

  async close(): Promise<void> {
    if (await this.#mayDiscard()) await this.services.shell.bridge.closeWindow();
  }

  /** False if it was not saved. */
  async save(ask = false): Promise<boolean> {
    const { scene, revision } = await this.#scene();
    const isSaved = await this.services.shell.during(
      'Saving',
      this.services.shell.bridge.saveScene({ scene, ask }),
    );
    if (isSaved) this.#saved.value = { revision, hasFile: true };
    return isSaved;
  }

  async saveReplay(): Promise<void> {
    const { physics, shell } = this.services;
    const { scene, recording } = await physics.ask('replay', undefined);
    await shell.during(
      'Saving the replay',
      shell.bridge.saveReplay({ scene: { ...scene, camera: this.hooks.camera() }, recording }),
    );
  }

  async exportMotion(order: SandboxQueries['export']['ask']): Promise<void> {
    const { physics, shell } = this.services;
    const cancel = (): void => this.sandbox.send({ type: 'cancel-export' });
    await exportFile(shell, { extension: order.format }, () =>
      shell.during('Exporting', physics.ask('export', order), cancel),
    );
  }

  /** Hands an asset to the worker. It is the scene's from then on, whether or not it is used. */
  adopt(file: string, asset: Asset): void {
    if (this.assets.value.has(file)) return;
    this.assets.value = new Map([...this.assets.value, [file, asset]]);
    this.sandbox.send({ type: 'add-asset', file, asset });
  }

  /** With every edit so far. */
  async openScene(): Promise<Pick<SandboxProtocol['setup'], 'scene' | 'assets'>> {
    return { scene: (await this.#scene()).scene, assets: this.assets.value };
  }

  async #scene(): Promise<SandboxQueries['scene']['answer']> {
    const { scene, revision } = await this.services.physics.ask('scene', undefined);
    return { scene: { ...scene, camera: this.hooks.camera() }, revision };
  }

  async #open({ id, scene, assets, recording, hasFile, restored }: OpenedScene): Promise<void> {
    const { shell, physics } = this.services;
    if (!restored && !(await this.#mayDiscard())) return;
    void shell.bridge.adoptScene(id);
    // After a fault it waits, in case running it was the cause.
    this.sandbox.paused.value = restored !== undefined && (restored.isChanged || shell.isRestoring);
    this.start(
      { scene, assets, recording },
      restored?.isChanged ? { revision: -1, hasFile: true } : { revision: 0, hasFile },
    );
    await shell.during('Building the scene', physics.caughtUp());
  }

  #offer({ file, asset }: OpenedAsset): void {
    this.closeDialog();
    this.dialog.value = { type: 'import', file, asset };
  }

  async #mayDiscard(): Promise<boolean> {
    this.closeDialog();
    if (!this.isChanged.value) return true;
    const answer = await new Promise<DiscardAnswer>(
      (resolve) => (this.dialog.value = { type: 'discard', answer: resolve }),
    );
    if (this.dialog.value?.type === 'discard' && answer !== 'cancel') this.dialog.value = undefined;
    return answer === 'save' ? this.save() : answer === 'discard';
  }
}
