import { turned } from '../../../core/math/rotations';
import {
  add,
  scale,
  invertPose,
  combinePoses,
  invertRotation,
  type Pose,
  rotate,
  subtract,
  type Vec3,
  ZERO,
} from '../../../core/math/vectors';
import type { Freedom } from '../../../core/physics/general-joint';
import type { Body } from './body';

export interface End {
  /** Undefined for the world. */
  body: Body | undefined;
  frame: Pose;
}

const inWorld = ({ body, frame }: End): Pose => (body ? combinePoses(body.state, frame) : frame);

/** How a joint's child stands and moves at this moment. All vectors are in the parent's frame. */
export class Stance {
  readonly #parent: Pose;
  readonly #child: Pose;

  constructor(
    private readonly parent: End,
    private readonly child: End,
  ) {
    [this.#parent, this.#child] = [inWorld(parent), inWorld(child)];
  }

  /** Where it will be in so many seconds, if it goes on as it is. */
  poseIn(seconds: number): Pose {
    const { position, rotation } = combinePoses(invertPose(this.#parent), this.#child);
    return {
      position: add(position, scale(this.velocity('linear'), seconds)),
      rotation: turned(rotation, scale(this.velocity('angular'), seconds)),
    };
  }

  velocity(freedom: Freedom): Vec3 {
    const of = ({ body }: End): Vec3 =>
      (freedom === 'linear'
        ? body?.velocityAt(this.#child.position)
        : body?.state.angularVelocity) ?? ZERO;
    return this.#local(subtract(of(this.child), of(this.parent)));
  }

  /** The inverse of the mass or inertia that a push in this direction meets, in the two bodies alone. */
  mobility(freedom: Freedom, direction: Vec3): number {
    const [parent, child] = this.#mobilities(freedom, direction);
    return parent + child;
  }

  /** How much of a gap in this direction each of the two would close. */
  shares(direction: Vec3): [parent: number, child: number] {
    const [parent, child] = this.#mobilities('linear', direction);
    return [parent && parent / (parent + child), child && child / (parent + child)];
  }

  #mobilities(freedom: Freedom, direction: Vec3): [parent: number, child: number] {
    const along = rotate(direction, this.#parent.rotation);
    const of = ({ body }: End): number =>
      (freedom === 'linear'
        ? body?.mobilityAt(this.#child.position, along)
        : body?.mobilityAbout(along)) ?? 0;
    return [of(this.parent), of(this.child)];
  }

  #local(vector: Vec3): Vec3 {
    return rotate(vector, invertRotation(this.#parent.rotation));
  }
}
