import { AT_REST, type BodyInit, type BodyState, type JointInit } from '../../../core/physics/defs';
import type { ShapeDef } from '../../../core/geometry/shape';
import type { BodyId } from '../../../core/physics/ids';
import { add, scale, subtract, type Vec3, ZERO } from '../../../core/math/vectors';
import { scaleShape } from '../../../core/geometry/scale-shape';
import type { World } from '../../world/world';
import { Random } from '../../../core/math/random';

/** Factors on a scene as it is written. */
export interface Variation {
  size: number;
  /** On the mass of whatever is carried. */
  load: number;
  /** On the speed of whatever is thrown or driven. */
  speed: number;
  seed: number;
}

export const AS_WRITTEN: Variation = { size: 1, load: 1, speed: 1, seed: 1 };

/** How far a scene is from right, in any one unit. */
export interface Gauge {
  allowed: number;
  /** Read after every tick; the greatest counts. */
  during?: () => number;
  atEnd?: () => number;
}

export interface EverydayScene {
  /** What happens when it comes out right. */
  right: string;
  seconds: number;
  build(site: Site): Gauge;
}

export const box = (x: number, y = x, z = x): ShapeDef => ({ type: 'box', size: [x, y, z] });
export const ball = (radius: number): ShapeDef => ({ type: 'sphere', radius });
export const cylinder = (radius: number, height: number): ShapeDef => ({
  type: 'cylinder',
  radius,
  height,
});

/**
 * A place on a world's ground, where a scene is built and read as written, whatever its size. Times
 * scale with the root of lengths, so the same motion is right under the same gravity.
 */
export class Site {
  readonly random: Random;
  readonly load: number;
  readonly speed: number;
  readonly #size: number;
  /** The world's seconds in one of the scene's. */
  readonly timeScale: number;
  /** In the scene's seconds. */
  time = 0;

  constructor(
    private readonly world: World,
    { size, load, speed, seed }: Variation,
    private readonly origin = ZERO,
  ) {
    [this.#size, this.load, this.speed] = [size, load, speed];
    this.timeScale = Math.sqrt(size);
    this.random = new Random(seed);
  }

  /** How deep a body may rest: 5% of its thinnest side, and never over 1 cm in the world. */
  depthAllowed(thickness: number): number {
    return Math.min(0.05 * thickness, 0.01 / this.#size);
  }

  add(init: BodyInit): BodyId {
    const { position, velocity, angularVelocity } = { ...AT_REST, ...init };
    return this.world.addBody({
      ...init,
      shape: scaleShape(init.shape, this.#size),
      position: this.#toWorld(position),
      velocity: scale(velocity, this.timeScale),
      angularVelocity: scale(angularVelocity, 1 / this.timeScale),
      linearDamping: (init.linearDamping ?? 0) / this.timeScale,
    });
  }

  /** A slider may have no limits. */
  join(a: BodyId, b: BodyId | undefined, init: JointInit): void {
    const { motorSpeed = 0, motorTorque = 0 } = init;
    const travel = init.type === 'slider' ? this.#size : 1;
    this.world.addJoint(a, b, {
      ...init,
      anchor: this.#toWorld(init.anchor),
      motorSpeed: (motorSpeed * travel) / this.timeScale,
      motorTorque: (motorTorque * this.#size ** 4) / travel,
    });
  }

  stateOf(id: BodyId): BodyState {
    const { position, rotation, velocity, angularVelocity } = this.world.stateOf(id);
    return {
      position: scale(subtract(position, this.origin), 1 / this.#size),
      rotation,
      velocity: scale(velocity, 1 / this.timeScale),
      angularVelocity: scale(angularVelocity, this.timeScale),
    };
  }

  heightOf(id: BodyId): number {
    return this.stateOf(id).position[1];
  }

  #toWorld(position: Vec3): Vec3 {
    return add(this.origin, scale(position, this.#size));
  }
}
