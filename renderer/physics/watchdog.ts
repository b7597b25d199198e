/** A tick that takes longer than this has hung. With 20,000 bodies it comes to 75 s. */
const TICK_LIMIT = { seconds: 15, forEachBody: 0.003 };
/** Building a scene or a collider has no such bound, so the user is left to judge for this many s. */
const LONG_TASK_LIMIT_SECONDS = 300;

/** Tells a worker that hangs from one that has much to do. */
export class Watchdog {
  #secondsInTick = 0;

  /** To be asked once a second, with how long the worker has been silent and what it is at. */
  hasRunOut(silentSeconds: number, work: { isInLongTask: boolean; bodies: number }): boolean {
    this.#secondsInTick = silentSeconds === 0 || work.isInLongTask ? 0 : this.#secondsInTick + 1;
    return (
      silentSeconds >= LONG_TASK_LIMIT_SECONDS ||
      this.#secondsInTick >= TICK_LIMIT.seconds + TICK_LIMIT.forEachBody * work.bodies
    );
  }
}
