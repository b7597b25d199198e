import { signal } from '@preact/signals';
import { Box3, Quaternion, Sphere, Vector3 } from 'three';
import type { Joint } from '../../../core/document/document';
import { joinEdit } from '../../../core/document/operations/joints';
import { placeEdit } from '../../../core/document/operations/place';
import { shapeBounds } from '../../../core/document/solids';
import type { Picked, Vec3 } from '../../../core/contracts/sandbox/messages';
import type { SceneShape } from '../../../core/document/schema';
import { listenForClicks } from '../../input/clicks';
import type { PhysicsClient } from '../../physics/client';
import type { SandboxController } from './controller';
import type { CameraRig } from './view/camera-rig';
import type { Gizmo } from './view/gizmo';

export const TOOLS = ['look', 'select', 'grab', 'place', 'shoot', 'explode', 'join'] as const;
export type Tool = (typeof TOOLS)[number];

export const PRIMITIVES = {
  Box: { type: 'box', size: [1, 1, 1] },
  Sphere: { type: 'sphere', radius: 0.5 },
  Capsule: { type: 'capsule', radius: 0.4, height: 1.8 },
  Cylinder: { type: 'cylinder', radius: 0.5, height: 1 },
} satisfies Record<string, SceneShape>;

const COLORS = ['#3d8bfd', '#ff9640', '#f2495c', '#ffd943', '#8f7bff', '#2fd6c3'];
const UP: Vec3 = [0, 1, 0];

/** A model keeps its true size. */
function atScale(shape: SceneShape, scale: number): SceneShape {
  const shrink = (metres: number): number => Number((metres * scale).toPrecision(6));
  if (shape.type === 'model') return shape;
  if (shape.type === 'sphere') return { ...shape, radius: shrink(shape.radius) };
  if (shape.type !== 'box')
    return { ...shape, radius: shrink(shape.radius), height: shrink(shape.height) };
  const [x, y, z] = shape.size.map(shrink);
  return { ...shape, size: [x, y, z] };
}

/** What the mouse does in the view. */
export class Tools {
  readonly tool = signal<Tool>('look');
  readonly shape = signal<SceneShape>(PRIMITIVES.Box);
  readonly jointType = signal<Joint['type']>('ball');
  /** The first of the two clicks of a join. */
  readonly joining = signal<Picked>();
  /** From a click by key until the next by mouse. */
  readonly showsCrosshair = signal(false);
  #placed = 0;
  /** How far from the camera the grabbed point is held. */
  #grabDistance: number | undefined;
  #releases = 0;

  constructor(
    private readonly physics: PhysicsClient,
    private readonly sandbox: SandboxController,
    private readonly rig: CameraRig,
    private readonly gizmo: Gizmo,
  ) {}

  get #scale(): number {
    return this.rig.scale.value;
  }

  choose(tool: Tool): void {
    this.tool.value = tool;
    this.joining.value = undefined;
    this.rig.mouse.release();
    this.rig.leftButtonOrbits = tool !== 'grab';
    this.gizmo.isWanted = tool === 'select';
  }

  listen(element: HTMLElement, signal: AbortSignal): void {
    let isOnGizmo = false;
    this.choose(this.tool.value);
    const onDown = (event: PointerEvent): void => {
      this.showsCrosshair.value = false;
      isOnGizmo = this.gizmo.isHovered;
      if (event.button === 0 && this.tool.value === 'grab') void this.#grab(event);
    };
    const onMove = (event: PointerEvent): void => {
      if (this.#grabDistance === undefined) return;
      const { origin, direction } = this.rig.rayThrough(event);
      const target = new Vector3(...origin).addScaledVector(
        new Vector3(...direction),
        this.#grabDistance,
      );
      this.sandbox.sendLatest({ type: 'drag', target: target.toArray() });
    };
    element.addEventListener('pointerdown', onDown, { signal });
    element.addEventListener('pointermove', onMove, { signal });
    listenForClicks(element, (event) => isOnGizmo || void this.#click(event), signal);
    for (const type of ['pointerup', 'blur'])
      addEventListener(type, () => this.#letGo(), { signal });
  }

  /** Sets the chosen shape down on what is in the middle of the view. */
  async placeInView(): Promise<void> {
    const picked = await this.physics.ask('pick', this.rig.rayThrough());
    this.#place(picked ?? { point: this.rig.target, normal: UP });
  }

  readonly push = (): void => {
    const { direction } = this.rig.rayThrough();
    const level = new Vector3(direction[0], 0, direction[2]).normalize().setY(0.3).normalize();
    const id = this.sandbox.selected.value?.def.id;
    if (id !== undefined)
      this.sandbox.editor.disturb({
        type: 'push',
        id,
        direction: level.toArray(),
        scale: this.#scale,
      });
  };

  readonly zoomToSelected = (): void => {
    const body = this.sandbox.selected.value;
    if (!body) return;
    const { state } = body;
    const bounds = shapeBounds(body.def.shape, this.sandbox.editor.settled.assets);
    const box = new Box3(new Vector3(...bounds.min), new Vector3(...bounds.max));
    const { center, radius } = box.getBoundingSphere(new Sphere());
    center.applyQuaternion(new Quaternion(...state.rotation)).add(new Vector3(...state.position));
    this.rig.zoomTo(center, radius);
  };

  /** A click for those who have no mouse. */
  readonly clickInMiddle = (): void => {
    this.showsCrosshair.value = true;
    void this.#click();
  };

  async #click(event?: MouseEvent): Promise<void> {
    const { sandbox } = this;
    const tool = this.tool.value;
    if (tool === 'look') return event && this.rig.mouse.capture();
    const ray = this.rig.rayThrough(event);
    if (tool === 'shoot')
      return sandbox.editor.disturb({ type: 'shoot', ...ray, scale: this.#scale });

    const picked = await this.physics.ask('pick', ray);
    if (tool === 'select')
      sandbox.editor.selection.set(picked?.id === undefined ? [] : [picked.id]);
    else if (tool === 'join') this.#join(picked);
    else if (tool === 'place' && picked) this.#place(picked);
    else if (tool === 'explode' && picked)
      sandbox.editor.disturb({ type: 'explode', point: picked.point, scale: this.#scale });
  }

  #place({ point, normal }: Picked): void {
    const shape = atScale(this.shape.value, this.#scale);
    const color = shape.type === 'model' ? undefined : COLORS[this.#placed++ % COLORS.length];
    const { editor } = this.sandbox;
    editor.edit('Place', placeEdit(editor.settled, { shape, color }, { point, normal }));
  }

  #join(picked: Picked | undefined): void {
    const first = this.joining.value;
    if (first?.id === undefined) {
      this.joining.value = picked?.id === undefined ? undefined : picked;
      this.sandbox.editor.selection.set(picked?.id === undefined ? [] : [picked.id]);
      return;
    }
    this.joining.value = undefined;
    const { editor } = this.sandbox;
    editor.edit('Join', joinEdit(editor.settled, this.jointType.value, [first, picked]), {
      select: [first.id],
    });
  }

  async #grab(event: PointerEvent): Promise<void> {
    const releases = this.#releases;
    const ray = this.rig.rayThrough(event);
    const picked = await this.physics.ask('pick', ray);
    // The button may have come up while the worker was looking.
    if (picked?.id === undefined || this.#releases !== releases) return;
    this.#grabDistance = new Vector3(...picked.point).distanceTo(new Vector3(...ray.origin));
    this.sandbox.editor.disturb({
      type: 'grab',
      id: picked.id,
      point: picked.point,
      scale: this.#scale,
    });
    this.sandbox.editor.selection.set([picked.id]);
    this.sandbox.paused.value = false;
  }

  #letGo(): void {
    if (this.#grabDistance !== undefined) this.sandbox.send({ type: 'release' });
    this.#grabDistance = undefined;
    this.#releases++;
  }
}
