import { batch, computed, effect, signal } from '@preact/signals';
import type { StepPlan } from '../../../core/physics/accuracy';
import type { Mark } from '../../../core/contracts/instruments';
import type { Edit } from '../../../core/contracts/sandbox/commands';
import type { Outline, Report, SandboxProtocol } from '../../../core/contracts/sandbox/messages';
import { DROP_HEIGHTS } from '../../../core/document/settings';
import type { Trace } from '../../instruments/trace';
import type { PhysicsClient } from '../../physics/client';
import { TimedSession } from '../../editor/timeline/timed-session';

type Command = SandboxProtocol['command'];
export type Configuration = Omit<Extract<Edit, { type: 'configure' }>, 'type' | 'gesture'>;

export const OVERLAYS = [
  'colliders',
  'contacts',
  'velocities',
  'sleeping',
  'joints',
  'trace',
] as const;
export type Overlay = (typeof OVERLAYS)[number];

/** The page's side of the Sandbox's session: what the worker has reported, and commands to it. */
export class SandboxController extends TimedSession<'sandbox'> {
  readonly overlays = signal<readonly Overlay[]>([]);
  readonly selectedKey = signal<number>();
  readonly report = signal<Report>();
  /** How the tick that is shown was stepped. */
  readonly plan = signal<StepPlan>();
  readonly selected = computed(() => {
    const body = this.report.value?.selected;
    return body?.key === this.selectedKey.value ? body : undefined;
  });
  readonly #reported = signal<Outline>();
  /** What the panel has set and the worker has not yet confirmed. Without it, a dragged slider would jump. */
  readonly #unconfirmed = signal<Configuration>({});
  readonly outline = computed((): Outline | undefined => {
    const reported = this.#reported.value;
    if (!reported) return undefined;
    const {
      gravity = reported.gravity,
      accuracy = reported.accuracy,
      substeps = reported.substeps,
      engineSettings = reported.engineSettings,
      terrain = reported.terrain,
      rain = reported.rain,
    } = this.#unconfirmed.value;
    return {
      ...reported,
      gravity,
      accuracy,
      substeps: substeps ?? undefined,
      engineSettings,
      terrain: terrain ?? undefined,
      rain: rain ?? undefined,
    };
  });
  /** The selected body's, while that overlay is on. */
  readonly trace = signal<Trace>();
  marks: readonly Mark[] = [];
  #presses = 0;

  constructor(physics: PhysicsClient) {
    super(physics, 'sandbox');
    for (const type of ['pointerdown', 'focusin'])
      addEventListener(type, () => this.#presses++, true);
    effect(() => this.#sendWatch());
  }

  /** The trace, if it is to be shown. */
  get shownTrace(): Trace | undefined {
    const isWanted = this.selectedKey.value !== undefined && this.overlays.value.includes('trace');
    return isWanted ? this.trace.value : undefined;
  }

  start(setup: SandboxProtocol['setup']): void {
    this.timestep = setup.scene.timestep;
    this.latest.forget();
    this.physics.start('sandbox', setup);
    batch(() => {
      this.#unconfirmed.value = {};
      this.#reported.value =
        this.report.value =
        this.plan.value =
        this.selectedKey.value =
          undefined;
    });
    this.#sendWatch();
  }

  onOutline(outline: Outline): void {
    this.#reported.value = outline;
  }

  protected override onConfirmed(): void {
    this.#unconfirmed.value = {};
  }

  /** The same for all changes to one thing until the next click or change of focus. */
  gesture(what: string): string {
    return `${this.#presses} ${what}`;
  }

  readonly configure = (change: Configuration, what = 'panel'): void => {
    this.#unconfirmed.value = { ...this.#unconfirmed.value, ...change };
    this.sendLatest({ type: 'configure', ...this.#unconfirmed.value, gesture: this.gesture(what) });
  };

  /** Sends a command about the selected body, if there is one. */
  withSelected(command: (key: number) => Command): void {
    if (this.selected.value) this.send(command(this.selected.value.key));
  }

  readonly togglePin = (): void => {
    const motion = this.selected.value?.def.motion === 'dynamic' ? 'static' : 'dynamic';
    this.withSelected((key) => ({ type: 'change', key, change: { motion } }));
  };

  readonly remove = (): void => this.withSelected((key) => ({ type: 'remove', key }));
  readonly duplicate = (): void => this.withSelected((key) => ({ type: 'duplicate', key }));

  readonly reset = (): void => {
    this.selectedKey.value = undefined;
    this.send({ type: 'reset' });
  };

  toggleOverlay(overlay: Overlay): void {
    const shown = this.overlays.value;
    this.overlays.value = shown.includes(overlay)
      ? shown.filter((other) => other !== overlay)
      : [...shown, overlay];
  }

  readonly cycleDropHeight = (): void => {
    const rain = this.outline.value?.rain;
    if (!rain) return;
    this.configure({
      rain: {
        ...rain,
        height: DROP_HEIGHTS.find((height) => height > rain.height) ?? DROP_HEIGHTS[0],
      },
    });
  };

  #sendWatch(): void {
    const shown = this.overlays.value;
    const watch = {
      selected: this.selectedKey.value,
      contacts: shown.includes('contacts'),
      velocities: shown.includes('velocities'),
      trace: shown.includes('trace'),
    };
    this.physics.send('sandbox', { type: 'watch', watch });
  }
}
