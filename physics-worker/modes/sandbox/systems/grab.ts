import type { Id } from '../../../../core/document/document';
import { carry } from '../../../../core/document/move';
import {
  add,
  cross,
  invertPose,
  length,
  scale,
  subtract,
  type Vec3,
} from '../../../../core/math/vectors';
import type { System } from '../../../simulation/system';
import type { WorldSync } from '../world-sync';

/** The grabbing spring, for each kg: it swings at 12 rad/s and is nearly critically damped. */
const GRAB = { stiffness: 144, damping: 18, maxAcceleration: 400, spinLoss: 5 };

/** A spring from a point on a body to a target. Letting go while it moves throws the body. */
export class Grab implements System {
  #held: { id: Id; local: Vec3; target: Vec3; size: number } | undefined;

  constructor(private readonly sync: WorldSync) {}

  /** `size` shrinks it for a table-top. */
  take(id: Id, point: Vec3, size = 1): void {
    this.#held = {
      id,
      local: carry(invertPose(this.sync.stateOf(id)), point),
      target: point,
      size,
    };
  }

  dragTo(target: Vec3): void {
    if (this.#held) this.#held.target = target;
  }

  release(): void {
    this.#held = undefined;
  }

  afterRestore(): void {
    this.release();
  }

  beforeStep(): void {
    const { sync } = this;
    if (!this.#held || !sync.has(this.#held.id)) return;
    const { id, local, target, size } = this.#held;
    const { world } = sync;
    const body = world.carrierOf(sync.handleOf(id));
    if (world.massOf(body) === 0) return;
    const state = world.stateOf(body);
    const point = carry(sync.stateOf(id), local);
    const pointVelocity = add(
      state.velocity,
      cross(state.angularVelocity, subtract(point, world.centreOfMass(body))),
    );
    const wanted = subtract(
      scale(subtract(target, point), GRAB.stiffness),
      scale(pointVelocity, GRAB.damping),
    );
    // A corner gives way up to five times as easily as the centre, so the pull is shared between them.
    const force = scale(
      wanted,
      world.massOf(body) * Math.min(1, GRAB.maxAcceleration / (length(wanted) + 1e-9)),
    );
    world.setVelocity(
      body,
      state.velocity,
      scale(state.angularVelocity, Math.exp(-GRAB.spinLoss * world.def.timestep)),
    );
    world.applyForce(body, scale(force, 0.3), point);
    // Under its whole weight a body hangs 7 cm below the target, which is far for a die.
    const lift = scale(world.def.gravity, (size - 1) * world.massOf(body));
    world.applyForce(body, add(scale(force, 0.7), lift));
  }
}
