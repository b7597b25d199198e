import { Map as PersistentMap } from 'immutable';
import { byId, endsOf, type Id } from '../../../core/document/document';
import type { BodyId, JointId } from '../../../core/physics/ids';
import type { World } from '../../world/world';
import type { LiveJoint } from './snapshot';

/** Keeps a world's joints in line with a take's. They come and go in a fixed order. */
export class JointSync {
  #all = PersistentMap<Id, LiveJoint>();
  readonly #inWorld = new Map<Id, JointId>();
  readonly #byBody = new Map<Id, Set<Id>>();

  constructor(
    private readonly world: World,
    private readonly bodyOf: (id: Id) => BodyId,
  ) {}

  get all(): PersistentMap<Id, LiveJoint> {
    return this.#all;
  }

  of(body: Id): LiveJoint[] {
    return [...(this.#byBody.get(body) ?? [])].flatMap((id) => this.#all.get(id) ?? []);
  }

  /** Adds joints, in place of any with their ids. */
  put(joints: readonly LiveJoint[]): void {
    this.remove(joints.map(({ id }) => id));
    for (const joint of joints.toSorted(byId)) {
      const { id, local } = joint;
      this.#all = this.#all.set(id, joint);
      for (const end of endsOf(joint))
        this.#byBody.set(end, (this.#byBody.get(end) ?? new Set<Id>()).add(id));
      const ends = endsOf(joint).map(this.bodyOf);
      // A joint between pinned bodies waits until one of them is free again.
      if (ends.some((end) => this.world.massOf(end) > 0))
        this.#inWorld.set(id, this.world.addLocalJoint(ends[0], ends.at(1), local));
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
}
