import type { BodyState } from '../../physics/defs';
import type { TriangleMesh } from '../../geometry/shape';
import type { Quat, Vec3 } from '../../math/vectors';
import type { StepPlan } from '../../physics/step-plan';
import type { Assets } from '../../document/assets';
import type { Painted } from '../../document/breaking/piece-models';
import type { BodyPiece } from '../../document/breaking/pieces';
import type { Change } from '../../document/change';
import type { Body, Id } from '../../document/document';
import type { Edit } from '../../document/edit';
import type { SettleOrder } from '../../document/operations/settle';
import type { SceneData, SceneShape, SceneTerrain } from '../../document/schema';
import type { Mark, TraceLayout, TraceRows } from '../instruments';
import type { Break } from './breaks';
import type { TakeCommand } from './commands';
import type { Recording, ReplayStatus } from './replay';

export type { Quat, TriangleMesh, Vec3 };

export const SandboxModel = {
  box: 1,
  sphere: 2,
  capsule: 3,
  cylinder: 4,
  /** The first of those that `model` events announce. */
  imported: 10,
} as const;

export type ModelShape = Extract<SceneShape, { type: 'model' }>;

export interface Impact {
  point: Vec3;
  /** Closing speed in m/s. */
  strength: number;
  /** What gave way, if this is the sound of that. */
  breaks?: Break['kind'];
}

export interface TimedImpact extends Impact {
  /** The one whose step it happened in. */
  tick: number;
}

/** The watched body at the tick that is shown. */
export interface WatchedBody {
  def: Body;
  state: BodyState;
}

/** What the page wants to be kept told of. */
export interface Watch {
  selected?: Id;
  contacts?: boolean;
  velocities?: boolean;
  /** The selected body's arrows, trail and plots. */
  trace?: boolean;
}

/** Lists of lines have six floats each: two points, or a point and a vector. */
export interface SceneStatus {
  /** The ticks that the timeline holds, and the one that is shown. */
  first: number;
  last: number;
  shown: number;
  selected?: WatchedBody;
  /** Three lines a joint: its first body to its anchor, anchor to anchor, and on to the other body. */
  joints: Float32Array;
  contacts?: Float32Array;
  velocities?: Float32Array;
  replay?: ReplayStatus;
  /** The ticks at which something broke, up to the present. Of those close together, the first. */
  breaks?: readonly number[];
}

export interface Picked {
  /** Undefined for the terrain. */
  id?: Id;
  /** If that body has shattered, the piece of it. */
  piece?: Id;
  point: Vec3;
  normal: Vec3;
}

/** In simulated seconds: how long Settle waits for all to rest. */
export const SETTLE_LIMIT = 30;

export interface Settled {
  /** Makes the bodies start where they have come to rest. */
  edit: Edit;
  /** How long that took in the simulation. */
  seconds: number;
  /** Those that never rested, and of those that fell past everything. */
  moving: Id[];
  lost: Id[];
  warnings: string[];
}

export interface SandboxQueries {
  pick: { ask: { origin: Vec3; direction: Vec3 }; answer: Picked | undefined };
  /** The edit that makes the document start as the shown tick stands. New ids begin at `nextId`. */
  startHere: { ask: { nextId: Id }; answer: Edit };
  replay: { ask: undefined; answer: { scene: SceneData; recording: Recording } };
  /** The glTF file that the document is from, with the document's poses. */
  poses: { ask: undefined; answer: Uint8Array[] };
  /** The document as a GLB file with physics. */
  physics: { ask: undefined; answer: Uint8Array[] };
  /** Undefined if it was cancelled. */
  settle: { ask: SettleOrder; answer: Settled | undefined };
  /** Runs the take on to a tick, or as far as it gets before it is cancelled. */
  runTo: { ask: { tick: number }; answer: undefined };
  /** Those that were heard after one tick and up to another. */
  impacts: { ask: { after: number; upTo: number }; answer: TimedImpact[] };
  /** Runs the take again, aside, up to a tick that the timeline has let go, for a film to seek to. */
  recall: { ask: { tick: number }; answer: undefined };
  /** The file in chunks; undefined if it was cancelled. */
  export: {
    ask: { format: 'glb' | 'csv'; from: number; to: number; fps?: number } & Pick<
      SceneData,
      'camera'
    >;
    answer: Uint8Array[] | undefined;
  };
}

export interface SandboxProtocol {
  setup: { scene: SceneData; assets: Assets; recording?: Recording };
  command:
    | Exclude<TakeCommand, { type: 'change' }>
    /** With the assets that the worker has not had yet. */
    | (Extract<TakeCommand, { type: 'change' }> & { assets?: Assets })
    /** Starts a new take from the document. */
    | { type: 'reset' }
    /**
     * Shows a tick that the timeline holds. Ticking from there plays back up to the present. With
     * `asRecorded` the present too is shown from the history, and so blends with the tick before.
     */
    | { type: 'seek'; tick: number; asRecorded?: boolean }
    | { type: 'step-back' }
    | { type: 'watch'; watch: Watch }
    | { type: 'cancel-task' };
  event:
    /** A replay has made an edit. */
    | { type: 'replayed'; change: Change }
    /** How the tick that is shown was stepped. Comes when that changes. */
    | { type: 'plan'; plan: StepPlan }
    /** Comes when the terrain's shape changes. `mesh` is its collider. */
    | { type: 'terrain'; terrain?: SceneTerrain; mesh?: TriangleMesh }
    /** What looks with this model number are, and the corners of each of their colliders. */
    | { type: 'model'; model: number; shape: ModelShape; hulls: Float32Array[] }
    /** Looks with this model number, and with one more for each, are the pieces of such a body. */
    | { type: 'pieces'; model: number; whole: Painted; pieces: BodyPiece[] }
    | { type: 'report'; report: SceneStatus }
    | { type: 'trace-started'; layout: TraceLayout }
    | { type: 'trace'; trace: TraceRows; marks: Mark[] }
    /** The hardest few of a tick. */
    | { type: 'impacts'; impacts: Impact[] }
    /** The world would not have something: a command, which changed nothing, or a runaway body. */
    | { type: 'refused'; reason: string }
    | { type: 'task-progress'; share: number };
}

/** Those that say what looks stand for. */
export type ModelEvent = Extract<SandboxProtocol['event'], { type: 'model' | 'pieces' }>;
