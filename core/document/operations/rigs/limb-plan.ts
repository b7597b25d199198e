// Limbs before they are bodies, and how far each may swing and twist by its place in the figure.
import {
  add,
  combineRotations,
  cross,
  dot,
  length,
  lerp,
  normalize,
  type Quat,
  rotationAbout,
  rotationFromZ,
  subtract,
  type Vec3,
  Y,
  Z,
  ZERO,
} from '../../../math/vectors';

/** At rest, in the figure's own space, with y up. */
export interface LimbPlan {
  name: string;
  bones: number[];
  /** An earlier limb. The first has none. */
  parent?: number;
  /** Where it is joined to that one. */
  pivot: Vec3;
  /** The centres of its capsule's round ends. */
  ends: readonly [Vec3, Vec3];
  radius: number;
}

/** In radians. The middle of its cone leans forward by `lean`, so that a knee bends one way only. */
const RANGES = {
  spine: { swing: 0.4, twist: 0.3, lean: 0.1 },
  neck: { swing: 0.55, twist: 0.6, lean: 0 },
  shoulder: { swing: 1.5, twist: 0.7, lean: 0.2 },
  elbow: { swing: 0.95, twist: 0.4, lean: 0.9 },
  hip: { swing: 0.9, twist: 0.35, lean: 0.45 },
  knee: { swing: 0.9, twist: 0.1, lean: -0.88 },
  end: { swing: 0.5, twist: 0.25, lean: 0 },
};

export const centreOfLimb = ({ ends }: LimbPlan): Vec3 => lerp(...ends, 0.5);

function directionOf(limb: LimbPlan): Vec3 {
  const way = subtract(centreOfLimb(limb), limb.pivot);
  return length(way) > 0.01 * limb.radius ? normalize(way) : Y;
}

/** The trunk is the root, and all that leads to a fork. From it hang chains: a head, arms and legs. */
function rolesOf(limbs: readonly LimbPlan[]): (keyof typeof RANGES)[] {
  const childrenOf = (i: number): number[] =>
    [...limbs.keys()].filter((k) => limbs[k].parent === i);
  const isTrunk = (i: number): boolean =>
    i === 0 || childrenOf(i).length > 1 || childrenOf(i).some(isTrunk);
  const bottomOf = (i: number): number =>
    Math.min(
      ...limbs[i].ends.map((end) => end[1] - limbs[i].radius),
      ...childrenOf(i).map(bottomOf),
    );
  const floor = bottomOf(0);
  const roles: (keyof typeof RANGES)[] = [];
  limbs.forEach((limb, i) => {
    const above = roles[limb.parent ?? -1];
    const rise = directionOf(limb)[1];
    const reachesFloor = bottomOf(i) - floor < 0.2 * (limb.pivot[1] - floor);
    if (isTrunk(i)) roles[i] = 'spine';
    else if (above === 'spine')
      roles[i] = rise > 0.7 ? 'neck' : rise < -0.5 && reachesFloor ? 'hip' : 'shoulder';
    else roles[i] = above === 'hip' ? 'knee' : above === 'shoulder' ? 'elbow' : 'end';
  });
  return roles;
}

/** The way that its feet point. Without feet it is +z, as glTF has it. */
function facingOf(limbs: readonly LimbPlan[], roles: readonly string[]): Vec3 {
  const feet = limbs.filter(({ parent }) => roles[parent ?? -1] === 'knee');
  const [x, , z] = feet.map(directionOf).reduce((sum, way) => add(sum, way), ZERO);
  return Math.hypot(x, z) > 0.3 * feet.length ? normalize([x, 0, z]) : Z;
}

export interface Cone {
  /** Its frames on the limb and on the parent. */
  rotation: Quat;
  rotationB: Quat;
  swing: number;
  limits: readonly [number, number];
}

/** One for each limb. The root's is not used. */
export function conesOf(limbs: readonly LimbPlan[]): Cone[] {
  const roles = rolesOf(limbs);
  const facing = facingOf(limbs, roles);
  return limbs.map((limb, i) => {
    const { swing, twist, lean } = RANGES[roles[i]];
    const direction = directionOf(limb);
    const rotation = rotationFromZ(direction);
    const canLean = Math.abs(dot(direction, facing)) < 0.7;
    const rotationB = canLean
      ? combineRotations(rotationAbout(cross(direction, facing), lean), rotation)
      : rotation;
    return { rotation, rotationB, swing, limits: [-twist, twist] };
  });
}
