import type { BodyId } from '../../../core/physics/ids';
import { clamp, type Vec3 } from '../../../core/math/vectors';
import { type Bonus, BONUS_IDS, BONUSES } from '../../../core/contracts/breakout/bonuses';
import { BreakoutModel, HALF_WIDTH } from '../../../core/contracts/breakout/court';
import type { Effects } from './effects';
import type { ForceField } from './force-field';
import { Group, positionOf, type Table } from './table';

const RADIUS = 0.8;
/** In m/s. */
const FALL_SPEED = 8;
const PULL_SPEED = 14;

export interface Drop {
  body: BodyId;
  bonus: Bonus;
}

/** Bonuses on their way down. They meet nothing but the paddle. */
export class Drops {
  readonly #bonuses = new Map<BodyId, Bonus>();

  constructor(private readonly table: Table) {}

  all(): Drop[] {
    return [...this.#bonuses].map(([body, bonus]) => ({ body, bonus }));
  }

  release(bonus: Bonus, position: Vec3): void {
    const body = this.table.stage.add(
      {
        shape: { type: 'sphere', radius: RADIUS },
        position,
        gravityScale: 0,
        group: Group.small,
        mask: Group.paddle,
        impactThreshold: 0,
      },
      {
        model: BreakoutModel.drop + BONUS_IDS.indexOf(bonus),
        size: [2 * RADIUS, 2 * RADIUS, 2 * RADIUS],
        color: 0,
      },
    );
    this.#bonuses.set(body, bonus);
  }

  /** Takes a drop out of the world. Undefined if the body is none. */
  take(body: BodyId): Bonus | undefined {
    const bonus = this.#bonuses.get(body);
    if (this.#bonuses.delete(body)) this.table.stage.remove(body);
    return bonus;
  }

  takeAll(): Bonus[] {
    return this.all().flatMap(({ body }) => this.take(body) ?? []);
  }

  move(effects: Effects, force: ForceField, paddleX: number): void {
    for (const [body, bonus] of this.#bonuses) {
      const [x, y] = positionOf(this.table, body);
      if (y < -RADIUS) {
        this.take(body);
        continue;
      }
      const isPulled = effects.has(BONUSES[bonus].harmful ? 'attractBad' : 'attractGood');
      const pull = isPulled ? clamp(6 * (paddleX - x), -PULL_SPEED, PULL_SPEED) : 0;
      const [across, up] = force.carry([x, y, 0], [pull, -FALL_SPEED, 0]);
      // Drops meet no walls, so a push must not take them out of the court.
      const isAtWall = x * Math.sign(across) > HALF_WIDTH - RADIUS;
      const isAtCeiling = up > 0 && y > this.table.level.height - RADIUS;
      this.table.stage.world.setVelocity(body, [isAtWall ? 0 : across, isAtCeiling ? 0 : up, 0]);
    }
  }
}
