import type { Id } from '../../../../core/document/document';
import { connectedGroups } from '../../../../core/collections/disjoint-sets';
import type { BodyId } from '../../../../core/physics/ids';
import type { ClusteredWorld } from '../../../world/clusters/clustered-world';
import type { JointSync } from '../joint-sync';
import type { LiveCluster } from '../snapshot';

/** What is left of a cluster as these members: the groups of them that are still bonded. */
export const partsOf = (cluster: LiveCluster, members: readonly Id[]): LiveCluster[] =>
  connectedGroups(members, (id) => cluster.bonds.get(id) ?? []).map((group) => ({
    ...cluster,
    members: group,
  }));

export const isFixed = ({ members, anchors }: LiveCluster): boolean =>
  members.some((id) => anchors.has(id));

/** Keeps a world's clusters in line with a take's. */
export class ClusterSync {
  #all: readonly LiveCluster[] = [];
  readonly #byMember = new Map<Id, LiveCluster>();
  /** Those that the world has as separate bodies until `mend`. */
  readonly #loose = new Set<LiveCluster>();

  constructor(
    private readonly world: ClusteredWorld,
    private readonly joints: JointSync,
    private readonly handles: ReadonlyMap<Id, BodyId>,
  ) {}

  get all(): readonly LiveCluster[] {
    return this.#all;
  }

  of(id: Id): LiveCluster | undefined {
    return this.#byMember.get(id);
  }

  /** The members of `old` that none of `next` has are on their own. */
  replace(old: readonly LiveCluster[], next: readonly LiveCluster[]): void {
    if (old.length + next.length === 0) return;
    const kept = next.filter((cluster) => cluster.members.length > 1 || isFixed(cluster));
    const gone = new Set(old);
    for (const cluster of old) {
      this.#loose.delete(cluster);
      for (const id of cluster.members) this.#byMember.delete(id);
    }
    for (const cluster of kept) for (const id of cluster.members) this.#byMember.set(id, cluster);
    this.#all = [...this.#all.filter((cluster) => !gone.has(cluster)), ...kept];
    const freed = old.flatMap(({ members }) => members.filter((id) => !this.#byMember.has(id)));
    this.#regroup(kept, freed);
  }

  /** Takes them out of their clusters, which may fall apart for it. */
  release(ids: Iterable<Id>): void {
    const leaving = new Set(ids);
    const old = [...new Set([...leaving].flatMap((id) => this.of(id) ?? []))];
    this.replace(old, this.#remainsOf(old, leaving));
  }

  /** Lets the world change or remove a body. Its cluster is whole again after `mend`. */
  loosen(id: Id): void {
    const cluster = this.of(id);
    if (!cluster || this.#loose.has(cluster)) return;
    this.#loose.add(cluster);
    this.#regroup([], cluster.members);
  }

  mend(): void {
    if (this.#loose.size > 0) this.replace([...this.#loose], this.#remainsOf([...this.#loose]));
  }

  /** For bodies that are all on their own. */
  restore(clusters: readonly LiveCluster[]): void {
    this.replace([], this.#remainsOf(clusters));
  }

  #remainsOf(clusters: readonly LiveCluster[], leaving?: ReadonlySet<Id>): LiveCluster[] {
    const stays = (id: Id): boolean => this.handles.has(id) && !leaving?.has(id);
    return clusters.flatMap((cluster) => partsOf(cluster, cluster.members.filter(stays)));
  }

  #regroup(clusters: readonly LiveCluster[], alone: readonly Id[]): void {
    const handlesOf = (ids: readonly Id[]): BodyId[] =>
      ids.flatMap((id) => this.handles.get(id) ?? []);
    const ids = [...clusters.flatMap(({ members }) => members), ...alone];
    const joints = [...new Set(ids.flatMap((id) => this.joints.of(id)))];
    this.joints.remove(joints.map(({ id }) => id));
    this.world.regroup([
      ...clusters.map((one) => ({ bodies: handlesOf(one.members), isFixed: isFixed(one) })),
      ...handlesOf(alone).map((body) => ({ bodies: [body], isFixed: false })),
    ]);
    this.joints.put(joints);
  }
}
