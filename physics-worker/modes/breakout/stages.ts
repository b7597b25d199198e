import { type Brick, mustBreak } from '../../../core/contracts/breakout/level';

/** What armour hides of a brick. */
type Covered = Pick<Brick, 'kind' | 'color'>;

const ARMOUR = 0x242a36;

/** A quarter of its own colour shows through, so that the player can tell what is to come. */
const dimmed = (color: number): number => ((color >> 2) & 0x3f3f3f) + ARMOUR;

/** The bricks of a level's later stages. To the rules each is a wall until its stage opens. */
export class Stages {
  readonly #covered = new Map<number, Brick>();
  #waiting = 0;

  constructor(bricks: readonly Brick[]) {
    for (const brick of bricks) {
      if (brick.stage === undefined) continue;
      this.#covered.set(brick.id, brick);
      if (mustBreak(brick)) this.#waiting++;
    }
  }

  /** How many armoured bricks will have to be broken. */
  get waiting(): number {
    return this.#waiting;
  }

  /** The first of the stages that still have something to break. */
  get next(): number | undefined {
    if (this.#waiting === 0) return undefined;
    const waiting = [...this.#covered.values()].filter(mustBreak);
    return Math.min(...waiting.flatMap(({ stage }) => stage ?? []));
  }

  armoured(brick: Brick): Brick {
    return this.#covered.has(brick.id) && mustBreak(brick)
      ? { ...brick, kind: 'wall', color: dimmed(brick.color) }
      : brick;
  }

  unarmoured(brick: Brick): Brick {
    return { ...brick, ...this.#under(brick.id) };
  }

  /** Forgets a brick, and returns what its armour hid, if it had any. */
  release(id: number): Covered | undefined {
    const under = this.#under(id);
    this.#covered.delete(id);
    if (under && mustBreak(under)) this.#waiting--;
    return under;
  }

  #under(id: number): Covered | undefined {
    const brick = this.#covered.get(id);
    return brick && { kind: brick.kind, color: brick.color };
  }
}
