import type { Vector, World } from '@dimforge/rapier3d-simd-compat';
import { CONTACT_POINT_FLOATS, CONTACT_GAP } from '../../world/backend';
import {
  add,
  combinePoses,
  cross,
  dot,
  rotate,
  scale,
  subtract,
  type Vec3,
} from '../../../core/math/vectors';
import type { Body } from './body';
import { fromVector } from './convert';
import type { States } from './states';

interface ContactPoint {
  point: Vec3;
  /** From the first body to the second. */
  normal: Vec3;
  impulse: number;
}

/** Turns Rapier's manifolds into impact and contact point records. */
export class ContactReader {
  constructor(
    private readonly world: World,
    private readonly states: States,
    /** By the handles of their colliders. */
    private readonly bodies: ReadonlyMap<number, Body>,
  ) {}

  /**
   * Rapier's events tell only of a pair's first touch, and manifolds are slow to read. But to stop
   * two bodies that close at some speed, a step must change the velocity of one by half of that.
   */
  read(): Float32Array {
    const { states } = this;
    let lowest = Infinity;
    for (const { impactThreshold } of this.bodies.values()) {
      if (impactThreshold > 0) lowest = Math.min(lowest, impactThreshold);
    }
    const mayReport = (body: Body): boolean =>
      body.impactThreshold === 0 || states.velocityChange(body) >= lowest / 2;

    const records: number[] = [];
    for (const a of this.bodies.values()) {
      if (!mayReport(a)) continue;
      for (const b of this.#neighboursOf(a)) {
        const threshold = Math.min(a.impactThreshold, b.impactThreshold);
        if (b.slot < a.slot && mayReport(b)) continue;
        if (states.velocityChange(a) + states.velocityChange(b) < threshold) continue;
        if (states.topClosingSpeed(a, b) < threshold) continue;
        this.#addStrongest(a, b, threshold, records);
      }
    }
    return Float32Array.from(records);
  }

  /** Writes as many contact point records as fit, and returns how many. Sleepers keep their manifolds. */
  writeContactPoints(out: Float32Array): number {
    let at = 0;
    for (const b of this.bodies.values()) {
      if (!b.isDynamic) continue;
      for (const a of this.#neighboursOf(b)) {
        if (a.isDynamic && a.slot > b.slot) continue;
        for (const { point, normal } of this.#contactPointsOf(a, b)) {
          if (at === out.length) return at / CONTACT_POINT_FLOATS;
          out.set([...point, ...normal], at);
          at += CONTACT_POINT_FLOATS;
        }
      }
    }
    return at / CONTACT_POINT_FLOATS;
  }

  /** The bodies whose bounds are near this one's. */
  #neighboursOf({ collider }: Body): Body[] {
    const found: Body[] = [];
    this.world.narrowPhase.contactPairsWith(collider.handle, (handle) => {
      const body = this.bodies.get(handle);
      if (body) found.push(body);
    });
    return found;
  }

  #addStrongest(a: Body, b: Body, threshold: number, records: number[]): void {
    const contactPoints = this.#contactPointsOf(a, b);
    if (contactPoints.length === 0) return;
    const [ofA, ofB] = [this.#velocityFieldBefore(a), this.#velocityFieldBefore(b)];
    const speeds = contactPoints.map(({ point, normal }) =>
      dot(subtract(ofA(point), ofB(point)), normal),
    );
    const fastest = speeds.reduce((most, speed) => Math.max(most, speed));
    const strength = Math.max(0, fastest);
    if (strength < threshold) return;
    const { point, normal } = contactPoints[speeds.indexOf(fastest)];
    const impulse = contactPoints.reduce((sum, one) => sum + one.impulse, 0);
    records.push(a.slot, b.slot, ...point, ...normal, strength, impulse);
  }

  #contactPointsOf(a: Body, b: Body): ContactPoint[] {
    const contactPoints: ContactPoint[] = [];
    this.world.contactPair(a.collider, b.collider, (manifold, flipped) => {
      const count = manifold.numContacts();
      if (count === 0) return;
      const first = flipped ? b : a;
      const pose = this.states.before(first.slot);
      const piece = first.pieces?.[manifold.subshape1()];
      const { position, rotation } = piece ? combinePoses(pose, piece) : pose;
      const outward = fromVector(manifold.normal());
      const normal = flipped ? scale(outward, -1) : outward;
      for (let i = 0; i < count; i++) {
        const gap = manifold.contactDist(i);
        const impulse = manifold.contactImpulse(i);
        // Rapier keeps near misses too, but acts only if the gap closes.
        if (gap > CONTACT_GAP && impulse === 0) continue;
        const local = fromVector(manifold.localContactPoint1(i) as Vector);
        const onFirst = add(position, rotate(local, rotation));
        contactPoints.push({ point: add(onFirst, scale(outward, gap / 2)), normal, impulse });
      }
    });
    return contactPoints;
  }

  /** How fast each point of a body was moving before the step. */
  #velocityFieldBefore({ slot, solid }: Body): (point: Vec3) => Vec3 {
    const { position, rotation, velocity, angularVelocity } = this.states.before(slot);
    const centre = add(position, rotate(solid.frame.position, rotation));
    return (point) => add(velocity, cross(angularVelocity, subtract(point, centre)));
  }
}
