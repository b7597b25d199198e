import type { Id, SceneDocument } from '../../../../core/document/document';
import { isKeyed, jumpsBetween, poseAt } from '../../../../core/document/keyframes';
import { MAX_SPEED } from '../../../../core/document/schema';
import { turnBetween } from '../../../../core/math/rotations';
import { length, type Pose, subtract, ZERO } from '../../../../core/math/vectors';
import type { BodyState } from '../../../../core/physics/defs';
import type { System } from '../../../simulation/system';
import { motionTo } from '../../../world/kinematic-targets';
import type { LiveBody } from '../snapshot';
import type { WorldSync } from '../world-sync';

/** In m and radians. A body further than this from its path has been moved, and is put back. */
const OFF_PATH = { distance: 0.001, angle: 0.05 };

const distance = (a: Pose, b: Pose): number => length(subtract(a.position, b.position));

/** Drives keyed bodies along their keys, and hands each to physics at its release. */
export class Keyframes implements System {
  #keyed: { document?: SceneDocument; ids: Id[] } = { ids: [] };

  /** `tick` gives the one that the world stands at. */
  constructor(
    private readonly sync: WorldSync,
    private readonly tick: () => number,
  ) {}

  beforeStep(): void {
    const { sync } = this;
    const [now, next] = [this.#time(), this.#time(1)];
    for (const id of this.#ids()) {
      if (!sync.has(id)) continue;
      const { def, isReleased } = this.#bringUpToDate(sync.body(id));
      if (isReleased || !def.keyframes) continue;
      const [from, to] = [poseAt(def, now), poseAt(def, next)];
      // Travelling such a way in one tick would shoot off whatever is in it.
      if (jumpsBetween(def, now, next) || distance(from, to) > MAX_SPEED * (next - now))
        sync.stage.teleport(sync.handleOf(id), to);
      else sync.world.setTarget(sync.handleOf(id), to);
    }
  }

  afterChange(): void {
    const { sync } = this;
    if (this.tick() === 0) return;
    for (const id of this.#ids()) if (sync.has(id)) this.#bringUpToDate(sync.body(id));
  }

  #time(ticksOn = 0): number {
    return (this.tick() + ticksOn) * this.sync.settings.timestep;
  }

  #ids(): readonly Id[] {
    const { document } = this.sync;
    if (this.#keyed.document !== document) {
      const ids: Id[] = [];
      document.entities.forEach((entity) => {
        if (entity.kind === 'body' && isKeyed(entity)) ids.push(entity.id);
      });
      this.#keyed = { document, ids: ids.sort((a, b) => a - b) };
    }
    return this.#keyed.ids;
  }

  /** Makes it free or driven as the time says, and puts a driven one on its path. */
  #bringUpToDate(body: LiveBody): LiveBody {
    const { sync } = this;
    const { id, def } = body;
    const isDue = def.release !== undefined && this.#time(0.5) > def.release;
    if (isDue !== Boolean(body.isReleased)) {
      const state = isDue && def.keyframes ? this.#stateAtRelease(body) : undefined;
      sync.put({ ...body, isReleased: isDue }, state);
    }
    if (!isDue && def.keyframes) {
      const [state, pose] = [sync.stateOf(id), poseAt(def, this.#time())];
      if (
        distance(state, pose) > OFF_PATH.distance + 1e-6 * length(pose.position) ||
        length(turnBetween(state.rotation, pose.rotation)) > OFF_PATH.angle
      )
        sync.stage.teleport(sync.handleOf(id), pose);
    }
    return sync.body(id);
  }

  /** It keeps the velocity that its keys gave it just before, or at time 0 just after. */
  #stateAtRelease({ id, def }: LiveBody): BodyState {
    const { world, settings } = this.sync;
    const span = settings.timestep;
    const from = Math.max(0, (def.release ?? 0) - span);
    const solid = world.defOf(this.sync.handleOf(id));
    const motion = jumpsBetween(def, from, from + span)
      ? undefined
      : motionTo(solid, poseAt(def, from), poseAt(def, from + span), span);
    return { ...poseAt(def, this.#time()), velocity: ZERO, angularVelocity: ZERO, ...motion };
  }
}
