import { signal } from '@preact/signals';
import type { Picked } from '../../../../core/contracts/sandbox/messages';
import { add, length, normalize, scale, subtract, Y } from '../../../../core/math/vectors';
import type { Services } from '../../../app/services';
import { listenForClicks } from '../../../input/clicks';
import type { SandboxController } from '../controller';
import type { Selected } from '../editing/selected';
import { Snapping } from '../editing/snapping';
import type { CameraRig } from '../view/camera-rig';
import { ArrayTool } from './array-tool';
import { Gizmo } from './gizmo';
import { JoinTool } from './join-tool';
import { PlaceTool, PRIMITIVES } from './place-tool';
import { SelectTool } from './select-tool';

export const TOOLS = ['look', 'select', 'grab', 'place', 'shoot', 'explode', 'join'] as const;
export type Tool = (typeof TOOLS)[number];

/** What the mouse does in the view. */
export class Tools {
  readonly tool = signal<Tool>('look');
  /** From a click by key until the next by mouse. */
  readonly showsCrosshair = signal(false);
  readonly snapping = new Snapping();
  readonly gizmo: Gizmo;
  readonly select: SelectTool;
  readonly place: PlaceTool;
  readonly join: JoinTool;
  readonly array: ArrayTool;
  /** How far from the camera the grabbed point is held. */
  #grabDistance: number | undefined;
  #releases = 0;
  #isAiming = false;

  constructor(
    private readonly services: Services,
    private readonly sandbox: SandboxController,
    private readonly selected: Selected,
    private readonly rig: CameraRig,
  ) {
    this.gizmo = new Gizmo({ sandbox, selected, rig, snapping: this.snapping });
    this.select = new SelectTool(sandbox, selected, rig);
    this.place = new PlaceTool(sandbox, rig, this.snapping);
    this.join = new JoinTool(sandbox, selected, (text) => services.shell.notify(text));
    this.array = new ArrayTool(sandbox, selected);
  }

  choose(tool: Tool): void {
    this.tool.value = tool;
    this.join.cancel();
    this.array.cancel();
    this.rig.mouse.release();
    this.rig.leftButtonOrbits = tool !== 'grab' && tool !== 'select';
  }

  /** For another scene. */
  reset(): void {
    this.array.cancel();
    this.join.cancel();
    this.place.forget();
    this.place.chosen.value = PRIMITIVES.Box;
  }

  get showsGizmo(): boolean {
    return this.tool.value === 'select' && !this.array.session.value;
  }

  listen(element: HTMLElement, signal: AbortSignal): void {
    let isOnGizmo = false;
    this.choose(this.tool.value);
    this.gizmo.listen(element, signal);
    const onDown = (event: PointerEvent): void => {
      this.showsCrosshair.value = false;
      isOnGizmo = this.gizmo.isHovered;
      if (event.button !== 0 || event.altKey || isOnGizmo) return;
      if (this.tool.value === 'grab') void this.#grab(event);
      if (this.showsGizmo) this.select.startBox(event);
    };
    const onUp = (event: PointerEvent): void => {
      this.select.endBox(event);
      this.#letGo();
    };
    element.addEventListener('pointerdown', onDown, { signal });
    element.addEventListener('pointermove', (event) => this.#move(event), { signal });
    listenForClicks(element, (event) => isOnGizmo || void this.#click(event), signal);
    addEventListener('pointerup', onUp, { signal });
    addEventListener('blur', () => this.#letGo(), { signal });
    signal.addEventListener('abort', this.array.cancel);
  }

  /** Sets the chosen shape down on what is in the middle of the view. */
  async placeInView(): Promise<void> {
    this.place.place((await this.#pick()) ?? { point: this.rig.target, normal: Y });
  }

  readonly push = (): void => {
    const [x, , z] = this.rig.rayThrough().direction;
    const direction = normalize([x, 0.3 * Math.hypot(x, z), z]);
    const [id, ...others] = this.selected.bodies.value.map((body) => body.id);
    this.sandbox.editor.disturb({
      type: 'push',
      id,
      others,
      direction,
      scale: this.rig.scale.value,
    });
  };

  /** A click for those who have no mouse. */
  readonly clickInMiddle = (): void => {
    this.showsCrosshair.value = true;
    void this.#click();
  };

  #pick(event?: MouseEvent): Promise<Picked | undefined> {
    return this.services.physics.ask('pick', this.rig.rayThrough(event));
  }

  async #click(event?: MouseEvent): Promise<void> {
    const { editor } = this.sandbox;
    const [tool, scale] = [this.tool.value, this.rig.scale.value];
    if (this.array.session.value) return;
    if (tool === 'look') return event && this.rig.mouse.capture();
    if (tool === 'shoot')
      return editor.disturb({ type: 'shoot', ...this.rig.rayThrough(event), scale });

    const picked = await this.#pick(event);
    if (tool === 'select')
      this.select.click(
        (event && (this.select.jointAt(event) ?? this.select.volumeAt(event))) ?? picked?.id,
        event,
      );
    else if (tool === 'join') this.join.click(picked, !event?.altKey);
    else if (tool === 'place' && picked) this.place.place(picked);
    else if (tool === 'explode' && picked)
      editor.disturb({ type: 'explode', point: picked.point, scale });
  }

  #move(event: PointerEvent): void {
    this.select.dragBox(event);
    if (this.tool.value === 'join') void this.#aim(event);
    if (this.#grabDistance === undefined) return;
    const { origin, direction } = this.rig.rayThrough(event);
    this.sandbox.sendLatest({
      type: 'drag',
      target: add(origin, scale(direction, this.#grabDistance)),
    });
  }

  async #aim(event: PointerEvent): Promise<void> {
    if (this.#isAiming) return;
    this.#isAiming = true;
    const picked = await this.#pick(event).finally(() => (this.#isAiming = false));
    if (this.tool.value === 'join') this.join.hover(picked, !event.altKey);
  }

  async #grab(event: PointerEvent): Promise<void> {
    const { editor, paused } = this.sandbox;
    const releases = this.#releases;
    const picked = await this.#pick(event);
    // The button may have come up while the worker was looking.
    if (picked?.id === undefined || this.#releases !== releases) return;
    this.#grabDistance = length(subtract(picked.point, this.rig.camera.position.toArray()));
    editor.disturb({
      type: 'grab',
      id: picked.piece ?? picked.id,
      point: picked.point,
      scale: this.rig.scale.value,
    });
    editor.selection.set([picked.id]);
    paused.value = false;
  }

  #letGo(): void {
    this.select.cancelBox();
    if (this.#grabDistance !== undefined) this.sandbox.send({ type: 'release' });
    this.#grabDistance = undefined;
    this.#releases++;
  }
}
