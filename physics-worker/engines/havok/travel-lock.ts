import type { HP_BodyId, HP_ConstraintId } from '@babylonjs/havok';
import { multiply, subtract, type Vec3, ZERO } from '../../../core/math/vectors';
import { type Havok, made, toVector } from './api';

/** Keeps a body's centre of mass from moving along some of the world's axes, by a joint to the world. */
export class TravelLock {
  readonly #id: HP_ConstraintId;
  readonly #locked: Vec3;
  #home = ZERO;

  /** `travel` is 0 for each locked axis, and `centre` is in the body. */
  constructor(
    private readonly havok: Havok,
    ground: HP_BodyId,
    body: HP_BodyId,
    centre: Vec3,
    travel: Vec3,
  ) {
    const { LINEAR_X, LINEAR_Y, LINEAR_Z } = havok.ConstraintAxis;
    const id = (this.#id = made(havok, havok.HP_Constraint_Create(), 'a lock'));
    this.#locked = subtract([1, 1, 1], travel);
    havok.HP_Constraint_SetParentBody(id, ground);
    havok.HP_Constraint_SetChildBody(id, body);
    havok.HP_Constraint_SetAnchorInChild(id, toVector(centre), [1, 0, 0], [0, 1, 0]);
    [LINEAR_X, LINEAR_Y, LINEAR_Z].forEach((axis, index) => {
      if (travel[index] === 0)
        havok.HP_Constraint_SetAxisMode(id, axis, havok.ConstraintAxisLimitMode.LOCKED);
    });
    havok.HP_Constraint_SetEnabled(id, 1);
  }

  holdAt(centre: Vec3): void {
    this.#home = centre;
    this.havok.HP_Constraint_SetAnchorInParent(this.#id, toVector(centre), [1, 0, 0], [0, 1, 0]);
  }

  /** What the joint has given way by, and will take back. */
  slackAt(centre: Vec3): Vec3 {
    return multiply(subtract(centre, this.#home), this.#locked);
  }

  dispose(): void {
    this.havok.HP_Constraint_SetEnabled(this.#id, 0);
    this.havok.HP_Constraint_Release(this.#id);
  }
}
