import type { PhysicsClient } from '../../physics/client';

/** For what is dragged: while the worker is busy with one action, only the latest other one waits. */
export class LatestOnly {
  #turn: { waiting?: () => void } | undefined;

  /** `onIdle` is called when the worker has done everything. */
  constructor(
    private readonly physics: PhysicsClient,
    private readonly onIdle: () => void = () => undefined,
  ) {}

  run(action: () => void): void {
    if (this.#turn) {
      this.#turn.waiting = action;
      return;
    }
    const turn: { waiting?: () => void } = (this.#turn = {});
    action();
    void this.physics.caughtUp().then(() => {
      if (this.#turn !== turn) return;
      this.#turn = undefined;
      if (turn.waiting) this.run(turn.waiting);
      else this.onIdle();
    });
  }

  /** Does what waits at once, so that whatever follows keeps its place in the order. */
  flush(): void {
    const waiting = this.#turn?.waiting;
    if (this.#turn) this.#turn.waiting = undefined;
    waiting?.();
  }

  forget(): void {
    this.#turn = undefined;
  }
}
