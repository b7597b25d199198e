import { Map as PersistentMap } from 'immutable';
import { byId, endsOf, type Id } from '../../../core/document/document';
import type { BodyId, JointId } from '../../../core/physics/ids';
import type { ClusteredWorld } from '../../world/clusters/clustered-world';
import type { JointImpulse } from '../../world/stepping/joint-estimates';
import type { LiveJoint } from './snapshot';

/** Keeps a world's joints in line with a take's. They come and go in a fixed order. */
export class JointSync {
  #all = PersistentMap<Id, LiveJoint>();
  readonly #inWorld = new Map<Id, JointId>();
  readonly #byBody = new Map<Id, Set<Id>>();

  constructor(
    private readonly world: ClusteredWorld,
    private readonly bodyOf: (id: Id) => BodyId,
  ) {}

  get all(): PersistentMap<Id, LiveJoint> {
    return this.#all;
  }

  of(body: Id): LiveJoint[] {
    return [...(this.#byBody.get(body) ?? [])].flatMap((id) => this.#all.get(id) ?? []);
  }

  /** Over the last step, of a joint that can break. */
  impulseOf(id: Id): JointImpulse | undefined {
    const joint = this.#inWorld.get(id);
    const isMeasured = joint !== undefined && this.#all.get(id)?.local.measured;
    return isMeasured ? this.world.jointImpulse(joint) : undefined;
  }

  /** Adds joints, in place of any with their ids. */
  put(joints: readonly LiveJoint[]): void {
    this.remove(joints.map(({ id }) => id));
    for (const joint of joints.toSorted(byId)) {
      const { id } = joint;
      this.#all = this.#all.set(id, joint);
      for (const end of endsOf(joint))
        this.#byBody.set(end, (this.#byBody.get(end) ?? new Set<Id>()).add(id));
      this.#addToWorld(joint);
    }
  }

  remove(ids: readonly Id[]): void {
    const made = ids.flatMap((id) => this.#inWorld.get(id) ?? []);
    for (const joint of made.sort((a, b) => a - b)) this.world.removeJoint(joint);
    for (const id of ids) {
      const joint = this.#all.get(id);
      for (const end of joint ? endsOf(joint) : []) this.#byBody.get(end)?.delete(id);
      this.#all = this.#all.delete(id);
      this.#inWorld.delete(id);
    }
  }

  #addToWorld(joint: LiveJoint): void {
    const { world } = this;
    const { id, local } = joint;
    const ends = endsOf(joint).map(this.bodyOf);
    const carriers = ends.map((end) => world.carrierOf(end));
    // One between pinned bodies, or within a cluster, waits until its ends can move apart again.
    if (carriers[0] === carriers.at(1) || carriers.every((end) => world.massOf(end) === 0)) return;
    const [inA, inB = local.inB] = ends.map((end, i) =>
      world.onCarrier(end, i === 0 ? local.inA : local.inB),
    );
    this.#inWorld.set(id, world.addLocalJoint(carriers[0], carriers.at(1), { ...local, inA, inB }));
  }
}
