import { type Frame, POSE_FLOATS } from '../../../core/contracts/frame';
import { idInSlot, LOOK_FLOATS } from '../../../core/contracts/render-instances';
import type { Id } from '../../../core/document/document';
import { type Pose, quatAt, vec3At } from '../../../core/math/vectors';

/** Between bodies' ids and their slots in the frame that is drawn. Each frame says which is which. */
export class Slots {
  #frame: Frame | undefined;
  #slots = new Map<Id | undefined, number[]>();
  #models: (number | undefined)[] = [];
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
    return this.slotsOf(id).at(-1);
  }

  /** A body that has shattered has one for each piece. */
  slotsOf(id: Id): readonly number[] {
    const { frame } = this;
    if (!frame) return [];
    const known = this.#slots.get(id) ?? [];
    // Looks change in every tick of the rain, so a body that is still in its one slot is not sought.
    const isAsItWas =
      known.length === 1 &&
      this.idAt(known[0]) === id &&
      this.#modelAt(known[0]) === this.#models[known[0]];
    if (isAsItWas || frame.header.looksVersion === this.#indexed) return known;
    this.#indexed = frame.header.looksVersion;
    this.#models = Array.from({ length: frame.header.slots }, (_, slot) => this.#modelAt(slot));
    this.#slots = Map.groupBy(this.#models.keys(), (slot) => this.idAt(slot));
    return this.#slots.get(id) ?? [];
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

  #modelAt(slot: number): number | undefined {
    return this.frame?.looks[slot * LOOK_FLOATS];
  }
}
