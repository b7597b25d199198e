import type { Pose, Vec3 } from '../../../../core/math/vectors';
import type { SandboxController } from '../controller';
import type { Selected } from '../editing/selected';
import type { Snapping } from '../editing/snapping';
import type { CameraRig } from '../view/camera-rig';

export type GizmoMode = 'translate' | 'rotate' | 'scale';

export interface HandleContext {
  sandbox: SandboxController;
  selected: Selected;
  rig: CameraRig;
  snapping: Snapping;
}

/** Where a drag has brought the gizmo. */
export interface Dragged extends Pose {
  scale: Vec3;
  /** Those that it is dragged along, such as `X` or `XZ`. */
  axes: string;
  /** Whether Ctrl is held, which reverses the choice to snap. */
  isReversed: boolean;
}

/** What the gizmo holds. */
export interface Handle {
  /** Where the gizmo stands on it now. */
  pose: Pose;
  /** Returns what follows the drag. All of one drag is one undo step. */
  grip(mode: GizmoMode, merge: string): (to: Dragged) => void;
}
