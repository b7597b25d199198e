import type { BodyId } from '../../../core/physics/ids';
import { add, type Vec3 } from '../../../core/math/vectors';
import { BACKBOARD_Z, BreakoutModel, DEPTH } from '../../../core/contracts/breakout/court';
import type { Brick } from '../../../core/contracts/breakout/level';
import { Random } from '../../../core/math/random';
import { Group, type Table, ticksIn } from './table';

const MAX_PIECES = 150;
/** Long enough to fall out of the tallest court. */
const LIFE_TICKS = ticksIn(2.8);
/** Behind the plane of play and meeting only the walls, debris can neither hide nor deflect a ball. */
const LAYER_Z = (BACKBOARD_Z - DEPTH / 2) / 2;
const PIECES: { size: Vec3; from: Vec3 }[] = [
  { size: [0.7, 0.45, 0.4], from: [-0.6, 0.2, 0] },
  { size: [0.5, 0.4, 0.45], from: [0, 0.25, 0] },
  { size: [0.7, 0.45, 0.4], from: [0.6, 0.2, 0] },
  { size: [0.35, 0.3, 0.3], from: [-0.35, -0.25, 0] },
  { size: [0.5, 0.4, 0.45], from: [0.4, -0.25, 0] },
];

/** The tumbling pieces of broken bricks. */
export class Debris {
  /** Its own, so that the game's luck does not depend on how much debris there is. */
  readonly #random = new Random(1);
  /** Oldest first. */
  readonly #pieces: { body: BodyId; bornAt: number }[] = [];
  #tick = 0;

  constructor(private readonly table: Table) {}

  shatter({ color }: Brick, [x, y]: Vec3): void {
    for (const { size, from } of PIECES) {
      const body = this.table.stage.add(
        {
          shape: { type: 'box', size },
          position: add([x, y, LAYER_Z], from),
          velocity: add([7 * from[0], 4 + 8 * from[1], 0], this.#random.vector(2.5)),
          angularVelocity: this.#random.vector(10),
          restitution: 0.4,
          locks: ['z'],
          continuous: false,
          group: Group.small,
          mask: Group.border,
        },
        { model: BreakoutModel.debris, size, color },
      );
      this.#pieces.push({ body, bornAt: this.#tick });
    }
    this.#removeOldest(this.#pieces.length - MAX_PIECES);
  }

  update(): void {
    const cutoff = ++this.#tick - LIFE_TICKS;
    this.#removeOldest(this.#pieces.findLastIndex(({ bornAt }) => bornAt < cutoff) + 1);
  }

  #removeOldest(count: number): void {
    for (const { body } of this.#pieces.splice(0, count)) this.table.stage.remove(body);
  }
}
