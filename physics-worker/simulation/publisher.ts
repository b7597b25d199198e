import {
  type FrameArrays,
  type FrameHeader,
  FrameWriter,
  POSE_FLOATS,
} from '../../core/contracts/frame';
import { LOOK_FLOATS } from '../../core/contracts/render-instances';
import { sameBits } from '../../core/collections/same-bits';
import type { Picture, Simulation } from './simulation';

export type FrameTiming = Pick<FrameHeader, 'startsAt' | 'lastsMs' | 'tickMs' | 'pace'>;

const UNTIMED: FrameTiming = { startsAt: 0, lastsMs: 0, tickMs: 0, pace: 1 };

/** Writes sessions into the shared frame. */
export class Publisher {
  readonly #writer: FrameWriter;
  /** The picture that was published last, and its versions then. */
  #last: Pick<Picture, 'posesVersion' | 'looksVersion'> & { picture?: Picture } = {
    looksVersion: 0,
  };
  #awake = 0;
  #wasStill = false;
  #isAtRest = false;
  /** Count changes across sessions, and which of them each frame already holds. */
  #posesVersion = 0;
  #looksVersion = 0;
  readonly #posesVersionIn = new Map<FrameArrays, number>();
  readonly #looksVersionIn = new Map<FrameArrays, number>();

  constructor(buffer: SharedArrayBuffer) {
    this.#writer = new FrameWriter(buffer);
  }

  /** Whether the last frame had no body awake, and looked the same as the one before. */
  get isAtRest(): boolean {
    return this.#isAtRest;
  }

  /** Whether a picture is known to be just as it was last published. */
  shows(picture: Picture): boolean {
    const { posesVersion, looksVersion } = picture;
    const last = this.#last;
    const isSame = posesVersion === last.posesVersion && looksVersion === last.looksVersion;
    return picture === last.picture && posesVersion !== undefined && isSame;
  }

  publish(
    { picture, tickCount }: Pick<Simulation<never>, 'picture' | 'tickCount'>,
    session = 1,
    timing = UNTIMED,
  ): void {
    const changes = this.#posesVersion + this.#looksVersion;
    this.#writePoses(picture);
    this.#writeLooks(picture);
    this.#isAtRest = this.#awake === 0 && changes === this.#posesVersion + this.#looksVersion;
    this.#last = {
      picture,
      posesVersion: picture.posesVersion,
      looksVersion: picture.looksVersion,
    };
    this.#writer.publish({
      session,
      tick: tickCount,
      slots: picture.slotCount,
      bodies: picture.drawnCount,
      awake: this.#awake,
      posesVersion: this.#posesVersion,
      looksVersion: this.#looksVersion,
      ...timing,
    });
  }

  #writePoses(picture: Picture): void {
    const { next, last } = this.#writer;
    const continues = picture === this.#last.picture;
    const { posesVersion } = picture;
    const isAtRest =
      continues && posesVersion !== undefined && posesVersion === this.#last.posesVersion;
    if (isAtRest && this.#wasStill && this.#posesVersionIn.get(next) === this.#posesVersion) return;

    const current = next.current.subarray(0, picture.slotCount * POSE_FLOATS);
    current.fill(0); // Empty slots are not written, and would differ from frame to frame.
    this.#awake = picture.writePoses(current);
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
    this.#posesVersionIn.set(next, this.#posesVersion);
  }

  #writeLooks(picture: Picture): void {
    const { next } = this.#writer;
    if (picture !== this.#last.picture || picture.looksVersion !== this.#last.looksVersion)
      this.#looksVersion++;
    if (this.#looksVersionIn.get(next) === this.#looksVersion) return;
    next.looks.set(picture.looks.subarray(0, picture.slotCount * LOOK_FLOATS));
    this.#looksVersionIn.set(next, this.#looksVersion);
  }
}
