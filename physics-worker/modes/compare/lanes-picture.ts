import { sumOf } from '../../../core/math/statistics';
import { POSE_FLOATS } from '../../../core/physics/records';
import { LOOK_FLOATS } from '../../../core/contracts/render-instances';
import type { Picture } from '../../simulation/simulation';

/** Several pictures in one frame, taking turns slot by slot. */
export class LanesPicture implements Picture {
  #looks = new Float32Array();
  #looksAreOf = -1;
  #poses = new Float32Array();

  constructor(private readonly lanes: readonly Picture[]) {}

  get slotCount(): number {
    return this.lanes.length * Math.max(...this.lanes.map(({ slotCount }) => slotCount));
  }

  get drawnCount(): number {
    return sumOf(this.lanes, ({ drawnCount }) => drawnCount);
  }

  get looksVersion(): number {
    return sumOf(this.lanes, ({ looksVersion }) => looksVersion);
  }

  get posesVersion(): number | undefined {
    const sum = sumOf(this.lanes, ({ posesVersion = NaN }) => posesVersion);
    return Number.isNaN(sum) ? undefined : sum;
  }

  get looks(): Float32Array {
    if (this.#looksAreOf !== this.looksVersion) {
      this.#looksAreOf = this.looksVersion;
      this.#looks = new Float32Array(this.slotCount * LOOK_FLOATS);
      this.lanes.forEach(({ looks }, lane) => this.#deal(looks, lane, LOOK_FLOATS, this.#looks));
    }
    return this.#looks;
  }

  writePoses(out: Float32Array): number {
    if (this.#poses.length < out.length) this.#poses = new Float32Array(out.length);
    return this.lanes.reduce((awake, picture, lane) => {
      const own = picture.writePoses(this.#poses.subarray(0, picture.slotCount * POSE_FLOATS));
      this.#deal(this.#poses, lane, POSE_FLOATS, out);
      return awake + own;
    }, 0);
  }

  takeJumpedSlots(): number[] {
    return this.lanes.flatMap((picture, lane) =>
      picture.takeJumpedSlots().map((slot) => slot * this.lanes.length + lane),
    );
  }

  /** Copies one lane's records to its slots of `out`. */
  #deal(records: Float32Array, lane: number, floats: number, out: Float32Array): void {
    const count = this.lanes.length;
    for (let slot = this.lanes[lane].slotCount - 1; slot >= 0; slot--) {
      for (let i = 0; i < floats; i++)
        out[(slot * count + lane) * floats + i] = records[slot * floats + i];
    }
  }
}
