import { signal } from '@preact/signals';
import { type Id, inherits } from '../../../../core/document/document';
import { carry } from '../../../../core/document/move';
import { wholeOf } from '../../../../core/document/rigs/rigs';
import { groupsWithVolumes } from '../../../../core/document/volumes';
import type { Modifiers } from '../../../editor/outliner/state';
import { CLICK_PIXELS } from '../../../input/clicks';
import type { SandboxController } from '../controller';
import type { Selected } from '../editing/selected';
import type { CameraRig } from '../view/camera-rig';
import { travelOf } from './joint-handle';

/** In CSS pixels: how near a click has to be to an anchor. */
const REACH = 7;

/** Selecting in the view, by a click or a dragged box. What is hidden or locked is passed over. */
export class SelectTool {
  /** In CSS pixels. */
  readonly box = signal<DOMRectReadOnly>();
  #from: PointerEvent | undefined;

  constructor(
    private readonly sandbox: SandboxController,
    private readonly selected: Selected,
    private readonly rig: CameraRig,
  ) {}

  canSelect(id: Id): boolean {
    const document = this.sandbox.editor.settled;
    return !inherits(document, id, 'hidden') && !inherits(document, id, 'locked');
  }

  /** Of those that are drawn. */
  jointAt({ clientX, clientY }: MouseEvent): Id | undefined {
    const project = this.rig.projector();
    return this.selected.drawnJoints.value.find(({ a, anchor }) => {
      const [x, y] = project(carry(travelOf({ sandbox: this.sandbox }, a), anchor)) ?? [NaN, NaN];
      return Math.hypot(x - clientX, y - clientY) < REACH;
    })?.id;
  }

  /** A field or an emitter, by the dot in its middle. */
  volumeAt({ clientX, clientY }: MouseEvent): Id | undefined {
    const project = this.rig.projector();
    return groupsWithVolumes(this.sandbox.editor.settled).find(({ id, position }) => {
      const [x, y] = project(position) ?? [NaN, NaN];
      return Math.hypot(x - clientX, y - clientY) < REACH && this.canSelect(id);
    })?.id;
  }

  /** Shift or Ctrl adds or removes one. A double click takes its group. */
  click(clicked: Id | undefined, event?: Modifiers & { detail: number }): void {
    const { selection, settled } = this.sandbox.editor;
    const id =
      clicked !== undefined && this.canSelect(clicked) ? wholeOf(settled, clicked) : undefined;
    if (event && (event.shiftKey || event.ctrlKey || event.metaKey)) {
      if (id !== undefined) selection.toggle(id);
    } else if (id === undefined) selection.clear();
    else selection.set([(event?.detail === 2 ? settled.entities.get(id)?.parent : id) ?? id]);
  }

  startBox(event: PointerEvent): void {
    this.#from = event;
  }

  dragBox({ clientX, clientY }: PointerEvent): void {
    if (!this.#from) return;
    const { clientX: x, clientY: y } = this.#from;
    const box = new DOMRectReadOnly(x, y, clientX - x, clientY - y);
    if (this.box.value ?? Math.hypot(box.width, box.height) >= CLICK_PIXELS) this.box.value = box;
  }

  cancelBox(): void {
    this.#from = this.box.value = undefined;
  }

  /** Takes the bodies whose centres are in it, also behind others. Shift adds them, and Ctrl removes. */
  endBox({ shiftKey, ctrlKey, metaKey }: Modifiers): void {
    const box = this.box.value;
    this.cancelBox();
    if (!box) return;
    const { editor } = this.sandbox;
    const project = this.rig.projector();
    const inside = [...editor.settled.entities.values()].filter(({ id, kind }) => {
      const pose = kind === 'body' ? editor.poseOf(id) : undefined;
      const [x, y] = (pose && project(pose.position)) ?? [NaN, NaN];
      return (
        x >= box.left && x <= box.right && y >= box.top && y <= box.bottom && this.canSelect(id)
      );
    });
    editor.selection[ctrlKey || metaKey ? 'remove' : shiftKey ? 'add' : 'set'](
      inside.map(({ id }) => id),
    );
  }
}
