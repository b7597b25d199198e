import { type FrameArrays, type FrameHeader, FrameWriter, POSE_FLOATS } from '../protocol/frame';
import { LOOK_FLOATS } from '../protocol/looks';
import type { Session } from './session';
import type { Stage } from './stage';

export type FrameTiming = Pick<FrameHeader, 'startsAt' | 'lastsMs' | 'tickMs' | 'pace'>;

const UNTIMED: FrameTiming = { startsAt: 0, lastsMs: 0, tickMs: 0, pace: 1 };

/** Writes sessions into the shared frame. */
export class Publisher {
  readonly #writer: FrameWriter;
  #lastStage: Stage | undefined;
  #lastStageVersion = 0;
  /** Counts changes of looks across sessions, and which of them each frame already holds. */
  #looksVersion = 0;
  readonly #looksVersionIn = new Map<FrameArrays, number>();

  constructor(buffer: SharedArrayBuffer) {
    this.#writer = new FrameWriter(buffer);
  }

  publish(
    { stage, tickCount }: Pick<Session<never>, 'stage' | 'tickCount'>,
    session = 1,
    timing = UNTIMED,
  ): void {
    const { next, last } = this.#writer;
    const slots = stage.world.slotCount;
    const current = next.current.subarray(0, slots * POSE_FLOATS);
    const awake = stage.world.writePoses(current);

    const continues = stage === this.#lastStage;
    next.previous.set(continues ? last.current.subarray(0, current.length) : current);
    for (const slot of stage.takeJumpedSlots()) {
      const at = slot * POSE_FLOATS;
      for (let i = at; i < at + POSE_FLOATS; i++) next.previous[i] = current[i];
    }

    if (!continues || stage.looksVersion !== this.#lastStageVersion) this.#looksVersion++;
    const looksVersion = this.#looksVersion;
    if (this.#looksVersionIn.get(next) !== looksVersion) {
      next.looks.set(stage.looks.subarray(0, slots * LOOK_FLOATS));
      this.#looksVersionIn.set(next, looksVersion);
    }
    this.#lastStage = stage;
    this.#lastStageVersion = stage.looksVersion;

    const bodies = stage.drawnCount;
    this.#writer.publish({
      session,
      tick: tickCount,
      slots,
      bodies,
      awake,
      looksVersion,
      ...timing,
    });
  }
}
