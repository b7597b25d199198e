import type { Assets } from '../../../core/document/assets';
import { type Change, compose } from '../../../core/document/change';
import type { Id } from '../../../core/document/document';
import { LatestOnly } from '../../editor/timeline/latest-only';
import type { PhysicsClient } from '../../physics/client';

/** Posts the document's changes to the worker, each in one message with the assets that are new. */
export class ChangeSender {
  readonly #dragged: LatestOnly;
  #waiting: Change | undefined;
  /** Those that the worker has. */
  #assets: Assets = new Map();

  constructor(
    private readonly physics: PhysicsClient,
    private readonly assetsNow: () => Assets,
  ) {
    this.#dragged = new LatestOnly(physics);
  }

  /** The worker has been started on another document. */
  restart(assets: Assets): void {
    this.#waiting = undefined;
    this.#assets = assets;
  }

  /** While the worker is busy, changes that are `dragged` wait and go as one. */
  send(change: Change, { dragged, replaces }: { dragged: boolean; replaces?: Id[] }): void {
    this.#waiting = this.#waiting ? compose(this.#waiting, change) : change;
    if (dragged && !replaces) this.#dragged.run(() => this.flush());
    else this.flush(replaces);
  }

  flush(replaces?: Id[]): void {
    const [change, known, all] = [this.#waiting, this.#assets, this.assetsNow()];
    if (!change) return;
    const assets = new Map(
      all === known ? [] : [...all].filter(([file, asset]) => known.get(file) !== asset),
    );
    this.#waiting = undefined;
    this.#assets = new Map([...known, ...assets]);
    this.physics.send('sandbox', { type: 'change', change, assets, ...(replaces && { replaces }) });
  }
}
