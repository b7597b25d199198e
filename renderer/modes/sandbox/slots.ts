import { type Frame, POSE_FLOATS } from '../../../core/contracts/frame';
import { idInSlot } from '../../../core/contracts/render-instances';
import type { Id } from '../../../core/document/document';
import { type Pose, quatAt, vec3At } from '../../../core/math/vectors';

/** Between bodies' ids and their slots in the frame that is drawn. Each frame says which is which. */
export class Slots {
  #frame: Frame | undefined;
  #slots = new Map<Id | undefined, number>();
  #indexed: number | undefined;
  /** Poses that the worker has been given, which stand in for the frame's until it has them. */
  readonly #expected = new Map<Id, Pose>();
  #isConfirmed = true;

  get frame(): Frame | undefined {
    return this.#frame;
  }

  /** The view sets it for each picture. Undefined while another mode's frames come. */
  set frame(frame: Frame | undefined) {
    this.#frame = frame;
    if (this.#isConfirmed) this.#expected.clear();
  }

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

  /** Makes `poseOf` give these at once, until `confirm`. */
  expect(poses: readonly (Pose & { id: Id })[]): void {
    for (const { id, position, rotation } of poses) this.#expected.set(id, { position, rotation });
    this.#isConfirmed = false;
  }

  /** The worker has them, so the next picture does too. */
  confirm(): void {
    this.#isConfirmed = true;
  }

  poseOf(id: Id): Pose | undefined {
    if (this.#expected.has(id)) return this.#expected.get(id);
    const slot = this.slotOf(id);
    if (!this.frame || slot === undefined) return undefined;
    const [poses, at] = [this.frame.current, slot * POSE_FLOATS];
    return { position: vec3At(poses, at), rotation: quatAt(poses, at + 4) };
  }
}
