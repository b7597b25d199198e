// The world as it stands between two steps, for the parts that decide how to take the next.
import type { WorldDef } from '../../../core/physics/defs';
import { POSE_FLOATS, STATE_FLOATS } from '../../../core/physics/records';
import {
  add,
  length,
  NO_ROTATION,
  type Pose,
  quatAt,
  rotate,
  type Vec3,
  vec3At,
  ZERO,
} from '../../../core/math/vectors';
import type { Inventory } from './inventory';
import type { Traits } from './traits';

const WORLD_POSE: Pose = { position: ZERO, rotation: NO_ROTATION };

/** Without a slot, each answer is for the world itself. */
export class Survey {
  /** The strength of gravity, in m/s². */
  readonly g: number;

  constructor(
    readonly world: Readonly<WorldDef>,
    readonly inventory: Inventory,
    readonly states: Float32Array,
    private readonly poses: Float32Array,
    readonly awakeCount: number,
  ) {
    this.g = length(world.gravity);
  }

  isAwake(slot: number): boolean {
    return this.poses[slot * POSE_FLOATS + 3] === 1;
  }

  pose(slot: number | undefined): Pose {
    if (slot === undefined) return WORLD_POSE;
    const at = slot * STATE_FLOATS;
    return { position: vec3At(this.states, at), rotation: quatAt(this.states, at + 3) };
  }

  centreOfMass({ slot, centreOfMass }: Traits): Vec3 {
    const { position, rotation } = this.pose(slot);
    return add(position, rotate(centreOfMass, rotation));
  }

  velocity(slot: number | undefined): Vec3 {
    return slot === undefined ? ZERO : vec3At(this.states, slot * STATE_FLOATS + 7);
  }

  angularVelocity(slot: number | undefined): Vec3 {
    return slot === undefined ? ZERO : vec3At(this.states, slot * STATE_FLOATS + 10);
  }

  speed(slot: number): number {
    return this.#lengthAt(slot * STATE_FLOATS + 7);
  }

  spin(slot: number): number {
    return this.#lengthAt(slot * STATE_FLOATS + 10);
  }

  /** How fast its turning sweeps a body's ends through space, in m/s. */
  tipSpeed({ slot, def, isSphere, halfExtents, boxCentre }: Traits): number {
    if (isSphere || this.spin(slot) === 0) return 0;
    const [x, y, z, w] = quatAt(this.states, slot * STATE_FLOATS + 3);
    const [p, q, r] = rotate(this.angularVelocity(slot), [-x, -y, -z, w]);
    const a = halfExtents[0] + Math.abs(boxCentre[0]);
    const b = halfExtents[1] + Math.abs(boxCentre[1]);
    const c = halfExtents[2] + Math.abs(boxCentre[2]);
    const isRound = 'radius' in def.shape;
    return length([p * Math.max(b, c), isRound ? 0 : q * Math.max(a, c), r * Math.max(a, b)]);
  }

  #lengthAt(at: number): number {
    const { states } = this;
    const x = states[at];
    const y = states[at + 1];
    const z = states[at + 2];
    return Math.sqrt(x * x + y * y + z * z);
  }
}
