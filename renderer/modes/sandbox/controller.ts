import { batch, computed, effect, signal } from '@preact/signals';
import type { Edit } from '../../../physics-worker/protocol/sandbox/commands';
import type {
  Outline,
  Report,
  SandboxProtocol,
} from '../../../physics-worker/protocol/sandbox/messages';
import { DROP_HEIGHTS } from '../../../physics-worker/protocol/sandbox/settings';
import type { PhysicsClient } from '../../physics/client';

export const SLOW_MOTION = 0.2;

type Command = SandboxProtocol['command'];
export type Configuration = Omit<Extract<Edit, { type: 'configure' }>, 'type' | 'gesture'>;

export const OVERLAYS = ['colliders', 'contacts', 'velocities', 'sleeping', 'joints'] as const;
export type Overlay = (typeof OVERLAYS)[number];

/** The page's side of the Sandbox's session: time, what the worker has reported, and commands to it. */
export class SandboxController {
  readonly paused = signal(false);
  readonly slow = signal(false);
  readonly panelOpen = signal(true);
  readonly overlays = signal<readonly Overlay[]>([]);
  readonly selectedKey = signal<number>();
  readonly report = signal<Report>();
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
      terrain = reported.terrain,
      rain = reported.rain,
    } = this.#unconfirmed.value;
    return { ...reported, gravity, terrain: terrain ?? undefined, rain: rain ?? undefined };
  });
  /** In seconds. */
  timestep = 1 / 60;
  #presses = 0;
  #latest: { waiting?: Command } | undefined;

  constructor(private readonly physics: PhysicsClient) {
    for (const type of ['pointerdown', 'focusin'])
      addEventListener(type, () => this.#presses++, true);
    effect(() => this.#sendWatch());
  }

  /** Runs the Sandbox's session until `visit` is aborted. */
  run(visit: AbortSignal): void {
    this.physics.setSpeed(0);
    this.physics.show('sandbox');
    const stop = effect(() => {
      this.physics.setSpeed(this.paused.value ? 0 : this.slow.value ? SLOW_MOTION : 1);
    });
    visit.addEventListener('abort', stop);
  }

  start(setup: SandboxProtocol['setup']): void {
    this.timestep = setup.scene.timestep;
    this.#latest = undefined;
    this.physics.start('sandbox', setup);
    batch(() => {
      this.#unconfirmed.value = {};
      this.#reported.value = this.report.value = this.selectedKey.value = undefined;
    });
    this.#sendWatch();
  }

  onOutline(outline: Outline): void {
    this.#reported.value = outline;
  }

  readonly send = (command: Command): void => {
    this.#flush();
    this.physics.send('sandbox', command);
  };

  /** For what is dragged: while the worker is busy with one such command, only the latest waits. */
  sendLatest(command: Command): void {
    if (this.#latest) {
      this.#latest.waiting = command;
      return;
    }
    const latest: { waiting?: Command } = (this.#latest = {});
    this.physics.send('sandbox', command);
    void this.physics.caughtUp().then(() => {
      if (this.#latest !== latest) return;
      this.#latest = undefined;
      if (latest.waiting) this.sendLatest(latest.waiting);
      else this.#unconfirmed.value = {};
    });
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

  readonly togglePause = (): void => void (this.paused.value = !this.paused.value);
  readonly toggleSlow = (): void => void (this.slow.value = !this.slow.value);
  readonly togglePanel = (): void => void (this.panelOpen.value = !this.panelOpen.value);

  toggleOverlay(overlay: Overlay): void {
    const shown = this.overlays.value;
    this.overlays.value = shown.includes(overlay)
      ? shown.filter((other) => other !== overlay)
      : [...shown, overlay];
  }

  readonly step = (): void => {
    this.paused.value = true;
    this.physics.step();
  };

  readonly stepBack = (): void => {
    this.paused.value = true;
    this.send({ type: 'step-back' });
  };

  readonly seek = (tick: number): void => {
    this.paused.value = true;
    this.sendLatest({ type: 'seek', tick });
  };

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

  /** Keeps commands in the order in which they were given. */
  #flush(): void {
    if (!this.#latest?.waiting) return;
    this.physics.send('sandbox', this.#latest.waiting);
    this.#latest.waiting = undefined;
  }

  #sendWatch(): void {
    const shown = this.overlays.value;
    const watch = {
      selected: this.selectedKey.value,
      contacts: shown.includes('contacts'),
      velocities: shown.includes('velocities'),
    };
    this.physics.send('sandbox', { type: 'watch', watch });
  }
}
