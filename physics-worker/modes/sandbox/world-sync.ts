import { List } from 'immutable';
import type { Break } from '../../../core/contracts/sandbox/breaks';
import { breakableJointsIn } from '../../../core/document/breaking/rules';
import {
  type Body,
  type Id,
  jointsOf,
  type SceneDocument,
  type SceneSettings,
} from '../../../core/document/document';
import { InputError } from '../../../core/document/input-error';
import { isKeyed } from '../../../core/document/keyframes';
import { finishOf } from '../../../core/document/operations/materials';
import { sameData } from '../../../core/collections/same-data';
import { merged } from '../../../core/collections/merged';
import type { BodyDef, BodyState } from '../../../core/physics/defs';
import { type BodyId, slotOf } from '../../../core/physics/ids';
import type { Stage } from '../../simulation/stage';
import type { ClusteredWorld } from '../../world/clusters/clustered-world';
import { audibleSpeed } from './audible-speed';
import { ClusterSync } from './breaking/cluster-sync';
import type { ColliderCache } from './collider-cache';
import { Ground } from './ground';
import { JointSync } from './joint-sync';
import { type Counters, type LiveBody, motionOf, type Snapshot, stateAt } from './snapshot';

const MATERIAL = ['density', 'friction', 'restitution'] as const;
/** A change of any other field takes a new body in the engine. */
const CHANGEABLE = new Set<string>([
  ...MATERIAL,
  ...['name', 'parent', 'source', 'hidden', 'locked', 'color', 'finish', 'asleep'],
  ...['keyframes', 'release'],
  ...['position', 'rotation', 'velocity', 'angularVelocity'],
]);

function needsNewBody(old: Body, next: Body): boolean {
  const fields = old === next ? [] : (Object.keys({ ...old, ...next }) as (keyof Body)[]);
  return fields.some((field) => !CHANGEABLE.has(field) && !sameData(old[field], next[field]));
}

/** In m/s: the softest hit that can break anything of it. */
function weakestOf({ def, piece }: LiveBody): number {
  const { fracture, glue } = piece?.whole.def ?? def;
  return Math.min(fracture?.strength ?? Infinity, glue?.strength ?? Infinity);
}

/** Keeps a real world in line with a take's bodies, joints and settings. */
export class WorldSync {
  readonly ground: Ground;
  readonly joints: JointSync;
  readonly clusters: ClusterSync;
  counters: Counters;
  breaks = List<Break>();
  readonly #bodies: (LiveBody | undefined)[] = [];
  /** The copy of them that snapshots share, until they change. */
  #sharedBodies: readonly (LiveBody | undefined)[] | undefined;
  readonly #handles = new Map<Id, BodyId>();
  /** By the ids of the bodies that have shattered. */
  readonly #pieces = new Map<Id, Set<Id>>();
  #document: SceneDocument;

  constructor(
    readonly stage: Stage<ClusteredWorld>,
    readonly colliders: ColliderCache,
    start: Snapshot,
  ) {
    this.ground = new Ground(stage, colliders);
    this.joints = new JointSync(stage.world, (id) => this.handleOf(id));
    this.clusters = new ClusterSync(stage.world, this.joints, this.#handles);
    this.counters = start.counters;
    this.#document = start.document;
    this.restore(start);
  }

  get world(): ClusteredWorld {
    return this.stage.world;
  }

  get document(): SceneDocument {
    return this.#document;
  }

  get settings(): SceneSettings {
    return this.#document.settings;
  }

  /** By slot. It changes with the world. */
  get bodies(): readonly (LiveBody | undefined)[] {
    return this.#bodies;
  }

  /** Takes over its settings. Its bodies and joints are for the caller to put in. */
  setDocument(document: SceneDocument): void {
    const { world } = this;
    const { terrain, gravity, accuracy, substeps, engineSettings = {} } = document.settings;
    this.#document = document;
    this.ground.set(terrain);
    if (gravity.some((part, i) => part !== world.def.gravity[i])) world.setGravity(gravity);
    if (accuracy !== world.def.accuracy || substeps !== world.def.substeps)
      world.setAccuracy({ accuracy, substeps });
    if (!sameData(engineSettings, world.def.engineSettings))
      world.setEngineSettings(engineSettings);
  }

  /** A number for a body that the take adds. Its complement, `~serial`, is that body's id. */
  takeSerial(): number {
    const serial = this.counters.nextSerial;
    this.counters = { ...this.counters, nextSerial: serial + 1 };
    return serial;
  }

  has(id: Id): boolean {
    return this.#handles.has(id);
  }

  handleOf(id: Id): BodyId {
    const handle = this.#handles.get(id);
    if (handle === undefined) throw new InputError('That body is no longer there.');
    return handle;
  }

  body(id: Id): LiveBody {
    return this.#bodies[slotOf(this.handleOf(id))] as LiveBody;
  }

  /** None unless it has shattered. */
  piecesOf(id: Id): LiveBody[] {
    return [...(this.#pieces.get(id) ?? [])].map((piece) => this.body(piece));
  }

  stateOf(id: Id): BodyState {
    return this.world.stateOf(this.handleOf(id));
  }

  /** Adds a body, or changes the one with its id. Without a state, one that exists moves on. */
  put(body: LiveBody, state?: BodyState): void {
    const { def, id } = body;
    const old = this.has(id) ? this.body(id) : undefined;
    if (
      !old ||
      motionOf(old) !== motionOf(body) ||
      weakestOf(old) !== weakestOf(body) ||
      needsNewBody(old.def, def)
    )
      return this.#build(body, state ?? (old ? this.stateOf(id) : def));

    const handle = this.handleOf(id);
    this.#setSlot(handle, body);
    if (
      old.slipsUntil !== body.slipsUntil ||
      MATERIAL.some((field) => old.def[field] !== def[field])
    ) {
      this.clusters.loosen(id);
      this.world.setMaterial(handle, this.#physicsOf(body));
    }
    if (
      old.piece !== body.piece ||
      old.def.color !== def.color ||
      finishOf(old.def) !== finishOf(def) ||
      old.isHidden !== body.isHidden
    )
      this.stage.setLook(handle, this.colliders.look(body));
    if (state) this.stage.teleport(handle, state);
  }

  /** Its joints go with it. */
  remove(id: Id): void {
    const [handle, { piece }] = [this.handleOf(id), this.body(id)];
    this.clusters.loosen(id);
    if (piece) this.#pieces.get(piece.whole.id)?.delete(id);
    this.joints.remove(this.joints.of(id).map((joint) => joint.id));
    this.stage.remove(handle);
    this.#handles.delete(id);
    this.#setSlot(handle, undefined);
  }

  /** Gives a body without joints another id. The engine does not notice. */
  renumber(id: Id, next: Id): void {
    const [handle, old] = [this.handleOf(id), this.body(id)];
    const body = { ...old, id: next, def: { ...old.def, id: next } };
    this.#handles.delete(id);
    this.#handles.set(next, handle);
    this.#setSlot(handle, body);
    this.stage.setLook(handle, this.colliders.look(body));
  }

  snapshot(states: Float32Array = this.world.states().slice()): Snapshot {
    const { document, joints, counters, clusters, breaks, world } = this;
    const bodies = (this.#sharedBodies ??= [...this.#bodies]);
    return {
      document,
      joints: joints.all,
      counters,
      clusters: clusters.all,
      breaks,
      bodies,
      states,
      plan: world.plan,
    };
  }

  restore({
    document,
    joints,
    counters,
    clusters = [],
    breaks = List(),
    bodies,
    states,
  }: Snapshot): void {
    const wanted = new Set(bodies.map((body) => body?.id));
    this.setDocument(document);
    this.joints.remove([...this.joints.all.keys()]);
    this.clusters.replace(this.clusters.all, []);
    for (const id of [...this.#handles.keys()]) if (!wanted.has(id)) this.remove(id);
    bodies.forEach((body, slot) => body && this.put(body, stateAt(states, slot)));
    this.clusters.restore(clusters);
    this.joints.put([...joints.values()]);
    this.counters = counters;
    this.breaks = breaks;
  }

  /** An estimate of a joint's load has to hear of all that rests on its rig. */
  #bearsOnBreakableJoint(id: Id): boolean {
    const document = this.#document;
    return breakableJointsIn(document.joints).length > 0 && jointsOf(document, id).length > 0;
  }

  #physicsOf({ def, slipsUntil }: LiveBody): BodyDef {
    const physics = this.colliders.physicsOf(def);
    return slipsUntil === undefined ? physics : { ...physics, friction: 0 };
  }

  #setSlot(handle: BodyId, body: LiveBody | undefined): void {
    this.#bodies[slotOf(handle)] = body;
    this.#sharedBodies = undefined;
  }

  #build(body: LiveBody, state: BodyState): void {
    const { def, id } = body;
    const { position, rotation, velocity, angularVelocity } = state;
    const init = merged(this.#physicsOf(body), {
      motion: motionOf(body),
      ...{ position, rotation, velocity, angularVelocity },
      // One that has left its start has been woken.
      asleep:
        def.asleep &&
        !isKeyed(def) &&
        position.every((x, i) => Math.fround(x) === Math.fround(def.position[i])),
      impactThreshold: this.#bearsOnBreakableJoint(id)
        ? 0
        : Math.min(audibleSpeed(def, this.colliders.assets), weakestOf(body)),
      isDebris: (body.piece ?? def.glue) !== undefined,
    });
    const joints = this.joints.of(id);
    if (this.has(id)) this.remove(id);
    const handle = this.stage.add(init, this.colliders.look(body));
    this.#handles.set(id, handle);
    this.#setSlot(handle, body);
    const whole = body.piece?.whole.id;
    if (whole !== undefined)
      this.#pieces.set(whole, (this.#pieces.get(whole) ?? new Set<Id>()).add(id));
    this.joints.put(joints);
  }
}
