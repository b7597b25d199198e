import { breakableJointsIn } from '../../../../core/document/breaking/rules';
import { combinePoses } from '../../../../core/math/vectors';
import type { System } from '../../../simulation/system';
import type { WorldSync } from '../world-sync';

/** Breaks the joints that bore too much, as the mean over a tick. `tick` gives the one that the world stands at. */
export function jointBreaks(sync: WorldSync, tick: () => number): System {
  return {
    afterStep() {
      const { joints, entities, settings } = sync.document;
      for (const {
        id,
        name,
        a,
        breakForce = Infinity,
        breakTorque = Infinity,
      } of breakableJointsIn(joints)) {
        const [live, impulse] = [sync.joints.all.get(id), sync.joints.impulseOf(id)];
        if (!live || !impulse) continue;
        const [force, torque] = [impulse.linear, impulse.angular].map((x) => x / settings.timestep);
        if (force <= breakForce && torque <= breakTorque) continue;
        sync.joints.remove([id]);
        sync.breaks = sync.breaks.push({
          ...{ tick: tick(), kind: 'joint', joint: id, force, torque },
          name: name ?? `joint of ${entities.get(a)?.name ?? ''}`,
          point: combinePoses(sync.stateOf(live.a), live.local.inA).position,
        });
      }
    },
  };
}
