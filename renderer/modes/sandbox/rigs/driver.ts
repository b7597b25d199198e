import { computed, effect, signal, untracked } from '@preact/signals';
import type { Controls } from '../../../../core/contracts/sandbox/commands';
import type { Id } from '../../../../core/document/document';
import { rigsOf } from '../../../../core/document/rigs/rigs';
import {
  type Chassis,
  chassisOf,
  wheelbaseOf,
  wheelsOf,
} from '../../../../core/document/rigs/vehicle';
import { sameData } from '../../../../core/collections/same-data';
import { clamp } from '../../../../core/math/vectors';
import type { Services } from '../../../app/services';
import { HeldKeys } from '../../../input/held-keys';
import type { SandboxController } from '../controller';
import type { Selected } from '../editing/selected';
import type { SandboxView } from '../view/view';
import { ChaseCamera } from './chase-camera';

const HANDS_OFF: Controls = { throttle: 0, steer: 0, brake: false };
/** A stick's steps each way. Each change is a command in the replay. */
const STEPS = 16;
/** A vehicle is about this many wheelbases long. */
const LENGTH = 1.8;

const stepped = (amount: number): number => Math.round(STEPS * clamp(amount, -1, 1)) / STEPS + 0;

/** Hands the keys, the gamepad and the camera to a vehicle. */
export class Driver {
  /** The chassis that is being driven. */
  readonly driven = signal<Id>();
  /** The one that `start` would take: that of the selection, or else the first. */
  readonly candidate = computed((): Chassis | undefined => {
    const document = this.sandbox.editor.document.value;
    const { vehicles } = rigsOf(document);
    if (vehicles.length < 2) return vehicles.at(0);
    const chosen = this.selected.bodies.value.map(({ id }) => chassisOf(document, id));
    return chosen.find((chassis) => chassis !== undefined) ?? vehicles[0];
  });
  readonly #keys = new HeldKeys();
  readonly #byKeys = signal(HANDS_OFF);
  #drive: AbortController | undefined;

  constructor(
    private readonly services: Services,
    private readonly sandbox: SandboxController,
    private readonly selected: Selected,
    private readonly view: SandboxView,
  ) {}

  get hasGamepad(): boolean {
    return this.services.gamepads.connected.value;
  }

  start(): void {
    const chassis = this.candidate.value;
    if (!chassis) return;
    this.stop();
    const { sandbox, view } = this;
    const { settled, selection } = sandbox.editor;
    const { rig } = view.scene;
    const { signal: ended } = (this.#drive = new AbortController());
    const size = LENGTH * wheelbaseOf(wheelsOf(settled, chassis, settled.assets));
    view.rigs.chase = new ChaseCamera(rig, chassis, size);
    rig.canFly = false;
    rig.mouse.release();
    selection.clear();
    this.driven.value = chassis.id;
    sandbox.paused.value = false;
    this.services.viewport.focus();
    this.#keys.listen(ended, () => this.#readKeys());
    this.#sendControls(chassis.id, ended);
    const isGone = (): boolean =>
      !rigsOf(sandbox.editor.document.value).vehicles.some(({ id }) => id === chassis.id);
    ended.addEventListener(
      'abort',
      effect(() => {
        if (isGone()) untracked(this.stop);
      }),
    );
  }

  readonly stop = (): void => {
    this.#drive?.abort();
    this.#drive = this.driven.value = this.view.rigs.chase = undefined;
    this.view.scene.rig.canFly = true;
  };

  #readKeys(): void {
    const keys = this.#keys;
    this.#byKeys.value = {
      throttle: keys.axis(['KeyS', 'ArrowDown'], ['KeyW', 'ArrowUp']),
      steer: keys.axis(['KeyA', 'ArrowLeft'], ['KeyD', 'ArrowRight']),
      brake: keys.has('Space'),
    };
  }

  /** Only changes are sent, and none while paused: a command in the past would start a new branch there. */
  #sendControls(id: Id, ended: AbortSignal): void {
    const { sandbox } = this;
    const { steering, triggers } = this.services.gamepads;
    let [sent, last] = [HANDS_OFF, 0];
    function send(controls: Controls): void {
      if (sameData(controls, sent)) return;
      sent = controls;
      untracked(() => sandbox.send({ type: 'drive', id, controls }));
    }
    const stop = effect(() => {
      const { throttle, steer, brake } = this.#byKeys.value;
      // A take that has been reset has forgotten them.
      const now = sandbox.report.value?.last ?? 0;
      if (now < last) sent = HANDS_OFF;
      last = now;
      if (sandbox.paused.value) return send(HANDS_OFF);
      send({
        throttle: stepped(throttle + triggers.value),
        steer: stepped(steer + steering.value),
        brake,
      });
    });
    ended.addEventListener('abort', () => {
      stop();
      send(HANDS_OFF);
    });
  }
}
