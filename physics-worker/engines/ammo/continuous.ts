// Continuous collision. Bullet's own brakes a body as it stops it, which swallows the bounce. This
// only moves the body back, after the step, so that the next step meets it with its velocity whole.
import type Ammo from 'ammo.js/wasm';
import { add, dot, scale, subtract, type Vec3, vec3At } from '../../engine/math';
import { CORE, MOTION_FLOATS } from './before-step';
import type { Body } from './body';
import { obstacleFilter } from './filters';
import { type Layout, ORIGIN } from './layout';
import { castRay, sweepSphere } from './queries';
import type { Runtime } from './runtime';

/** A fast body is swept as a sphere of this share of its inner radius, as Jolt's are. */
const SWEPT_SHARE = 0.75;
/** Being moved by this share of the inner radius to undo an overlap counts as a shove. */
const SHOVE_SHARE = 0.1;
/** A shove can leave a centre just short of a surface, to drift through in the next few steps. */
const STEPS_WATCHED_AFTER_SHOVE = 4;

export class TunnelGuard {
  /** For each slot, how many more steps it is watched for crossing. */
  readonly #watched: Uint8Array;

  constructor(
    private readonly runtime: Runtime,
    private readonly layout: Layout,
    private readonly world: Ammo.btCollisionWorld,
    private readonly motionBeforeStep: Float32Array,
    private readonly timestep: number,
  ) {
    this.#watched = new Uint8Array(motionBeforeStep.length / MOTION_FLOATS);
  }

  /** Looks at one body after a step. It allocates nothing unless the body was fast or shoved. */
  check(body: Body): void {
    const heap = this.runtime.ammo.HEAPF32;
    const at = body.slot * MOTION_FLOATS;
    let travelSquared = 0;
    let shoveSquared = 0;
    for (let i = 0; i < 3; i++) {
      const travel = heap[body.transformWord + ORIGIN + i] - this.motionBeforeStep[at + i];
      travelSquared += travel ** 2;
      shoveSquared +=
        (travel - heap[body.word + this.layout.body.velocity + i] * this.timestep) ** 2;
    }
    const { innerRadius } = body.shape;
    if (travelSquared > (innerRadius * SWEPT_SHARE) ** 2)
      this.#stopAtFirstHit(body, vec3At(this.motionBeforeStep, at + CORE));
    if (shoveSquared > (innerRadius * SHOVE_SHARE) ** 2)
      this.#watched[body.slot] = 1 + STEPS_WATCHED_AFTER_SHOVE;
    if (this.#watched[body.slot] === 0) return;
    this.#watched[body.slot]--;
    this.#undoCrossing(body, vec3At(this.motionBeforeStep, at + CORE));
  }

  #stopAtFirstHit(body: Body, start: Vec3): void {
    const end = body.core;
    const fraction = sweepSphere(
      this.runtime,
      this.world,
      body,
      body.shape.innerRadius * SWEPT_SHARE,
      start,
      end,
    );
    if (fraction === undefined) return;
    body.moveCoreTo(add(start, scale(subtract(end, start), fraction)));
  }

  /** Under a falling heap, Bullet can shove a body's centre through a mesh, and it never returns. */
  #undoCrossing(body: Body, start: Vec3): void {
    const end = body.core;
    const path = subtract(end, start);
    const hit = castRay(this.runtime, this.world, start, path, obstacleFilter(body.def));
    if (!hit) return;
    // Well clear of the surface: half way in, it would be pushed sideways and stay there.
    const out = -Math.sign(dot(hit.normal, path)) * body.shape.innerRadius;
    body.moveCoreTo(add(add(start, scale(path, hit.fraction)), scale(hit.normal, out)));
  }
}
