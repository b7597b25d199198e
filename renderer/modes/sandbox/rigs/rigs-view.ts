import { Group } from 'three';
import type { Id } from '../../../../core/document/document';
import type { Pose } from '../../../../core/math/vectors';
import type { DrawContext } from '../../../viewport/viewport';
import type { SandboxController } from '../controller';
import type { ChaseCamera } from './chase-camera';
import { drawnPose } from './drawn-pose';

/** What rigs add to the view. All of it goes by the frame that is being drawn. */
export class RigsView extends Group {
  /** While a vehicle is driven. */
  chase: ChaseCamera | undefined;

  constructor(private readonly sandbox: SandboxController) {
    super();
  }

  /** Call it before the camera is updated. */
  update({ frame, blend, seconds }: DrawContext): void {
    const poseOf = (id: Id): Pose | undefined => {
      const slot = this.sandbox.slots.slotOf(id);
      return frame && slot !== undefined ? drawnPose(frame, slot, blend) : undefined;
    };
    const chased = this.chase && poseOf(this.chase.chassis.id);
    if (chased) this.chase?.follow(chased, seconds);
  }
}
