import { shapeBounds } from '../../../../core/document/solids';
import { signal } from '@preact/signals';
import { Box3, Box3Helper, Group, type Material, Object3D, Quaternion, Vector3 } from 'three';
import { TransformControls } from 'three/addons/controls/TransformControls.js';
import { type Frame, POSE_FLOATS } from '../../../../core/contracts/frame';
import type { SandboxController } from '../controller';
import type { CameraRig } from './camera-rig';

/** The frame around the selected body, and the handles that move and turn it. */
export class Gizmo extends Group {
  readonly mode = signal<'translate' | 'rotate'>('translate');
  isWanted = false;
  readonly #controls: TransformControls;
  /** Follows the body, or leads it while a handle is dragged. */
  readonly #proxy = new Object3D();
  readonly #bounds = new Box3();
  readonly #scratch = { position: new Vector3(), rotation: new Quaternion() };

  constructor(
    private readonly sandbox: SandboxController,
    rig: CameraRig,
  ) {
    super();
    const frame = new Box3Helper(this.#bounds, 0xffffff);
    Object.assign(frame.material as Material, { depthTest: false, transparent: true, fog: false });
    const controls = (this.#controls = new TransformControls(rig.camera));
    controls.size = 0.8;
    this.add(this.#proxy.add(frame), controls.getHelper());

    let wasPaused = false;
    controls.addEventListener('dragging-changed', ({ value }) => {
      rig.isHeld = value === true;
      // A body would fall out of the hand between two moves.
      if (value) wasPaused = sandbox.paused.value;
      sandbox.paused.value = value === true || wasPaused;
    });
    controls.addEventListener('objectChange', () => {
      const key = sandbox.editor.selection.active.value;
      const change = {
        position: this.#proxy.position.toArray(),
        rotation: this.#proxy.quaternion.normalize().toArray(),
      };
      if (key !== undefined)
        sandbox.editor.move(new Map([[key, change]]), sandbox.gesture('gizmo'));
    });
  }

  get isHovered(): boolean {
    return this.#controls.axis !== null;
  }

  listen(element: HTMLElement, signal: AbortSignal): void {
    this.#controls.connect(element);
    signal.addEventListener('abort', () => this.#controls.disconnect());
  }

  update(frame: Frame | undefined, blend: number): void {
    const controls = this.#controls;
    const body = frame && this.sandbox.selected.value;
    this.visible = body !== undefined;
    controls.enabled = this.visible && this.isWanted;
    controls.mode = this.mode.value;
    if (!controls.enabled) controls.detach();
    else if (controls.object !== this.#proxy) controls.attach(this.#proxy);
    if (!body || controls.dragging) return;

    const at = (this.sandbox.slots.slotOf(body.def.id) ?? 0) * POSE_FLOATS;
    const { position, rotation } = this.#scratch;
    this.#proxy.position
      .fromArray(frame.previous, at)
      .lerp(position.fromArray(frame.current, at), blend);
    this.#proxy.quaternion
      .fromArray(frame.previous, at + 4)
      .slerp(rotation.fromArray(frame.current, at + 4), blend);
    const bounds = shapeBounds(body.def.shape, this.sandbox.editor.settled.assets);
    this.#bounds.min.fromArray(bounds.min);
    this.#bounds.max.fromArray(bounds.max);
  }
}
