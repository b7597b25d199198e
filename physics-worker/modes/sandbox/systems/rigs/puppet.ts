import type { Clip } from '../../../../../core/document/character';
import type { Id } from '../../../../../core/document/document';
import { isKeyed } from '../../../../../core/document/keyframes';
import { carry } from '../../../../../core/document/move';
import type { RagdollSettings } from '../../../../../core/document/rig-schema';
import {
  bindingOf,
  clipOf,
  clipTime,
  type Limb,
  limbsOf,
  type Ragdoll,
} from '../../../../../core/document/rigs/ragdoll';
import { bodyMass, shapeBounds } from '../../../../../core/document/solids';
import { sumOf } from '../../../../../core/math/statistics';
import {
  clamp,
  combinePoses,
  invertPose,
  length,
  type Pose,
  rotate,
  subtract,
  type Vec3,
  ZERO,
} from '../../../../../core/math/vectors';
import { DEFAULT_SWING } from '../../../../../core/physics/defs';
import type { LiveJoint } from '../../snapshot';
import type { WorldSync } from '../../world-sync';

/** In radians and in m: less than this beyond a joint's range is not worth a new joint. */
const SLACK = { angle: 0.02, distance: 1e-4 };
/** In sizes of the root: a limb that is further than this from its clip is put back. */
const OFF_PATH = 0.25;

/** A cone joint that allows for how its limbs stand: a clip minds no limits. Undefined if it does already. */
function widened(sync: WorldSync, joint: LiveJoint): LiveJoint | undefined {
  const { a, b, local } = joint;
  if (local.type !== 'cone' || b === undefined) return undefined;
  const { inB, swing = DEFAULT_SWING, limits: [min, max] = [-Math.PI, Math.PI] } = local;
  const onB = combinePoses(sync.stateOf(b), inB);
  const { position, rotation } = combinePoses(
    invertPose(onB),
    combinePoses(sync.stateOf(a), local.inA),
  );
  const swung = Math.acos(clamp(rotate([0, 0, 1], rotation)[2], -1, 1));
  const twist = 2 * Math.atan(rotation[2] / rotation[3]) || 0;
  const beyond = Math.max(swung - swing, twist - max, min - twist);
  if (beyond < SLACK.angle && length(position) < SLACK.distance) return undefined;
  return {
    ...joint,
    local: {
      ...local,
      inB: { ...inB, position: carry(inB, position) },
      swing: Math.max(swing, swung),
      limits: [Math.min(min, twist), Math.max(max, twist)],
    },
  };
}

/** A ragdoll in a take. Its limbs are kinematic until it goes limp, which its root's `isReleased` records. */
export class Puppet {
  readonly id: Id;
  readonly settings: RagdollSettings;
  /** In kg. */
  readonly mass: number;
  /** Of its root, in m. */
  readonly #size: number;
  readonly #limbs: Limb[];
  readonly #ids: ReadonlySet<Id | undefined>;
  readonly #playing: { clip: Clip; posesAt: (t: number) => Pose[] } | undefined;

  constructor(
    private readonly sync: WorldSync,
    root: Ragdoll,
  ) {
    const { assets } = sync.colliders;
    this.id = root.id;
    this.settings = root.ragdoll;
    this.#limbs = limbsOf(sync.document, root);
    this.#ids = new Set(this.#limbs.map(({ id }) => id));
    this.mass = sumOf(this.#limbs, (limb) => bodyMass(limb, assets));
    this.#size = length(shapeBounds(root.shape, assets).max);
    const clip = clipOf(root.ragdoll, assets);
    const player =
      clip && bindingOf(root, assets)?.player(this.#limbs, clip, clipTime(root.ragdoll, clip, 0));
    this.#playing = clip && player && { clip, posesAt: (t) => player(t, clip) };
  }

  get isHeld(): boolean {
    return this.sync.has(this.id) && !this.sync.body(this.id).isReleased;
  }

  /** Of its root. */
  get position(): Vec3 {
    return this.sync.stateOf(this.id).position;
  }

  has(id: Id | undefined): boolean {
    return this.#ids.has(id);
  }

  /** Takes the limbs along the clip from one time of the take to the next, in s. */
  play(now: number, next: number): void {
    const { sync, settings } = this;
    for (const limb of this.#free()) {
      const live = sync.body(limb.id);
      if (live.def.motion === 'kinematic') continue;
      const state = { ...sync.stateOf(limb.id), velocity: ZERO, angularVelocity: ZERO };
      sync.put({ ...live, def: { ...limb, motion: 'kinematic' } }, state);
    }
    if (!this.#playing) return;
    const { clip, posesAt } = this.#playing;
    const to = clipTime(settings, clip, next);
    const hasEnded = to === clipTime(settings, clip, now);
    const [before, after] = [posesAt(hasEnded ? to : Math.max(0, to - (next - now))), posesAt(to)];
    for (const limb of this.#free()) {
      const [i, body] = [this.#limbs.indexOf(limb), sync.handleOf(limb.id)];
      // A clip that starts over, or a limb that has been moved, jumps: travelling there would shoot things off.
      const offPath = length(subtract(sync.stateOf(limb.id).position, before[i].position));
      if (offPath > OFF_PATH * this.#size) sync.stage.teleport(body, before[i]);
      sync.world.setTarget(body, after[i]);
    }
  }

  /** The limbs keep the velocities that the clip gave them. */
  goLimp(): void {
    const { sync } = this;
    for (const def of this.#free()) sync.put({ ...sync.body(def.id), def });
    sync.put({ ...sync.body(this.id), isReleased: true });
    const joints = this.#free().flatMap(({ id }) =>
      sync.joints.of(id).filter(({ a, b }) => a === id && this.has(b)),
    );
    sync.joints.put(joints.flatMap((joint) => widened(sync, joint) ?? []));
  }

  /** One that has been pinned or keyed is left to itself. */
  #free(): Limb[] {
    return this.#limbs.filter(
      (limb) => limb.motion === 'dynamic' && !isKeyed(limb) && this.sync.has(limb.id),
    );
  }
}
