import {
  add,
  combinePoses,
  invertPose,
  NO_ROTATION,
  type Pose,
  scale,
  type Vec3,
  ZERO,
} from '../../../core/math/vectors';
import { AT_REST, type BodyState } from '../../../core/physics/defs';
import type { BodyId } from '../../../core/physics/ids';
import type { ImpactEvent } from '../impact-events';
import type { SensorOverlap } from '../sensors';
import { type RayHit, World } from '../world';
import {
  carrierState,
  type Cluster,
  memberAt,
  memberState,
  velocityAt,
  writeMemberPoses,
  writeMemberStates,
} from './cluster';
import { carrierOf, type Member, memberOf } from './member';

/** Dynamic bodies that are to be one. */
export interface Grouping {
  bodies: readonly BodyId[];
  /** Whether they stay where they are. */
  isFixed: boolean;
}

/**
 * A world in which bodies can be one rigid body. Each keeps its id, its slot and a state of its own,
 * while the engine has one compound, their carrier, in their place. A member must be on its own again
 * before it is removed or changes its material, and a joint goes on its carrier.
 */
export class ClusteredWorld extends World {
  readonly #byCarrier = new Map<BodyId, Cluster>();
  readonly #byMember = new Map<BodyId, { cluster: Cluster; member: Member }>();

  /** The body that moves it, which is itself unless it is in a cluster. */
  carrierOf(id: BodyId): BodyId {
    return this.#byMember.get(id)?.cluster.carrier ?? id;
  }

  /** A frame on a body, as its carrier has it. */
  onCarrier(id: BodyId, frame: Pose): Pose {
    const pose = this.#byMember.get(id)?.member.pose;
    return pose ? combinePoses(pose, frame) : frame;
  }

  /**
   * Makes each group one body as it stands and moves. A cluster that any of them was in ends, and the
   * rest of its members are on their own, as is a group of one that is not fixed. Their joints go.
   */
  regroup(groups: readonly Grouping[]): void {
    const named = groups.flatMap(({ bodies }) => bodies);
    const ending = new Set(named.flatMap((id) => this.#byMember.get(id)?.cluster ?? []));
    const states = new Map([...ending].map((old) => [old, super.stateOf(old.carrier)]));
    const forming = groups.filter(({ bodies, isFixed }) => bodies.length > 1 || isFixed);
    const drafts = forming.map((group) => this.#draft(group));
    const staying = new Set(forming.flatMap(({ bodies }) => bodies));

    for (const id of staying) if (!this.#byMember.has(id)) this.withdraw(id);
    for (const [cluster, state] of states) {
      this.#byCarrier.delete(cluster.carrier);
      this.removeBody(cluster.carrier);
      for (const member of cluster.members) {
        this.#byMember.delete(member.id);
        if (!staying.has(member.id)) this.restore(member.id, memberState(cluster, member, state));
      }
    }
    for (const { def, members, centre } of drafts) {
      const cluster = { carrier: this.addBody(def), members, centre };
      this.#byCarrier.set(cluster.carrier, cluster);
      for (const member of members) this.#byMember.set(member.id, { cluster, member });
    }
  }

  /** Without carriers. */
  override bodyIds(): BodyId[] {
    return super.bodyIds().filter((id) => !this.#byCarrier.has(id));
  }

  override stateOf(id: BodyId): BodyState {
    const place = this.#byMember.get(id);
    const state = super.stateOf(place?.cluster.carrier ?? id);
    return place ? memberState(place.cluster, place.member, state) : state;
  }

  /** Its cluster goes along. */
  override setState(id: BodyId, state: Partial<BodyState>): void {
    const place = this.#byMember.get(id);
    if (!place) return super.setState(id, state);
    const { cluster, member } = place;
    super.setState(cluster.carrier, carrierState(cluster, member, { ...AT_REST, ...state }));
  }

  override setVelocity(id: BodyId, velocity: Vec3, angular?: Vec3): void {
    const place = this.#byMember.get(id);
    if (!place) return super.setVelocity(id, velocity, angular);
    const { cluster, member } = place;
    if (this.massOf(cluster.carrier) === 0) return;
    const state = super.stateOf(cluster.carrier);
    const wanted = { ...state, velocity, angularVelocity: angular ?? state.angularVelocity };
    super.setVelocity(cluster.carrier, velocityAt(wanted, member.centre, cluster.centre), angular);
  }

  override applyForce(id: BodyId, force: Vec3, point?: Vec3): void {
    super.applyForce(this.carrierOf(id), force, point ?? this.#centreOfMember(id));
  }

  override applyImpulse(id: BodyId, impulse: Vec3, point?: Vec3): void {
    super.applyImpulse(this.carrierOf(id), impulse, point ?? this.#centreOfMember(id));
  }

  /** A cluster's are told as those of the member that was hit. */
  override impacts(): ImpactEvent[] {
    const impacts = super.impacts();
    if (this.#byCarrier.size === 0) return impacts;
    return impacts.map((impact) => {
      const [a, b] = [impact.a, impact.b].map((id) => this.#bodyAt(id, impact.point));
      return { ...impact, a, b };
    });
  }

  override castRay(origin: Vec3, path: Vec3, mask?: number): RayHit | undefined {
    const hit = super.castRay(origin, path, mask);
    return hit && { ...hit, body: this.#bodyAt(hit.body, hit.point) };
  }

  /** A cluster in a sensor is told as its first member. */
  override sensorOverlaps(): SensorOverlap[] {
    return super.sensorOverlaps().map((overlap) => {
      const sensors = this.#byCarrier
        .get(overlap.owner)
        ?.members.flatMap(
          ({ id, def }) => def.sensors?.map((_, sensor) => ({ owner: id, sensor })) ?? [],
        );
      const body = this.#byCarrier.get(overlap.body)?.members[0].id ?? overlap.body;
      return { ...overlap, ...sensors?.[overlap.sensor], body };
    });
  }

  /** A cluster counts as one of those that are awake. */
  override writePoses(out: Float32Array): number {
    const awake = super.writePoses(out);
    for (const cluster of this.#byCarrier.values()) writeMemberPoses(cluster, out);
    return awake;
  }

  override writeStates(out: Float32Array): void {
    super.writeStates(out);
    for (const cluster of this.#byCarrier.values()) writeMemberStates(cluster, out);
  }

  #centreOfMember(id: BodyId): Vec3 | undefined {
    return this.#byMember.has(id) ? this.centreOfMass(id) : undefined;
  }

  #bodyAt(id: BodyId, point: Vec3): BodyId {
    const cluster = this.#byCarrier.get(id);
    return cluster ? memberAt(cluster, super.stateOf(id), point).id : id;
  }

  #draft({ bodies, isFixed }: Grouping): ReturnType<typeof carrierOf> & Pick<Cluster, 'members'> {
    const places = bodies.flatMap((id) => this.#byMember.get(id) ?? []);
    const old = places.at(0)?.cluster;
    const isMostOfIt =
      old !== undefined &&
      2 * places.length > old.members.length &&
      bodies.every((id) => this.#byMember.get(id)?.cluster === old);
    const motion = isFixed ? 'static' : 'dynamic';
    if (isMostOfIt) {
      const members = places.map(({ member }) => member);
      const [{ def, centre }, state] = [carrierOf(members), super.stateOf(old.carrier)];
      const velocity = velocityAt(state, old.centre, centre);
      return { def: { ...def, ...state, velocity, motion, asleep: false }, centre, members };
    }
    const states = bodies.map((id) => this.stateOf(id));
    const frame = { position: states[0].position, rotation: NO_ROTATION };
    const members = bodies.map((id, i) =>
      memberOf(id, this.defOf(id), combinePoses(invertPose(frame), states[i])),
    );
    const mass = members.reduce((sum, member) => sum + member.mass, 0);
    const mean = (key: 'velocity' | 'angularVelocity'): Vec3 =>
      states.reduce((sum, state, i) => add(sum, scale(state[key], members[i].mass / mass)), ZERO);
    const state = {
      ...frame,
      velocity: mean('velocity'),
      angularVelocity: mean('angularVelocity'),
    };
    const asleep = places.length === 0 && members.every(({ def }) => def.asleep);
    const { def, centre } = carrierOf(members);
    return { def: { ...def, ...state, motion, asleep }, centre, members };
  }
}
