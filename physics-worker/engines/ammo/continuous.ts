// Continuous collision. Bullet's own brakes a body as it stops it, which swallows the bounce. This
// only moves the body back, after the step, so that the next step meets it with its velocity whole.
import type Ammo from 'ammo.js/wasm';
import { add, dot, length, scale, subtract, type Vec3, vec3At } from '../../../core/math/vectors';
import { CORE, MOTION_FLOATS } from './before-step';
import type { Body } from './body';
import { obstacleFilter } from './filters';
import { type Layout, ORIGIN } from './layout';
import { castRay, sweepSphere } from './queries';
import type { Runtime } from './runtime';

/** A fast body is swept as a sphere of this share of its inner radius, as Jolt's are. */
const SWEPT_SHARE = 0.75;
/** Being moved by this share of the inner radius in 1/60 s to undo an overlap counts as a shove. */
const SHOVE_SHARE = 0.1;
/** A shove can leave a centre just short of a surface, to drift through in the next few steps. */
const STEPS_WATCHED_AFTER_SHOVE = 4;

/** A body that is this many times as long as thick can slip through a mesh at any speed. */
const THIN_RATIO = 5;

export class TunnelGuard {
  /** For each slot, how many more steps it is watched for crossing. */
  readonly #watched: Uint8Array;

  constructor(
    private readonly runtime: Runtime,
    private readonly layout: Layout,
    private readonly world: Ammo.btCollisionWorld,
    private readonly motionBeforeStep: Float32Array,
    /** A game keeps the plain sweep that its scores were made with. */
    private readonly stock: boolean,
    private readonly bodyAt: (slot: number) => Body,
  ) {
    this.#watched = new Uint8Array(motionBeforeStep.length / MOTION_FLOATS);
  }

  /** Looks at one body after a step. It allocates nothing unless the body was fast, shoved or thin. */
  check(body: Body, timestep: number): void {
    const heap = this.runtime.ammo.HEAPF32;
    const at = body.slot * MOTION_FLOATS;
    let travelSquared = 0;
    let shoveSquared = 0;
    for (let i = 0; i < 3; i++) {
      const travel = heap[body.transformWord + ORIGIN + i] - this.motionBeforeStep[at + i];
      travelSquared += travel ** 2;
      shoveSquared += (travel - heap[body.word + this.layout.body.velocity + i] * timestep) ** 2;
    }
    const { innerRadius } = body.shape;
    if (travelSquared > (innerRadius * SWEPT_SHARE) ** 2)
      this.#stopAtFirstHit(body, vec3At(this.motionBeforeStep, at + CORE));
    // A shorter step makes less overlap, and undoes a smaller share of it.
    const shoveShare = SHOVE_SHARE * (this.stock ? 1 : Math.min(1, 60 * timestep) ** 2);
    if (shoveSquared > (innerRadius * shoveShare) ** 2 || (travelSquared > 0 && this.#isThin(body)))
      this.#watched[body.slot] = 1 + STEPS_WATCHED_AFTER_SHOVE;
    if (this.#watched[body.slot] === 0) return;
    this.#watched[body.slot]--;
    this.#undoCrossing(body, vec3At(this.motionBeforeStep, at + CORE));
  }

  #isThin({ shape }: Body): boolean {
    return !this.stock && shape.outerRadius > THIN_RATIO * shape.innerRadius;
  }

  #stopAtFirstHit(body: Body, start: Vec3): void {
    const end = body.core;
    const fraction = this.#firstHit(body, start, end);
    if (fraction === undefined) return;
    const stop = add(start, scale(subtract(end, start), fraction));
    body.moveCoreTo(stop);
    if (!this.stock) this.#giveBackFall(body, subtract(end, stop));
  }

  /** How far from `start` to `end` the body gets, from 0 to 1, if it is stopped. */
  #firstHit(body: Body, start: Vec3, end: Vec3): number | undefined {
    const radius = body.shape.innerRadius * SWEPT_SHARE;
    const path = subtract(end, start);
    const passed = this.stock ? [] : [...body.passesThrough];
    for (;;) {
      const hit = sweepSphere(this.runtime, this.world, body, radius, start, end, passed);
      if (!hit || this.stock) return hit?.fraction;
      // The others stand where they ended, so one that follows this body seems to be in its way.
      const other = this.bodyAt(hit.slot);
      const travel = subtract(
        other.centreOfMass,
        vec3At(this.motionBeforeStep, hit.slot * MOTION_FLOATS),
      );
      const closing = dot(subtract(path, travel), path) / length(path);
      if (!other.isDynamic || closing > radius) return hit.fraction;
      passed.push(other);
    }
  }

  /** Takes out the energy that gravity gave over a path that is undone. Each bounce would gain it. */
  #giveBackFall(body: Body, undone: Vec3): void {
    const { velocity, angularVelocity } = body.getState();
    const share = (2 * dot(body.gravity, undone)) / dot(velocity, velocity);
    if (share > 0 && share < 1)
      body.setVelocity(scale(velocity, Math.sqrt(1 - share)), angularVelocity);
  }

  /** Under a falling heap, Bullet can shove a body's centre through a mesh, and it never returns. */
  #undoCrossing(body: Body, start: Vec3): void {
    const end = body.core;
    const path = subtract(end, start);
    const hit = castRay(this.runtime, this.world, start, path, obstacleFilter(body.def));
    if (!hit) return;
    const outward = scale(hit.normal, -Math.sign(dot(hit.normal, path)));
    // Well clear of the surface: half way in, it would be pushed sideways and stay there.
    const lift = this.#isThin(body)
      ? body.reachFromCore(scale(outward, -1))
      : body.shape.innerRadius;
    body.moveCoreTo(add(add(start, scale(path, hit.fraction)), scale(outward, lift)));
  }
}
