import { POSE_FLOATS } from '../../../../core/contracts/frame';
import type { Subject } from '../../../../core/document/camera-shot';
import type { SceneCamera } from '../../../../core/document/cameras';
import { bodyOf } from '../../../../core/document/document';
import { slerp } from '../../../../core/math/rotations';
import { length, lerp, type Pose, quatAt, subtract, vec3At } from '../../../../core/math/vectors';
import type { DrawContext } from '../../../viewport/viewport';
import type { SandboxController } from '../controller';

/** In s: a camera trails a body by this much, which takes the jolts out of its bounces. */
const LAG = { position: 0.25, rotation: 0.4 };
/** But by no more than this share of the picture's height, however fast the body is. */
const MOST_LAG = 0.2;
/** A longer step in time than this many s is a jump, after which the camera is there at once. */
const LONGEST_STEP = 0.5;

/** Where the body is that a camera follows, smoothed over the take's time. */
export class SubjectTracker {
  #last: { t: number; id: number; now: Pose } | undefined;

  constructor(private readonly sandbox: SandboxController) {}

  forget(): void {
    this.#last = undefined;
  }

  /** Once the body has gone, the camera stays where it saw it last. */
  track(camera: SceneCamera, t: number, context: DrawContext): Subject | undefined {
    const { follow, position, target, fov } = camera;
    const document = this.sandbox.editor.document.peek();
    const start = follow && bodyOf(document, document.names.get(follow.body) ?? -1);
    if (!start) return undefined;
    const last = this.#last?.id === start.id ? this.#last : undefined;
    let now = this.#poseOf(start.id, context) ?? last?.now ?? start;
    const elapsed = t - (last?.t ?? Infinity);
    if (last && elapsed >= 0 && elapsed <= LONGEST_STEP && follow.mode !== 'mount' && t > 0) {
      const height = 2 * length(subtract(target, position)) * Math.tan((fov * Math.PI) / 360);
      const gap = length(subtract(now.position, last.now.position));
      const behind = Math.min(Math.exp(-elapsed / LAG.position), (MOST_LAG * height) / gap);
      now = {
        position: lerp(now.position, last.now.position, behind),
        rotation: slerp(now.rotation, last.now.rotation, Math.exp(-elapsed / LAG.rotation)),
      };
    }
    this.#last = { t, id: start.id, now };
    return { start, now };
  }

  #poseOf(id: number, { frame, blend }: DrawContext): Pose | undefined {
    const slot = this.sandbox.slots.slotOf(id);
    if (!frame || slot === undefined) return undefined;
    const [{ previous, current }, at] = [frame, slot * POSE_FLOATS];
    return {
      position: lerp(vec3At(previous, at), vec3At(current, at), blend),
      rotation: slerp(quatAt(previous, at + 4), quatAt(current, at + 4), blend),
    };
  }
}
