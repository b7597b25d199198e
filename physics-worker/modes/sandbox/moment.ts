// The Sandbox's state as plain values. None is changed once made, so that undo and the timeline can
// keep any of them by reference.
import type { AccuracySettings, BodyState, EngineSettings } from '../../../core/physics/defs';
import { STATE_FLOATS } from '../../../core/physics/records';
import type { LocalJoint } from '../../../core/physics/joint-frames';
import { quatAt, type Vec3, vec3At } from '../../../core/math/vectors';
import type { StepPlan } from '../../../core/physics/step-plan';
import type { SceneBody, SceneRain, SceneTerrain } from '../../../core/document/schema';

export interface Piece {
  key: number;
  /** Its pose and velocities are those that it starts with. */
  def: SceneBody;
  /** Only the scene's own are saved. Rain and shots become the scene's when they are edited. */
  role: 'scene' | 'rain' | 'shot';
  /** Orders rain and shots from oldest to newest. */
  age: number;
}

export interface Tie {
  key: number;
  /** The keys of its bodies. */
  a: number;
  b?: number;
  local: LocalJoint;
}

export interface Layout extends AccuracySettings {
  gravity: Vec3;
  engineSettings?: EngineSettings;
  terrain?: SceneTerrain;
  rain?: SceneRain;
  ties: readonly Tie[];
  revision: number;
  isBuiltOn: boolean;
}

export interface Counters {
  nextKey: number;
  /** Boxes that the rain has dropped, and the share of the next one that is due. */
  drops: number;
  due: number;
}

/** All that is needed to go on from a point in time. */
export interface Moment {
  layout: Layout;
  counters: Counters;
  /** By slot, as are the state records. */
  pieces: readonly (Piece | undefined)[];
  states: Float32Array;
  /** How the world was stepping. It is only for show: a world that goes on from here plans anew. */
  plan?: StepPlan;
}

/** The moments before the edits that can be undone, and after those that can be redone; newest last. */
export interface UndoStacks {
  undo: readonly Moment[];
  redo: readonly Moment[];
  /** The gesture of the last edit. */
  gesture?: string;
}

export function stateAt(states: Float32Array, slot: number): BodyState {
  const at = slot * STATE_FLOATS;
  return {
    position: vec3At(states, at),
    rotation: quatAt(states, at + 3),
    velocity: vec3At(states, at + 7),
    angularVelocity: vec3At(states, at + 10),
  };
}

export function piecesIn({ pieces }: Pick<Moment, 'pieces'>): Piece[] {
  return pieces.filter((piece) => piece !== undefined);
}
