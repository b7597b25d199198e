import { batch, computed, effect, signal } from '@preact/signals';
import type { Mark } from '../../../core/contracts/instruments';
import type { SandboxProtocol, SceneStatus } from '../../../core/contracts/sandbox/messages';
import type { SceneSettings } from '../../../core/document/document';
import { toDocument, toSceneData } from '../../../core/document/scene-data';
import { DROP_HEIGHTS } from '../../../core/document/settings';
import { liftOnto } from '../../../core/document/terrain';
import type { TriangleMesh } from '../../../core/geometry/shape';
import type { StepPlan } from '../../../core/physics/step-plan';
import { TimedSession } from '../../editor/timeline/timed-session';
import type { Trace } from '../../instruments/trace';
import type { Shell } from '../../app/shell';
import type { PhysicsClient } from '../../physics/client';
import { ChangeSender } from './change-sender';
import { SceneEditor } from './scene-editor';
import { Slots } from './slots';

export const OVERLAYS = [
  'colliders',
  'contacts',
  'velocities',
  'sleeping',
  'joints',
  'trace',
] as const;
export type Overlay = (typeof OVERLAYS)[number];

/** The page's side of the Sandbox: the document's editor, and what the worker reports of the take. */
export class SandboxController extends TimedSession<'sandbox'> {
  readonly editor: SceneEditor;
  readonly slots = new Slots();
  readonly settings = computed(() => this.editor.document.value.settings);
  readonly overlays = signal<readonly Overlay[]>([]);
  readonly report = signal<SceneStatus>();
  /** How the tick that is shown was stepped. */
  readonly plan = signal<StepPlan>();
  /** The body that was selected last, as it is shown. */
  readonly selected = computed(() => {
    const body = this.report.value?.selected;
    return body?.def.id === this.editor.selection.active.value ? body : undefined;
  });
  readonly isAtStart = computed(() => (this.report.value?.shown ?? 0) === 0);
  /** The selected body's, while that overlay is on. */
  readonly trace = signal<Trace>();
  marks: readonly Mark[] = [];
  /** The ground's collider, unless that is the plane. */
  terrainMesh: TriangleMesh | undefined;
  readonly #changes: ChangeSender;
  #presses = 0;
  #lastMove: string | undefined;

  constructor(physics: PhysicsClient, shell: Shell) {
    super(physics, 'sandbox');
    this.#changes = new ChangeSender(physics, () => this.editor.document.peek().assets);
    this.editor = new SceneEditor(
      {
        send: (command) => (command.type === 'move' ? this.#sendMove(command) : this.send(command)),
        sendChange: (change, options) => {
          this.latest.flush();
          this.#changes.send(change, options);
        },
        startHere: (nextId) => (this.flush(), physics.ask('startHere', { nextId })),
        reset: () => this.reset(),
        isAtStart: () => this.isAtStart.value,
        poseOf: (id) => this.slots.poseOf(id),
        watched: () => this.report.value?.selected,
      },
      shell,
    );
    for (const type of ['pointerdown', 'focusin'])
      addEventListener(type, () => this.#presses++, true);
    effect(() => this.#sendWatch());
    effect(() => void (this.timestep = this.settings.value.timestep));
  }

  get shownSeconds(): number {
    return (this.report.value?.shown ?? 0) * this.settings.value.timestep;
  }

  /** The trace, if it is to be shown. */
  get shownTrace(): Trace | undefined {
    const isWanted = this.selected.value !== undefined && this.overlays.value.includes('trace');
    return isWanted ? this.trace.value : undefined;
  }

  start(setup: SandboxProtocol['setup']): void {
    this.#startWorker(setup);
    batch(() => {
      this.editor.open(toDocument(setup.scene, setup.assets));
      this.report.value = this.plan.value = undefined;
    });
    this.#sendWatch();
  }

  /** Gives their names. A take with a past keeps all, for scrubbing and for its replay. */
  dropUnusedAssets(): string[] {
    if (!this.paused.value || this.report.value?.last !== 0) return [];
    const dropped = this.editor.dropUnusedAssets();
    if (dropped.length === 0) return dropped;
    const { settled } = this.editor;
    this.#startWorker({ scene: toSceneData(settled), assets: settled.assets });
    this.#sendWatch();
    return dropped;
  }

  protected override onConfirmed(): void {
    this.slots.confirm();
  }

  override flush(): void {
    this.#changes.flush();
    super.flush();
  }

  override sendLatest(command: SandboxProtocol['command']): void {
    this.#changes.flush();
    super.sendLatest(command);
  }

  /** The same for all changes to one thing until the next click or change of focus. */
  gesture(what: string): string {
    return `${this.#presses} ${what}`;
  }

  /** Undefined takes the terrain, the rain or the like away. */
  readonly configure = (settings: Partial<SceneSettings>, what = 'panel'): void => {
    const document = this.editor.settled;
    const update = liftOnto(document, settings.terrain, document.assets);
    this.editor.edit('Scene settings', { settings, update }, { merge: this.gesture(what) });
  };

  readonly reset = (): void => {
    this.editor.forgetTake();
    this.send({ type: 'reset' });
    // What is moved from now on is moved at the start, even before the worker has said so.
    const report = this.report.peek();
    if (report) this.report.value = { ...report, first: 0, last: 0, shown: 0 };
  };

  /** An export, a settling or a run ahead. */
  readonly cancelTask = (): void => this.send({ type: 'cancel-task' });

  toggleOverlay(overlay: Overlay): void {
    const shown = this.overlays.value;
    this.overlays.value = shown.includes(overlay)
      ? shown.filter((other) => other !== overlay)
      : [...shown, overlay];
  }

  readonly cycleDropHeight = (): void => {
    const rain = this.settings.value.rain;
    if (!rain) return;
    this.configure({
      rain: {
        ...rain,
        height: DROP_HEIGHTS.find((height) => height > rain.height) ?? DROP_HEIGHTS[0],
      },
    });
  };

  #startWorker(setup: SandboxProtocol['setup']): void {
    this.latest.forget();
    this.slots.confirm();
    this.#changes.restart(setup.assets);
    this.physics.start('sandbox', setup);
  }

  /** Of one drag's moves only the latest need arrive. Each other move is a step to undo. */
  #sendMove(move: Extract<SandboxProtocol['command'], { type: 'move' }>): void {
    const continues = move.gesture !== undefined && move.gesture === this.#lastMove;
    this.#lastMove = move.gesture;
    this.slots.expect(move.poses);
    if (!continues) this.flush();
    this.sendLatest(move);
    if (!continues) this.flush();
  }

  #sendWatch(): void {
    const shown = this.overlays.value;
    const watch = {
      selected: this.editor.selection.active.value,
      contacts: shown.includes('contacts'),
      velocities: shown.includes('velocities'),
      trace: shown.includes('trace'),
    };
    this.physics.send('sandbox', { type: 'watch', watch });
  }
}
