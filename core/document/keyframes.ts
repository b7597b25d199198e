// Where a body's keyframes put it. Position and rotation are separate channels: a key may have either.
import { memoized } from '../collections/cached';
import { slerp } from '../math/rotations';
import { sameData } from '../collections/same-data';
import {
  add,
  combinePoses,
  combineRotations,
  invertPose,
  lerp,
  type Pose,
  rotate,
} from '../math/vectors';
import type { Keyframe, SceneBody } from './schema';

export type Keyed = Pose & Pick<SceneBody, 'keyframes' | 'release'>;
type Channels = { [C in keyof Pose]: (Keyframe & Pick<Pose, C>)[] };

const channelsOf = memoized(
  (keys: readonly Keyframe[]) =>
    ({
      position: keys.filter((key) => key.position),
      rotation: keys.filter((key) => key.rotation),
    }) as Channels,
);

/** The index of the last of `count` rising times that is not after `t`, or -1. */
export function lastUpTo(t: number, count: number, timeOf: (index: number) => number): number {
  let [low, high] = [-1, count - 1];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (timeOf(middle) <= t) low = middle;
    else high = middle - 1;
  }
  return low;
}

/** In s: a tick's time may come out this much before the key that is meant to be at it. */
const ROUNDING = 1e-9;

const keyBefore = (keys: readonly Keyframe[], t: number): number =>
  lastUpTo(t + ROUNDING, keys.length, (i) => keys[i].t);

function valueAt<C extends keyof Pose>(
  body: Keyed,
  channel: C,
  t: number,
  blend: (from: Pose[C], to: Pose[C], share: number) => Pose[C],
): Pose[C] {
  const keys = body.keyframes ? channelsOf(body.keyframes)[channel] : [];
  if (keys.length === 0) return body[channel];
  const at = Math.max(0, keyBefore(keys, t));
  const [from, to] = [keys[at], keys.at(at + 1)];
  const valueOf = (key: Pick<Pose, C>): Pose[C] => key[channel];
  if (!to || t <= from.t || from.interpolation === 'step') return valueOf(from);
  return blend(valueOf(from), valueOf(to), (t - from.t) / (to.t - from.t));
}

/** It holds its first key before that, and its last one after. */
export const poseAt = (body: Keyed, t: number): Pose => ({
  position: valueAt(body, 'position', t, lerp),
  rotation: valueAt(body, 'rotation', t, slerp),
});

/** Whether a `step` ends after `from` and by `to`, so that the body jumps and does not travel. */
export function jumpsBetween({ keyframes = [] }: Keyed, from: number, to: number): boolean {
  return (['position', 'rotation'] as const).some((channel) => {
    const keys: Keyframe[] = channelsOf(keyframes)[channel];
    const last = keyBefore(keys, to);
    for (let i = Math.max(0, keyBefore(keys, from)); i < last; i++)
      if (keys[i].interpolation === 'step' && !sameData(keys[i][channel], keys[i + 1][channel]))
        return true;
    return false;
  });
}

/** Whether it is kinematic until its release, whatever its `motion` says. */
export const isKeyed = ({ keyframes, release }: Partial<Keyed>): boolean =>
  keyframes !== undefined || release !== undefined;

export const isEverFree = (body: Keyed & Pick<SceneBody, 'motion'>): boolean =>
  isKeyed(body) ? body.release !== undefined : body.motion === 'dynamic';

/** A keyed body starts where its keys put it. */
export const atFirstKey = <T extends Keyed>(body: T): T =>
  body.keyframes ? { ...body, ...poseAt(body, 0) } : body;

/** The keys of a body that has been moved to `to`: its whole path goes along. */
export function carriedKeys(body: Keyed, to: Pose): Keyframe[] | undefined {
  const motion = combinePoses(to, invertPose(body));
  return body.keyframes?.map(({ position, rotation, ...key }) => {
    // What was the start becomes exactly the new one.
    const isStart = (channel: keyof Pose, value: unknown): boolean =>
      sameData(value, body[channel]);
    return {
      ...key,
      ...(position && {
        position: isStart('position', position)
          ? to.position
          : add(motion.position, rotate(position, motion.rotation)),
      }),
      ...(rotation && {
        rotation: isStart('rotation', rotation)
          ? to.rotation
          : combineRotations(motion.rotation, rotation),
      }),
    };
  });
}

/** What an update means for a keyed body: a move takes its path along, and freeing or pinning ends it. */
export function keysAfter(
  body: Keyed,
  update: Partial<Pose & Pick<SceneBody, 'motion'>>,
): Partial<Keyed> {
  const { position = body.position, rotation = body.rotation, motion = 'kinematic' } = update;
  if (motion !== 'kinematic') return { keyframes: undefined, release: undefined };
  const stays = sameData([position, rotation], [body.position, body.rotation]);
  return stays ? {} : { keyframes: carriedKeys(body, { position, rotation }) };
}

/** The keys that are left when time `t` becomes time 0. */
export function keysFrom(body: Keyed, t: number): Keyframe[] | undefined {
  const { keyframes } = body;
  if (!keyframes) return undefined;
  const at = keyBefore(keyframes, t);
  const later = keyframes.slice(at + 1).map((key) => ({ ...key, t: key.t - t }));
  if (at < 0) return later;
  const { interpolation } = keyframes[at];
  return [{ t: 0, ...poseAt(body, t), ...(interpolation && { interpolation }) }, ...later];
}
