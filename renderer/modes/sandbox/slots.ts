import { type Frame, POSE_FLOATS } from '../../../core/contracts/frame';
import { idInSlot } from '../../../core/contracts/render-instances';
import type { Id } from '../../../core/document/document';
import { type Pose, quatAt, vec3At } from '../../../core/math/vectors';

/** Between bodies' ids and their slots in the frame that is drawn. Each frame says which is which. */
export class Slots {
  /** The view sets it for each picture. Undefined while another mode's frames come. */
  frame: Frame | undefined;
  #slots = new Map<Id | undefined, number>();
  #indexed: number | undefined;

  idAt(slot: number): Id | undefined {
    const { frame } = this;
    return frame && slot < frame.header.slots ? idInSlot(frame.looks, slot) : undefined;
  }

  slotOf(id: Id): number | undefined {
    const { frame } = this;
    const known = this.#slots.get(id);
    if (known !== undefined && this.idAt(known) === id) return known;
    if (!frame || frame.header.looksVersion === this.#indexed) return undefined;
    this.#indexed = frame.header.looksVersion;
    this.#slots = new Map();
    for (let slot = 0; slot < frame.header.slots; slot++) this.#slots.set(this.idAt(slot), slot);
    return this.#slots.get(id);
  }

  poseOf(id: Id): Pose | undefined {
    const slot = this.slotOf(id);
    if (!this.frame || slot === undefined) return undefined;
    const [poses, at] = [this.frame.current, slot * POSE_FLOATS];
    return { position: vec3At(poses, at), rotation: quatAt(poses, at + 4) };
  }
}
