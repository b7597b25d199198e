import type { AccuracySettings, BodyState } from '../../physics/defs';
import type { TriangleMesh } from '../../geometry/shape';
import type { Quat, Vec3 } from '../../math/vectors';
import type { StepPlan } from '../../physics/step-plan';
import type { Asset, Assets } from '../../document/assets';
import type {
  SceneBody,
  SceneData,
  SceneRain,
  SceneShape,
  SceneTerrain,
} from '../../document/schema';
import type { Mark, TraceLayout, TraceRows } from '../instruments';
import type { JointSettings, WorkbenchCommand } from './commands';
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
}

/** The scene's settings at the moment that is shown. */
export interface Outline extends AccuracySettings {
  gravity: Vec3;
  engineSettings?: SceneData['engineSettings'];
  terrain?: SceneTerrain;
  rain?: SceneRain;
  canUndo: boolean;
  canRedo: boolean;
  /** Equal numbers mean equal scenes. 0 is the scene as it was started. */
  revision: number;
  /** Whether anything has been done beyond moving the panel's sliders. */
  isBuiltOn: boolean;
}

export interface SelectedBody {
  key: number;
  slot: number;
  def: SceneBody;
  state: BodyState;
  mass: number;
  /** In the body's own space. */
  bounds: { min: Vec3; max: Vec3 };
  joints: { key: number; other?: string; settings: JointSettings }[];
}

/** What the page wants to be kept told of. */
export interface Watch {
  selected?: number;
  contacts?: boolean;
  velocities?: boolean;
  /** The selected body's arrows, trail and plots. */
  trace?: boolean;
}

/** Lists of lines have six floats each: two points, or a point and a vector. */
export interface Report {
  /** The ticks that the timeline holds, and the one that is shown. */
  first: number;
  last: number;
  shown: number;
  selected?: SelectedBody;
  /** Three lines a joint: its first body to its anchor, anchor to anchor, and on to the other body. */
  joints: Float32Array;
  contacts?: Float32Array;
  velocities?: Float32Array;
  replay?: ReplayStatus;
}

export interface Picked {
  /** Undefined for the terrain. */
  key?: number;
  point: Vec3;
  normal: Vec3;
}

export interface SandboxQueries {
  pick: { ask: { origin: Vec3; direction: Vec3 }; answer: Picked | undefined };
  /** Fails with the reason if a collider cannot be made. */
  check: { ask: { shape: SceneShape } | { terrain: SceneTerrain }; answer: undefined };
  scene: { ask: undefined; answer: { scene: SceneData; revision: number } };
  replay: { ask: undefined; answer: { scene: SceneData; recording: Recording } };
  /** The file in chunks; undefined if it was cancelled. */
  export: {
    ask: { format: 'glb' | 'csv'; from: number; to: number };
    answer: Uint8Array[] | undefined;
  };
}

export interface SandboxProtocol {
  setup: { scene: SceneData; assets: Assets; recording?: Recording };
  command:
    | WorkbenchCommand
    /** Starts the scene again, as it has been edited. Undo reaches back past it. */
    | { type: 'reset' }
    /** Shows a tick that the timeline holds. Ticking from there plays back up to the present. */
    | { type: 'seek'; tick: number }
    | { type: 'step-back' }
    | { type: 'watch'; watch: Watch }
    | { type: 'add-asset'; file: string; asset: Asset }
    | { type: 'cancel-export' };
  event:
    | { type: 'outline'; outline: Outline }
    /** How the tick that is shown was stepped. Comes when that changes. */
    | { type: 'plan'; plan: StepPlan }
    /** Comes when the terrain's shape changes. `mesh` is its collider. */
    | { type: 'terrain'; terrain?: SceneTerrain; mesh?: TriangleMesh }
    /** What looks with this model number are, and the corners of each of their colliders. */
    | { type: 'model'; model: number; shape: ModelShape; hulls: Float32Array[] }
    | { type: 'report'; report: Report }
    | { type: 'trace-started'; layout: TraceLayout }
    | { type: 'trace'; trace: TraceRows; marks: Mark[] }
    /** The hardest few of a tick. */
    | { type: 'impacts'; impacts: Impact[] }
    | { type: 'added'; key: number }
    /** The world would not have something: a command, which changed nothing, or a runaway body. */
    | { type: 'refused'; reason: string }
    | { type: 'export-progress'; share: number };
}
