import type { BodyState } from '../../../core/physics/defs';
import { type BodyId, type JointId, slotOf } from '../../../core/physics/ids';
import type { World } from '../../world/world';
import type { SceneBody } from '../../../core/document/schema';
import { InputError } from '../../../core/document/input-error';
import type { Stage } from '../../simulation/stage';
import type { Catalog } from './catalog';
import { Ground } from './ground';
import { type Counters, type Layout, type Moment, type Piece, stateAt, type Tie } from './moment';

/** Softer hits than this many m/s make no sound. */
const AUDIBLE_SPEED = 1.5;

/** Fields that an engine cannot change in a body that exists. */
const BUILT_IN = [
  'shape',
  'motion',
  'locks',
  'continuous',
  'linearDamping',
  'angularDamping',
  'rollingFriction',
  'spinningFriction',
] as const;

function needsNewBody(old: SceneBody, next: SceneBody): boolean {
  return BUILT_IN.some(
    (field) =>
      old[field] !== next[field] && JSON.stringify(old[field]) !== JSON.stringify(next[field]),
  );
}

/** Keeps a real world in step with pieces and a layout. */
export class Bench {
  readonly ground: Ground;
  counters: Counters = { nextKey: 0, drops: 0, due: 0 };
  readonly #pieces: (Piece | undefined)[] = [];
  /** The copy of them that moments share, until they change. */
  #copyOfPieces: readonly (Piece | undefined)[] | undefined;
  readonly #bodies = new Map<number, BodyId>();
  readonly #joints = new Map<Tie, JointId>();
  #layout: Layout;

  constructor(
    readonly stage: Stage,
    readonly catalog: Catalog,
  ) {
    this.ground = new Ground(stage, catalog);
    const { gravity, accuracy, substeps } = stage.world.def;
    this.#layout = { gravity, accuracy, substeps, ties: [], revision: 0, isBuiltOn: false };
  }

  get world(): World {
    return this.stage.world;
  }

  get layout(): Layout {
    return this.#layout;
  }

  /** By slot. It changes with the world. */
  get pieces(): readonly (Piece | undefined)[] {
    return this.#pieces;
  }

  takeKey(): number {
    const key = this.counters.nextKey;
    this.counters = { ...this.counters, nextKey: key + 1 };
    return key;
  }

  has(key: number): boolean {
    return this.#bodies.has(key);
  }

  bodyOf(key: number): BodyId {
    const body = this.#bodies.get(key);
    if (body === undefined) throw new InputError('That body is no longer there.');
    return body;
  }

  piece(key: number): Piece {
    return this.#pieces[slotOf(this.bodyOf(key))] as Piece;
  }

  stateOf(key: number): BodyState {
    return this.world.stateOf(this.bodyOf(key));
  }

  /** Adds a piece, or changes the one with its key. Without a state, one that exists moves on. */
  put(piece: Piece, state?: BodyState): void {
    const { def, key } = piece;
    const old = this.has(key) ? this.piece(key).def : undefined;
    if (!old || needsNewBody(old, def))
      return this.#build(piece, state ?? (old ? this.stateOf(key) : def));

    const body = this.bodyOf(key);
    this.#setPiece(body, piece);
    if (
      old.density !== def.density ||
      old.friction !== def.friction ||
      old.restitution !== def.restitution
    ) {
      this.world.setMaterial(body, def);
    }
    if (old.color !== def.color) this.stage.setLook(body, this.catalog.look(def));
    if (state) this.stage.teleport(body, state);
  }

  /** Its ties go with it. */
  remove(key: number): void {
    const { ties } = this.#layout;
    const others = ties.filter(({ a, b }) => a !== key && b !== key);
    if (others.length < ties.length) this.setLayout({ ties: others });
    this.#dropBody(key);
  }

  setLayout(change: Partial<Layout>): void {
    const layout = { ...this.#layout, ...change };
    if (layout.terrain !== this.#layout.terrain) this.ground.set(layout.terrain);
    if (layout.gravity.some((part, i) => part !== this.world.def.gravity[i]))
      this.world.setGravity(layout.gravity);
    const { accuracy, substeps } = layout;
    if (accuracy !== this.#layout.accuracy || substeps !== this.#layout.substeps)
      this.world.setAccuracy({ accuracy, substeps });
    if (layout.engineSettings !== this.#layout.engineSettings)
      this.world.setEngineSettings(layout.engineSettings ?? {});
    this.#layout = layout;
    if (change.ties) this.#syncJoints();
  }

  moment(states: Float32Array = this.world.states().slice()): Moment {
    const pieces = (this.#copyOfPieces ??= [...this.#pieces]);
    return { layout: this.#layout, counters: this.counters, pieces, states, plan: this.world.plan };
  }

  restore({ layout, counters, pieces, states }: Moment): void {
    const wanted = new Set(pieces.map((piece) => piece?.key));
    this.setLayout({
      substeps: undefined,
      engineSettings: undefined,
      terrain: undefined,
      rain: undefined,
      ...layout,
      ties: [],
    });
    for (const key of [...this.#bodies.keys()]) if (!wanted.has(key)) this.#dropBody(key);
    pieces.forEach((piece, slot) => piece && this.put(piece, stateAt(states, slot)));
    this.setLayout({ ties: layout.ties });
    this.counters = counters;
  }

  #setPiece(body: BodyId, piece: Piece | undefined): void {
    this.#pieces[slotOf(body)] = piece;
    this.#copyOfPieces = undefined;
  }

  #build(piece: Piece, state: BodyState): void {
    const { def, key } = piece;
    const init = {
      ...def,
      ...state,
      shape: this.catalog.collider(def.shape),
      impactThreshold: AUDIBLE_SPEED,
    };
    const isTied = this.#layout.ties.some(({ a, b }) => a === key || b === key);
    if (this.has(key)) this.#dropBody(key);
    const body = this.stage.add(init, this.catalog.look(def));
    this.#bodies.set(key, body);
    this.#setPiece(body, piece);
    if (isTied) this.#syncJoints();
  }

  #dropBody(key: number): void {
    const body = this.bodyOf(key);
    // The world takes a body's joints away with it.
    for (const tie of this.#joints.keys())
      if (tie.a === key || tie.b === key) this.#joints.delete(tie);
    this.stage.remove(body);
    this.#bodies.delete(key);
    this.#setPiece(body, undefined);
  }

  #syncJoints(): void {
    const wanted = new Set(this.#layout.ties);
    for (const [tie, joint] of this.#joints) {
      if (wanted.has(tie)) continue;
      this.world.removeJoint(joint);
      this.#joints.delete(tie);
    }
    for (const tie of wanted) {
      const [a, b] = [tie.a, tie.b].map((key) =>
        key === undefined ? undefined : this.bodyOf(key),
      );
      // A tie between pinned bodies waits until one of them is free again.
      const canMove = [a, b].some((body) => body !== undefined && this.world.massOf(body) > 0);
      if (a !== undefined && canMove && !this.#joints.has(tie))
        this.#joints.set(tie, this.world.addLocalJoint(a, b, tie.local));
    }
  }
}
