import { type Frame, POSE_FLOATS } from '../../../../core/contracts/frame';
import { slerp } from '../../../../core/math/rotations';
import { lerp, type Pose, quatAt, vec3At } from '../../../../core/math/vectors';

/** Where the body in a slot is drawn, `blend` of the way from the frame's previous poses to its current ones. */
export function drawnPose({ previous, current }: Frame, slot: number, blend: number): Pose {
  const at = slot * POSE_FLOATS;
  return {
    position: lerp(vec3At(previous, at), vec3At(current, at), blend),
    rotation: slerp(quatAt(previous, at + 4), quatAt(current, at + 4), blend),
  };
}
