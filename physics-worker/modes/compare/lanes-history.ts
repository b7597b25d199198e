import { clamp } from '../../../core/math/vectors';
import type { Picture } from '../../simulation/simulation';
import type { Catalog } from '../sandbox/catalog';
import type { Moment } from '../sandbox/moment';
import { History } from '../sandbox/timeline/history';
import { PastPicture } from '../sandbox/timeline/past-picture';
import { LanesPicture } from './lanes-picture';

const NO_UNDO = { undo: [], redo: [] };

/** The recent ticks of every lane, and a picture of the one that is looked back at. */
export class LanesHistory {
  readonly #histories: History[];
  #past: { lanes: PastPicture[]; picture: Picture } | undefined;

  constructor(
    private readonly catalog: Catalog,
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

  /** `tick` is the next one, or the last one again. */
  record(tick: number, moments: readonly Moment[]): void {
    this.#histories.forEach((history, lane) => history.record(tick, moments[lane], NO_UNDO));
  }

  seek(tick: number): void {
    const wanted = clamp(Math.round(tick), this.first, this.last);
    if (wanted === this.last) {
      this.#past = undefined;
      return;
    }
    const moments = this.#histories.map((history) => history.at(wanted));
    if (this.#past) {
      this.#past.lanes.forEach((lane, i) => lane.show(wanted, moments[i]));
      return;
    }
    const lanes = moments.map((moment) => new PastPicture(this.catalog, wanted, moment));
    this.#past = { lanes, picture: new LanesPicture(lanes) };
  }
}
