// Everyday scenes whose right outcome is known, and the judging of a world by them.
import type { Vec3 } from '../../../core/math/vectors';
import { POSE_FLOATS } from '../../../core/physics/records';
import type { World } from '../../world/world';
import { FLIGHT } from './flight';
import { RESTING } from './resting';
import { RIGS } from './rigs';
import { AS_WRITTEN, type EverydayScene, Site, type Variation } from './site';

export const EVERYDAY_SCENES = { ...RESTING, ...RIGS, ...FLIGHT };
export type EverydayId = keyof typeof EVERYDAY_SCENES;
export const EVERYDAY_IDS = Object.keys(EVERYDAY_SCENES) as EverydayId[];

export interface Entry extends Partial<Variation> {
  scene: EverydayScene;
  origin?: Vec3;
}

export interface Verdict {
  isRight: boolean;
  /** As a share of what is allowed. */
  error: number;
}

/** Runs the scenes side by side on the ground of one empty world. */
export function judge(world: World, entries: readonly Entry[], afterTick?: () => void): Verdict[] {
  const { timestep } = world.def;
  world.addBody({ shape: { type: 'plane' }, motion: 'static', restitution: 1 });
  const trials = entries.map(({ scene, origin, ...variation }) => {
    const site = new Site(world, { ...AS_WRITTEN, ...variation }, origin);
    const ticks = Math.round((scene.seconds * site.timeScale) / timestep);
    return { site, ticks, gauge: scene.build(site), error: 0 };
  });

  const lastTick = Math.max(...trials.map(({ ticks }) => ticks));
  const isDriven = world.bodyIds().some((id) => world.defOf(id).motion === 'kinematic');
  const poses = new Float32Array(world.slotCount * POSE_FLOATS);
  for (let tick = 1; tick <= lastTick; tick++) {
    // Once all sleep, nothing is left to wake them, and the gauges read the same without a step.
    if (isDriven || world.writePoses(poses) > 0) world.step();
    afterTick?.();
    for (const trial of trials.filter(({ ticks }) => tick <= ticks)) {
      const { site, gauge } = trial;
      site.time = (tick * timestep) / site.timeScale;
      trial.error = Math.max(trial.error, gauge.during?.() ?? 0);
      if (tick === trial.ticks) trial.error = Math.max(trial.error, gauge.atEnd?.() ?? 0);
    }
  }
  return trials.map(({ error, gauge }) => ({
    isRight: error <= gauge.allowed,
    error: error / gauge.allowed,
  }));
}
