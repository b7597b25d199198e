import type { Skin } from '../../document/rigs/skin';
import type { TriangleMesh } from '../../geometry/shape';
import type { Vec3 } from '../../math/vectors';
import type { Assets, Model, Placement } from '../../document/assets';
import type { SceneData, SceneShape } from '../../document/schema';
import { InputError } from '../../document/input-error';
import type { SourceScene } from '../gltf/rewrite/source-scene';

export const MAX_FPS = 1000;

export type MotionFormat = 'glb' | 'csv';

/** Replace it to change it: a writer takes the same object to mean the same name and look. */
export interface MotionBody {
  /** The body's identity over time, whatever its slot. */
  key: number;
  name: string;
  shape: SceneShape;
  color?: string;
  /** Unlike rain or a shot. If it is placed in mid-run, a GLB shows it waiting there from the start. */
  isProp?: boolean;
  isBreakable?: boolean;
  /** The key of the body that it was a part of, and where in that one it was. */
  piece?: { whole: number; centre: Vec3 };
}

export interface MotionSetting {
  /** Seconds a tick. */
  timestep: number;
  /** How many ticks will be added, so that a file that would be too large is refused at the start. */
  ticks?: number;
  /** A GLB then has a key at every frame, in place of those ticks that need one. */
  fps?: number;
  /** For shapes of type 'model'. */
  assets: Assets;
  /** The user's own file, which a GLB then adds to. A body's key is its entity's id. */
  source?: SourceScene;
  /** A GLB has these in place of their bodies. */
  skins?: readonly Skin[];
  camera?: SceneData['camera'];
  warn?: (text: string) => void;
  terrain?:
    | { type: 'plane' }
    | { type: 'mesh'; mesh: TriangleMesh; /** Linear rgb a vertex. */ colors?: Float32Array }
    | { type: 'model'; model: Model; placement: Placement };
}

export interface MotionWriter {
  /**
   * Called for consecutive ticks. `bodies` is by slot with holes; `states` has STATE_FLOATS a slot.
   * The caller may reuse both after the call.
   */
  add(tick: number, bodies: readonly (MotionBody | undefined)[], states: Float32Array): void;
  /** The file, in chunks. Called once, last. */
  finish(): Promise<Uint8Array[]>;
}

export function checkFileSize(format: MotionFormat, bytes: number, maxBytes: number): void {
  if (bytes <= maxBytes) return;
  throw new InputError(
    `The ${format.toUpperCase()} file would be over ${maxBytes / 1e9} GB. Choose a shorter range.`,
  );
}
