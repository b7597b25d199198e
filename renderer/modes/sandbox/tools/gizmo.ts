import { computed, signal } from '@preact/signals';
import { Group, MathUtils, Object3D } from 'three';
import { TransformControls } from 'three/addons/controls/TransformControls.js';
import type { Frame } from '../../../../core/contracts/frame';
import { entityHandle } from './entity-handle';
import type { Dragged, GizmoMode, HandleContext } from './handle';
import { jointHandle } from './joint-handle';

/** A snapped scale is a multiple of this. */
const SCALE_STEP = 0.1;

/** The arrows and rings that move, turn and scale the selection, or one joint. */
export class Gizmo extends Group {
  readonly mode = signal<GizmoMode>('translate');
  /** Which of a spring's ends it holds. */
  readonly springEnd = signal<'anchor' | 'anchorB'>('anchor');
  readonly joint = computed(() => {
    const { selected, sandbox } = this.context;
    return sandbox.editor.selection.size === 1 ? selected.joints.value.at(0) : undefined;
  });
  readonly #controls: TransformControls;
  /** Follows the handle, or leads it during a drag. */
  readonly #proxy = new Object3D();
  readonly #posesVersion = signal(0);
  readonly #handle = computed(() => {
    const joint = this.joint.value;
    if (this.#posesVersion.value < 0) return undefined;
    return joint
      ? jointHandle(this.context, joint, this.springEnd.value)
      : entityHandle(this.context);
  });
  #follow: ((to: Dragged) => void) | undefined;
  #isReversed = false;

  constructor(private readonly context: HandleContext) {
    super();
    const { sandbox, rig } = context;
    const controls = (this.#controls = new TransformControls(rig.camera));
    controls.size = 0.8;
    controls.setColors(0xf2495c, 0x3fb950, 0x3d8bfd, 0xffffff);
    this.add(this.#proxy, controls.getHelper());

    let wasPaused = false;
    controls.addEventListener('dragging-changed', ({ value }) => {
      rig.isHeld = value === true;
      // A body would fall out of the hand between two moves.
      if (value) wasPaused = sandbox.paused.value;
      sandbox.paused.value = value === true || wasPaused;
      this.#follow = value
        ? this.#handle.value?.grip(controls.mode, sandbox.gesture('gizmo'))
        : undefined;
    });
    controls.addEventListener('objectChange', () => {
      const { position, quaternion, scale } = this.#proxy;
      this.#follow?.({
        position: position.toArray(),
        rotation: quaternion.normalize().toArray(),
        scale: scale.toArray(),
        axes: controls.axis ?? 'XYZ',
        isReversed: this.#isReversed,
      });
    });
  }

  get isHovered(): boolean {
    return this.#controls.enabled && this.#controls.axis !== null;
  }

  listen(element: HTMLElement, signal: AbortSignal): void {
    // Before the controls' own listener, which snaps angles and scales.
    addEventListener('pointermove', (event) => this.#chooseSnapping(event), {
      signal,
      capture: true,
    });
    this.#controls.connect(element);
    signal.addEventListener('abort', () => this.#controls.disconnect());
  }

  /** Without a frame it is put away. */
  update(frame: Frame | undefined): void {
    const controls = this.#controls;
    if (controls.dragging) return;
    this.#posesVersion.value = frame?.header.posesVersion ?? -1;
    const pose = this.#handle.value?.pose;
    this.visible = controls.enabled = pose !== undefined;
    if (!pose) return void controls.detach();

    if (controls.object !== this.#proxy) controls.attach(this.#proxy);
    controls.mode = this.joint.value && this.mode.value === 'scale' ? 'translate' : this.mode.value;
    this.#proxy.position.fromArray(pose.position);
    this.#proxy.quaternion.fromArray(pose.rotation);
    this.#proxy.scale.setScalar(1);
  }

  #chooseSnapping({ ctrlKey, metaKey }: PointerEvent): void {
    const { isOn, angle } = this.context.snapping;
    this.#isReversed = ctrlKey || metaKey;
    const snaps = isOn.value !== this.#isReversed;
    this.#controls.rotationSnap = snaps ? MathUtils.degToRad(angle.value) : null;
    this.#controls.scaleSnap = snaps ? SCALE_STEP : null;
  }
}
