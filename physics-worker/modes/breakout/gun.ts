import type { BodyId } from '../../../core/physics/ids';
import { BreakoutModel, PADDLE } from '../../../core/contracts/breakout/court';
import { cue, Group, type Table, ticksIn } from './table';

const SPEED = 40;
const RELOAD_TICKS = ticksIn(0.18);

/** Shots from the paddle. Each ends at the first brick or wall that it meets. */
export class Gun {
  readonly #shots = new Set<BodyId>();
  #reloading = 0;

  constructor(private readonly table: Table) {}

  update(): void {
    this.#reloading--;
  }

  fire(x: number): void {
    if (this.#reloading > 0) return;
    this.#reloading = RELOAD_TICKS;
    const y = PADDLE.y + PADDLE.height;
    const body = this.table.stage.add(
      {
        shape: { type: 'sphere', radius: 0.25 },
        position: [x, y, 0],
        velocity: [0, SPEED, 0],
        gravityScale: 0,
        group: Group.small,
        mask: Group.border | Group.brick,
        impactThreshold: 0,
      },
      { model: BreakoutModel.shot, size: [0.3, 1.1, 0.3], color: 0xffe08a },
    );
    this.#shots.add(body);
    cue(this.table, { type: 'shot', x, y });
  }

  /** Takes a shot out of the world. False if the body is none. */
  take(body: BodyId): boolean {
    const isShot = this.#shots.delete(body);
    if (isShot) this.table.stage.remove(body);
    return isShot;
  }
}
