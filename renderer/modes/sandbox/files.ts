import { computed, effect, signal } from '@preact/signals';
import type {
  ModelShape,
  SandboxProtocol,
  SandboxQueries,
} from '../../../physics-worker/protocol/sandbox/messages';
import { EMPTY_SCENE } from '../../../physics-worker/protocol/sandbox/scenes';
import type { Asset } from '../../../physics-worker/protocol/document/assets';
import type { OpenedAsset, OpenedScene } from '../../../preload/documents';
import type { Services } from '../../app/services';
import type { SandboxController } from './controller';

const AUTOSAVE_MS = 2000;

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
  #autosaved: number | undefined;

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
    effect(() => void bridge.setChanged(this.isChanged.value));
    void this.#keepAutosaving();
  }

  start(setup: SandboxProtocol['setup'], saved = { revision: 0, hasFile: false }): void {
    this.#autosaved = undefined;
    this.assets.value = setup.assets;
    this.modelShapes.value = new Map(
      setup.scene.bodies.flatMap(({ shape }) =>
        shape.type === 'model' ? [[shape.file, shape]] : [],
      ),
    );
    this.hooks.onStart(setup);
    this.sandbox.start(setup);
    this.#saved.value = saved;
  }

  readonly closeDialog = (): void => {
    const dialog = this.dialog.value;
    if (dialog?.type === 'discard') dialog.answer('cancel');
    this.dialog.value = undefined;
  };

  async newScene(): Promise<void> {
    if (!(await this.#mayDiscard())) return;
    await this.services.shell.bridge.adoptScene('new');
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

  async exportPicture(): Promise<void> {
    const picture = await this.services.viewport.capture();
    await this.#export('png', async () =>
      picture ? [new Uint8Array(await picture.arrayBuffer())] : undefined,
    );
  }

  async exportMotion(order: SandboxQueries['export']['ask']): Promise<void> {
    const { physics, shell } = this.services;
    const cancel = (): void => this.sandbox.send({ type: 'cancel-export' });
    await this.#export(order.format, () =>
      shell.during('Exporting', physics.ask('export', order), cancel),
    );
  }

  /** Hands an asset to the worker. It is the scene's from then on, whether or not it is used. */
  adopt(file: string, asset: Asset): void {
    if (this.assets.value.has(file)) return;
    this.assets.value = new Map([...this.assets.value, [file, asset]]);
    this.sandbox.send({ type: 'add-asset', file, asset });
  }

  async #scene(): Promise<SandboxQueries['scene']['answer']> {
    const { scene, revision } = await this.services.physics.ask('scene', undefined);
    return { scene: { ...scene, camera: this.hooks.camera() }, revision };
  }

  async #export(
    extension: 'glb' | 'csv' | 'png',
    make: () => Promise<Uint8Array[] | undefined>,
  ): Promise<void> {
    const { shell } = this.services;
    if (!(await shell.bridge.beginExport(extension))) return;
    let isWhole = false;
    try {
      const chunks = await make();
      isWhole = chunks !== undefined && (await shell.during('Writing', this.#write(chunks)));
    } catch (error) {
      shell.notify(`Nothing was exported: ${(error as Error).message}`);
    }
    await shell.bridge.endExport(isWhole);
  }

  async #write(chunks: readonly Uint8Array[]): Promise<boolean> {
    // A copy, because a view would cross to main with all of the buffer behind it.
    for (const chunk of chunks)
      if (!(await this.services.shell.bridge.writeExport(chunk.slice()))) return false;
    return true;
  }

  async #open({
    scene,
    assets,
    recording,
    isRecovered,
    hasFile = false,
  }: OpenedScene): Promise<void> {
    const { shell, physics } = this.services;
    if (!(await this.#mayDiscard())) return;
    await shell.bridge.adoptScene('opened');
    this.start(
      { scene, assets, recording },
      isRecovered ? { revision: -1, hasFile: true } : { revision: 0, hasFile },
    );
    this.sandbox.paused.value = isRecovered ?? false;
    if (isRecovered)
      shell.notify('Tumble did not close properly. This is the work that had not been saved.');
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

  async #keepAutosaving(): Promise<void> {
    for (;;) {
      await new Promise((wake) => setTimeout(wake, AUTOSAVE_MS));
      if (!this.isChanged.value) this.#autosaved = undefined;
      if (!this.isChanged.value || this.#autosaved === this.sandbox.outline.value?.revision)
        continue;
      const { scene, revision } = await this.#scene();
      this.#autosaved = revision;
      await this.services.shell.bridge.autosave(scene);
    }
  }
}
