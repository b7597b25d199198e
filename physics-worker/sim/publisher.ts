import { type FrameArrays, type FrameHeader, FrameWriter, POSE_FLOATS } from '../protocol/frame';
import { LOOK_FLOATS } from '../protocol/looks';
import { sameBits } from './same-bits';
import type { Picture, Simulation } from './simulation';

export type FrameTiming = Pick<FrameHeader, 'startsAt' | 'lastsMs' | 'tickMs' | 'pace'>;

const UNTIMED: FrameTiming = { startsAt: 0, lastsMs: 0, tickMs: 0, pace: 1 };

/** Writes sessions into the shared frame. */
export class Publisher {
  readonly #writer: FrameWriter;
  #lastPicture: Picture | undefined;
  #lastPictureVersion = 0;
  /** Counts changes of looks across sessions, and which of them each frame already holds. */
  #looksVersion = 0;
  readonly #looksVersionIn = new Map<FrameArrays, number>();
  #posesVersion = 0;
  #wasStill = false;

  constructor(buffer: SharedArrayBuffer) {
    this.#writer = new FrameWriter(buffer);
  }

  publish(
    { picture, tickCount }: Pick<Simulation<never>, 'picture' | 'tickCount'>,
    session = 1,
    timing = UNTIMED,
  ): void {
    const { next, last } = this.#writer;
    const slots = picture.slotCount;
    const current = next.current.subarray(0, slots * POSE_FLOATS);
    const awake = picture.writePoses(current);

    const continues = picture === this.#lastPicture;
    const before = continues ? last.current.subarray(0, current.length) : current;
    next.previous.set(before);
    const jumped = picture.takeJumpedSlots();
    for (const slot of jumped) {
      const at = slot * POSE_FLOATS;
      for (let i = at; i < at + POSE_FLOATS; i++) next.previous[i] = current[i];
    }

    // It takes two still ticks for both sets of poses to be those of the frame before.
    const isStill = continues && jumped.length === 0 && sameBits(current, before);
    if (!isStill || !this.#wasStill) this.#posesVersion++;
    this.#wasStill = isStill;

    if (!continues || picture.looksVersion !== this.#lastPictureVersion) this.#looksVersion++;
    const looksVersion = this.#looksVersion;
    if (this.#looksVersionIn.get(next) !== looksVersion) {
      next.looks.set(picture.looks.subarray(0, slots * LOOK_FLOATS));
      this.#looksVersionIn.set(next, looksVersion);
    }
    this.#lastPicture = picture;
    this.#lastPictureVersion = picture.looksVersion;

    const bodies = picture.drawnCount;
    this.#writer.publish({
      session,
      tick: tickCount,
      slots,
      bodies,
      awake,
      posesVersion: this.#posesVersion,
      looksVersion,
      ...timing,
    });
  }
}
