// The bodies and joints of a ragdoll.
import { rotationFromY } from '../../../math/rotations';
import { significant } from '../../../math/scalars';
import {
  combinePoses,
  combineRotations,
  length,
  NO_ROTATION,
  type Pose,
  scale,
  scalePose,
  subtract,
} from '../../../math/vectors';
import type { Body, Id } from '../../document';
import type { Draft } from '../../edit';
import { carry } from '../../move';
import { LIMB_DEFAULTS, type RagdollSettings } from '../../rig-schema';
import type { SceneShape } from '../../schema';
import { MIN_EXTENT } from '../../schema-values';
import { bodyMass } from '../../solids';
import { tidyVector } from '../transform';
import { centreOfLimb, conesOf, type LimbPlan } from './limb-plan';

/** In kg/m³, over all. Half of the mass is shared out evenly, since a light hand would flail. */
const DENSITY = 1000;
/** In 1/s, for a figure that is 1 m across. It stands for the friction in its joints. */
const ANGULAR_DAMPING = 3;

export interface RagdollPlan {
  name: string;
  limbs: readonly LimbPlan[];
  /** From the figure's own space to the world: by this many m for each unit, and then to this pose. */
  scale: number;
  pose: Pose;
  settings: RagdollSettings;
  parent?: Id;
  look?: Pick<Body, 'color' | 'finish'>;
}

const rounded = (value: number): number => significant(value, 4);

function shapeOf({ ends, radius: own }: LimbPlan, by: number): SceneShape {
  const radius = rounded(Math.max(MIN_EXTENT, by * own));
  const shaft = by * length(subtract(...ends));
  return shaft < 0.05 * radius
    ? { type: 'sphere', radius }
    : { type: 'capsule', radius, height: rounded(shaft + 2 * radius) };
}

function restPoseOf(limb: LimbPlan): Pose {
  const way = subtract(...limb.ends);
  return {
    position: tidyVector(centreOfLimb(limb)),
    rotation: length(way) > 0 ? rotationFromY(way) : NO_ROTATION,
  };
}

/** A group with the id `id`, the limbs with the ids after it, and their joints. */
export function ragdollParts(plan: RagdollPlan, id: Id): Draft[] {
  const { name, limbs, pose, settings, parent, look } = plan;
  const shapes = limbs.map((limb) => shapeOf(limb, plan.scale));
  const volumes = shapes.map((shape) => bodyMass({ shape, density: 1 }, new Map()));
  const meanVolume = volumes.reduce((sum, volume) => sum + volume) / limbs.length;
  const reaches = limbs.map(
    (limb) => length(subtract(centreOfLimb(limb), centreOfLimb(limbs[0]))) + limb.radius,
  );
  const angularDamping = rounded(
    Math.min(10, ANGULAR_DAMPING / Math.sqrt(2 * plan.scale * Math.max(...reaches))),
  );
  const bodies = limbs.map((limb, i): Draft => {
    const rest = restPoseOf(limb);
    const { position, rotation } = combinePoses(pose, scalePose(rest, plan.scale));
    return {
      kind: 'body',
      id: id + 1 + i,
      name: settings.skin ? `${limb.name} limb` : limb.name,
      parent: i === 0 ? id : id + 1,
      ...{ shape: shapes[i], position: tidyVector(position), rotation, angularDamping, ...look },
      density: rounded((DENSITY * (1 + meanVolume / volumes[i])) / 2),
      limb: limb.bones.length > 0 ? { bones: limb.bones, ...rest } : LIMB_DEFAULTS,
      ragdoll: i === 0 ? settings : undefined,
    };
  });
  const joints = conesOf(limbs).flatMap((cone, i): Draft | [] => {
    const { parent: above, pivot } = limbs[i];
    if (above === undefined) return [];
    return {
      kind: 'joint',
      id: id + limbs.length + i,
      type: 'cone',
      a: id + 1 + i,
      b: id + 1 + above,
      anchor: tidyVector(carry(pose, scale(pivot, plan.scale))),
      ...cone,
      rotation: combineRotations(pose.rotation, cone.rotation),
      rotationB: combineRotations(pose.rotation, cone.rotationB),
    };
  });
  return [{ kind: 'group', id, name, parent, ...pose }, ...bodies, ...joints];
}
