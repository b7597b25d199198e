import { clamp } from '../../../core/math/vectors';
import type { Picture } from '../../simulation/simulation';
import type { ColliderCache } from '../sandbox/collider-cache';
import { NOTHING_TO_UNDO, type Snapshot } from '../sandbox/snapshot';
import { History } from '../sandbox/timeline/history';
import { PastPicture } from '../sandbox/timeline/past-picture';
import { LanesPicture } from './lanes-picture';

/** The recent ticks of every lane, and a picture of the one that is looked back at. */
export class LanesHistory {
  readonly #histories: History[];
  #past: { lanes: PastPicture[]; picture: Picture } | undefined;

  constructor(
    private readonly colliders: ColliderCache,
    lanes: number,
    maxBytes: number,
  ) {
    this.#histories = Array.from({ length: lanes }, () => new History(maxBytes / lanes));
  }

  /** The oldest tick that every lane still has. */
  get first(): number {
    return Math.max(...this.#histories.map(({ first }) => first));
  }

  get last(): number {
    return this.#histories[0].last;
  }

  get shown(): number {
    return this.#past?.lanes[0].tick ?? this.last;
  }

  /** Undefined while the present is shown. */
  get picture(): Picture | undefined {
    return this.#past?.picture;
  }

  /** `tick` is the next one, or the last one again. With `isStill`, so are the snapshots. */
  record(tick: number, snapshots: readonly Snapshot[], isStill: boolean): void {
    this.#histories.forEach((history, lane) =>
      history.record(tick, snapshots[lane], NOTHING_TO_UNDO, isStill),
    );
  }

  seek(tick: number): void {
    const wanted = clamp(Math.round(tick), this.first, this.last);
    if (wanted === this.last) {
      this.#past = undefined;
      return;
    }
    const snapshots = this.#histories.map((history) => history.at(wanted));
    if (this.#past) {
      this.#past.lanes.forEach((lane, i) => lane.show(wanted, snapshots[i]));
      return;
    }
    const lanes = snapshots.map((snapshot) => new PastPicture(this.colliders, wanted, snapshot));
    this.#past = { lanes, picture: new LanesPicture(lanes) };
  }
}
