// Lets some bodies fall while all others hold still, in a take of its own.
import type { Settled } from '../../../core/contracts/sandbox/messages';
import {
  bodiesOf,
  type Body,
  bodyOf,
  endsOf,
  type Id,
  type SceneDocument,
} from '../../../core/document/document';
import type { Update } from '../../../core/document/edit';
import { motionBetween } from '../../../core/document/move';
import { listOf } from '../../../core/document/names';
import { boundsOfEntities, sizeOf } from '../../../core/document/operations/extent';
import { type SettleOrder, settlingDocument } from '../../../core/document/operations/settle';
import { moved } from '../../../core/document/operations/transform';
import { terrainMesh } from '../../../core/document/terrain';
import { type Bounds, boundsOf } from '../../../core/geometry/bounds';
import { turnBetween } from '../../../core/math/rotations';
import {
  dot,
  length,
  type Pose,
  subtract,
  type Vec3,
  vec3At,
  ZERO,
} from '../../../core/math/vectors';
import type { Engine } from '../../world/backend';
import type { ColliderCache } from './collider-cache';
import { startOf } from './snapshot';
import { startHereEdit } from './start-here';
import { startTake, type TakeSession } from './take';
import type { WorldSync } from './world-sync';

/** In s between looks at the bodies. */
const REVIEW = 0.25;
/** All rests once no body has moved by more than this share of its size in so many looks running. */
const REST = { share: 0.001, reviews: 3 };

type Losses = Pick<
  Body,
  'rollingFriction' | 'spinningFriction' | 'linearDamping' | 'angularDamping'
>;

/**
 * The least losses that a body has while it falls: an ideal ball would roll for ever. What still
 * swings or rolls after some seconds is calmed further. Its own values are not changed.
 */
const FALLING: Losses = {
  rollingFriction: 0.03,
  spinningFriction: 0.03,
  linearDamping: 0.1,
  angularDamping: 2,
};
const CALMED: Losses = {
  rollingFriction: 0.1,
  spinningFriction: 0.1,
  linearDamping: 3,
  angularDamping: 6,
};
const CALMED_AFTER = 8;
const MAX_BOUNCE = 0.1;

function withLosses(body: Body, least: Losses): Body {
  const losses = Object.entries(least).map(([key, value]) => [
    key,
    Math.max(value, body[key as keyof Losses]),
  ]);
  const restitution = Math.min(body.restitution, MAX_BOUNCE);
  const unbreakable = { fracture: undefined, glue: undefined };
  return { ...body, ...(Object.fromEntries(losses) as Losses), restitution, ...unbreakable };
}

/** One settling. Call `advance` until it says that it is over, then read the `result`. */
export class Settling {
  readonly #session: TakeSession;
  readonly #sizes = new Map<Id, number>();
  readonly #poses = new Map<Id, Pose>();
  readonly #lost = new Set<Id>();
  #moving: Id[] = [];
  #stillReviews = 0;
  #isCalmed = false;
  /** In m along gravity: a body that is further down than this has nothing left to land on. */
  readonly #abyss: number;

  /** `document` has the order's `freeing` applied. `limit` is in simulated seconds. */
  constructor(
    engine: Engine,
    private readonly document: SceneDocument,
    private readonly units: SettleOrder['units'],
    colliders: ColliderCache,
    private readonly limit: number,
  ) {
    const snapshot = startOf(
      settlingDocument(document, units, (body) => withLosses(body, FALLING)),
    );
    this.#session = startTake(engine, { snapshot }, { colliders, emit: () => undefined });
    for (const body of units.flatMap(([id]) => bodyOf(document, id) ?? [])) {
      this.#sizes.set(body.id, length(sizeOf(colliders.bounds(body.shape))));
      this.#poses.set(body.id, body);
    }
    this.#abyss = this.#depthOfScene(colliders);
  }

  get seconds(): number {
    return this.#session.tickCount * this.#session.timestep;
  }

  /** From 0 to 1: of the bodies that rest, or of the time limit if that is more. */
  get share(): number {
    const resting = this.seconds > 0 ? 1 - this.#moving.length / this.#sizes.size : 0;
    return Math.max(resting, this.seconds / this.limit);
  }

  /** Takes a tick. False once all rests, or the time is up. */
  advance(): boolean {
    const session = this.#session;
    session.tick();
    const isTimeUp = this.seconds >= this.limit - session.timestep / 2;
    if (session.tickCount % Math.ceil(REVIEW / session.timestep) === 0 || isTimeUp) this.#review();
    return this.#stillReviews < REST.reviews && !isTimeUp;
  }

  result(): Settled {
    const { document } = this;
    const namesOf = (ids: readonly Id[]): string =>
      listOf(ids.flatMap((id) => document.entities.get(id)?.name ?? []));
    const isPlaced = (id: Id): boolean => this.#poses.has(id);
    const { update = [] } = startHereEdit(this.#sync.snapshot(), document, document.nextId, 0);
    const changed = update.flatMap(({ id, ...fields }): Update[] => {
      const joint = document.joints.get(id);
      if (joint) return endsOf(joint).some(isPlaced) ? [{ id, ...fields }] : [];
      const { position, rotation } = fields;
      return isPlaced(id)
        ? [{ id, position, rotation, velocity: ZERO, angularVelocity: ZERO }]
        : [];
    });
    for (const [id, parts] of this.units) {
      const [start, end] = [bodyOf(document, id), this.#poses.get(id)];
      if (!start || !end) continue;
      for (const part of parts.flatMap((each) => bodyOf(document, each) ?? []))
        changed.push({ id: part.id, ...moved(part, motionBetween(start, end)) });
    }
    const [moving, lost] = [this.#moving, [...this.#lost]];
    const warnings = [
      moving.length > 0 && `Still moving after the limit of ${this.limit} s: ${namesOf(moving)}.`,
      lost.length > 0 && `Nothing to land on, and so not moved: ${namesOf(lost)}.`,
      ...this.#sync.world.plan.warnings,
    ].filter((warning) => warning !== false);
    return { edit: { update: changed }, seconds: this.seconds, moving, lost, warnings };
  }

  dispose(): void {
    this.#session.dispose();
  }

  get #sync(): WorldSync {
    return this.#session.rules.sync;
  }

  #depthOf(position: Vec3): number {
    const { gravity } = this.document.settings;
    return dot(position, gravity) / (length(gravity) || 1);
  }

  #depthOfScene({ assets }: ColliderCache): number {
    const { terrain, gravity } = this.document.settings;
    const boxes = [boundsOfEntities(bodiesOf(this.document), assets)];
    if (terrain?.type === 'plane') boxes.push({ min: ZERO, max: ZERO });
    else if (terrain) boxes.push(boundsOf([terrainMesh(terrain, assets).positions]));
    const lowestCorner = ({ min, max }: Bounds): Vec3 =>
      vec3At(
        gravity.map((part, i) => (part > 0 ? max[i] : min[i])),
        0,
      );
    return Math.max(...boxes.map((box) => this.#depthOf(lowestCorner(box))));
  }

  #review(): void {
    const sync = this.#sync;
    this.#moving = [];
    for (const [id, before] of this.#poses) {
      const now = sync.has(id) ? sync.stateOf(id) : undefined;
      if (!now || this.#hasFallenAway(id)) {
        if (now) sync.remove(id);
        this.#poses.delete(id);
        this.#lost.add(id);
        continue;
      }
      const travel = length(subtract(now.position, before.position)) / (this.#sizes.get(id) ?? 1);
      if (travel + length(turnBetween(before.rotation, now.rotation)) / 2 > REST.share)
        this.#moving.push(id);
      this.#poses.set(id, now);
    }
    this.#stillReviews = this.#moving.length > 0 ? 0 : this.#stillReviews + 1;
    if (this.seconds < CALMED_AFTER || this.#isCalmed) return;
    this.#isCalmed = true;
    for (const body of this.#moving.map((id) => sync.body(id)))
      sync.put({ ...body, def: withLosses(body.def, CALMED) });
  }

  /** One that hangs by a joint may reach as far down as it likes. */
  #hasFallenAway(id: Id): boolean {
    const margin = 1 + 2 * (this.#sizes.get(id) ?? 0);
    const centre = this.#sync.world.centreOfMass(this.#sync.handleOf(id));
    return this.#depthOf(centre) > this.#abyss + margin && this.#sync.joints.of(id).length === 0;
  }
}
