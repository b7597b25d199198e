// Converts between a joint as people describe it, in world space, and as its two bodies carry it.
import { checkJoint } from './joint-checks';
import {
  JOINT_DEFAULTS,
  type JointDef,
  type JointInit,
  type Limits,
  type LocalJoint,
  MAX_TRAVEL,
} from './defs';
import {
  add,
  clamp,
  combinePoses,
  combineRotations,
  dot,
  invertPose,
  length,
  normalize,
  type Pose,
  rotate,
  rotationFromZ,
  scale,
  subtract,
  type Vec3,
} from '../math/vectors';

export type { LocalJoint };

/** Anchors that are closer than this many m count as one. */
const SAME_PLACE = 1e-4;

const within = ([min, max]: Limits, reach: number): Limits => [
  clamp(min, -reach, 0),
  clamp(max, 0, reach),
];

/** Whether it is described by both of its frames, so that its limits count from where they meet. */
const hasFrames = ({ type }: Pick<JointDef, 'type'>): boolean =>
  type === 'cone' || type === 'general';

type Extras = Pick<JointDef, 'swing' | 'axisLimits' | 'drives' | 'reference' | 'measured'>;

/** The optional settings that apply to its type. */
function extrasOf(joint: Extras & Pick<JointDef, 'type'>): Extras {
  const { type, swing, axisLimits = [], drives = [], reference = 'b', measured } = joint;
  return {
    ...(type === 'cone' && swing !== undefined && { swing }),
    ...(type === 'general' && { axisLimits, drives, reference }),
    ...(measured && { measured }),
  };
}

/** The limits that have an effect. A hinge that may go all the way round has none. */
function effectiveLimits({ type, limits }: JointDef): Limits | undefined {
  if (type === 'slider') return limits;
  if ((type !== 'hinge' && type !== 'cone') || !limits) return undefined;
  const [min, max] = within(limits, Math.PI);
  return max - min < 2 * Math.PI ? [min, max] : undefined;
}

/** The point nearest to `point` on the line through `origin` along the unit vector `axis`. */
function ontoLine(point: Vec3, origin: Vec3, axis: Vec3): Vec3 {
  return add(origin, scale(axis, dot(subtract(point, origin), axis)));
}

/** Of `a` about the z axis of `b`. Of the angles a whole turn apart, the nearest to the limits. */
function hingeAngle(a: Pose, b: Pose, [min, max]: Limits): number {
  const [, , z, w] = combineRotations(invertPose(b).rotation, a.rotation);
  const angle = 2 * Math.atan2(z, w);
  return angle - 2 * Math.PI * Math.round((angle - (min + max) / 2) / (2 * Math.PI));
}

/** Joins two bodies at these poses. Without `poseB`, the other end is the world. */
export function toLocalJoint(init: JointInit, poseA: Pose, poseB: Pose | undefined): LocalJoint {
  const def = { ...JOINT_DEFAULTS, ...init };
  checkJoint(def);
  const { type, anchor, anchorB = anchor, axis } = def;
  const { rotation = rotationFromZ(axis), rotationB = rotation } = hasFrames(def) ? def : {};
  // A slider's travel is 0 where it stands, wherever along its line the other anchor is.
  const position = type === 'slider' ? ontoLine(anchor, anchorB, normalize(axis)) : anchorB;
  const limits = effectiveLimits(def);
  const onB = { position, rotation: rotationB };
  return {
    type,
    inA: combinePoses(invertPose(poseA), { position: anchor, rotation }),
    inB: poseB ? combinePoses(invertPose(poseB), onB) : onB,
    ...(limits && { limits }),
    motorSpeed: def.motorSpeed,
    motorTorque: def.motorTorque,
    stiffness: def.stiffness,
    damping: def.damping,
    length: def.length ?? length(subtract(anchorB, anchor)),
    collide: def.collide,
    ...extrasOf(def),
  };
}

/**
 * The joint as it stands at these poses: made there anew, it is the same mechanism. The exception
 * is a hinge that stands over half a turn from one of its limits, which comes closer, to ±π.
 */
export function toWorldJoint(local: LocalJoint, poseA: Pose, poseB: Pose | undefined): JointDef {
  const { type, limits } = local;
  const a = combinePoses(poseA, local.inA);
  const b = poseB ? combinePoses(poseB, local.inB) : local.inB;
  const axis = rotate([0, 0, 1], b.rotation);
  const anchorB = type === 'slider' ? ontoLine(a.position, b.position, axis) : b.position;
  const def: JointDef = {
    type,
    anchor: a.position,
    axis: type === 'hinge' || type === 'slider' ? axis : JOINT_DEFAULTS.axis,
    motorSpeed: local.motorSpeed,
    motorTorque: local.motorTorque,
    stiffness: local.stiffness,
    damping: local.damping,
    collide: local.collide,
    ...extrasOf(local),
  };
  if (length(subtract(anchorB, a.position)) > SAME_PLACE) def.anchorB = anchorB;
  if (type === 'spring') def.length = local.length;
  if (hasFrames(local)) {
    return { ...def, rotation: a.rotation, rotationB: b.rotation, ...(limits && { limits }) };
  }
  if (limits) {
    const [now, reach] =
      type === 'hinge'
        ? [hingeAngle(a, b, limits), Math.PI]
        : [dot(subtract(a.position, b.position), axis), MAX_TRAVEL];
    def.limits = within([limits[0] - now, limits[1] - now], reach);
  }
  return def;
}
