// Where a scene's camera is at a time: its keys, then its orbit, then the body that it follows.
import { MathUtils } from 'three';
import {
  add,
  combinePoses,
  combineRotations,
  invertPose,
  invertRotation,
  NO_ROTATION,
  normalizeQuat,
  type Pose,
  type Quat,
  rotate,
  rotationAbout,
  subtract,
  type Vec3,
  vec3At,
} from '../math/vectors';
import { type CameraKey, type FollowMode, type SceneCamera, UP } from './cameras';
import { lastUpTo } from './keyframes';

export interface Shot {
  position: Vec3;
  target: Vec3;
  up: Vec3;
  /** From bottom to top, in degrees. */
  fov: number;
}

/** A followed body: where it starts, and where it is. */
export interface Subject {
  start: Pose;
  now: Pose;
}

/** In s: a frame's time may come out this much before the cut that is meant to be at it. */
const ROUNDING = 1e-9;

/** The slope at a key that overshoots neither neighbour: the harmonic mean of those on each side. */
const slopeBetween = (before: number, after: number): number =>
  before * after > 0 ? (2 * before * after) / (before + after) : 0;

function keyedShot(keys: readonly CameraKey[], usualFov: number, t: number): Shot {
  const valuesOf = (at: number): number[] => {
    const { position, target, up = UP, fov = usualFov } = keys[at];
    return [...position, ...target, ...up, fov];
  };
  /** Of each value from a key to the next. There is none past the ends or across a cut. */
  const slopesFrom = (at: number): number[] => {
    if (at < 0 || at + 1 >= keys.length || keys[at].interpolation === 'step') return [];
    const [next, span] = [valuesOf(at + 1), keys[at + 1].t - keys[at].t];
    return valuesOf(at).map((value, i) => (next[i] - value) / span);
  };

  const at = Math.max(
    0,
    lastUpTo(t + ROUNDING, keys.length, (i) => keys[i].t),
  );
  const [before, slopes, after] = [at - 1, at, at + 1].map(slopesFrom);
  const elapsed = Math.max(0, t - keys[at].t);
  const values = valuesOf(at).map((value, i) => {
    const slope = slopes.at(i) ?? 0;
    if (slope === 0 || keys[at].interpolation === 'linear') return value + slope * elapsed;
    // A cubic Hermite curve.
    const share = elapsed / (keys[at + 1].t - keys[at].t);
    const [first, last] = [before, after].map((side) => slopeBetween(side.at(i) ?? 0, slope));
    const bend = 3 * slope - 2 * first - last + share * (first + last - 2 * slope);
    return value + elapsed * (first + share * bend);
  });
  const [position, target, up] = [0, 3, 6].map((from) => vec3At(values, from));
  return { position, target, up, fov: values[9] };
}

function orbited(shot: Shot, degrees: number): Shot {
  if (degrees === 0) return shot;
  const turn = rotationAbout(UP, MathUtils.degToRad(degrees));
  const position = add(shot.target, rotate(subtract(shot.position, shot.target), turn));
  return { ...shot, position, up: rotate(shot.up, turn) };
}

/** The part of a rotation that is about the vertical. */
const headingOf = ([, y, , w]: Quat): Quat =>
  Math.hypot(y, w) > 1e-6 ? normalizeQuat([0, y, 0, w]) : NO_ROTATION;

/** How a camera has been carried from its start. */
function motionOf(mode: FollowMode, { start, now }: Subject): Pose {
  const turn = combineRotations(now.rotation, invertRotation(start.rotation));
  const rotation = mode === 'mount' ? turn : mode === 'chase' ? headingOf(turn) : NO_ROTATION;
  const from = { position: start.position, rotation: NO_ROTATION };
  return combinePoses({ position: now.position, rotation }, invertPose(from));
}

function carried(shot: Shot, mode: FollowMode, { position, rotation }: Pose): Shot {
  const move = (point: Vec3): Vec3 => add(position, rotate(point, rotation));
  return {
    position: mode === 'aim' ? shot.position : move(shot.position),
    target: move(shot.target),
    up: rotate(shot.up, rotation),
    fov: shot.fov,
  };
}

export function shotAt(camera: SceneCamera, t: number, subject?: Subject): Shot {
  const { position, target, up = UP, fov, keyframes, orbit, follow } = camera;
  const keyed = keyframes ? keyedShot(keyframes, fov, t) : { position, target, up, fov };
  const shot = orbited(keyed, orbit * t);
  return follow && subject ? carried(shot, follow.mode, motionOf(follow.mode, subject)) : shot;
}

/** What a key has to hold for the camera to give this shot at time `t`. */
export function keyFor(camera: SceneCamera, shot: Shot, t: number, subject?: Subject): Shot {
  const { orbit, follow } = camera;
  const atStart =
    follow && subject
      ? carried(shot, follow.mode, invertPose(motionOf(follow.mode, subject)))
      : shot;
  return orbited(atStart, -orbit * t);
}
