// Inserting, deleting and retiming keyframes.
import type { Pose } from '../../math/vectors';
import type { Body } from '../document';
import type { Edit, Update } from '../edit';
import type { Keyframe } from '../schema';

/** The time that is shown. A key within half a tick of it is at it. */
export interface KeyTime {
  t: number;
  timestep: number;
}

export const isAt = (key: { t: number }, { t, timestep }: KeyTime): boolean =>
  Math.abs(key.t - t) < timestep / 2;

export const hasKeyAt = ({ keyframes = [] }: Body, time: KeyTime): boolean =>
  keyframes.some((key) => isAt(key, time));

/** In place of any that is at its time. */
function withKey(keys: readonly Keyframe[], key: Keyframe, timestep: number): Keyframe[] {
  const others = keys.filter((other) => !isAt(other, { t: key.t, timestep }));
  return [...others, key].sort((a, b) => a.t - b.t);
}

/** A body's first key comes with one of its start, so that it travels from there. */
export function insertKeyEdit(
  bodies: readonly Body[],
  poseOf: (body: Body) => Pose,
  time: KeyTime,
): Edit {
  const update = bodies.map((body): Update => {
    const { id, keyframes = [{ t: 0, position: body.position, rotation: body.rotation }] } = body;
    const { position, rotation } = poseOf(body);
    const key = { t: time.t, ...keyframes.find((old) => isAt(old, time)), position, rotation };
    return { id, keyframes: withKey(keyframes, key, time.timestep) };
  });
  return { update };
}

/** Without its last key, a body has no release either. */
export function deleteKeyEdit(bodies: readonly Body[], time?: KeyTime): Edit {
  const update = bodies.flatMap(({ id, keyframes }): Update[] => {
    const left = time ? (keyframes?.filter((key) => !isAt(key, time)) ?? []) : [];
    if (left.length > 0) return [{ id, keyframes: left }];
    return keyframes ? [{ id, keyframes: undefined, release: undefined }] : [];
  });
  return { update };
}

export function retimeKeyEdit(bodies: readonly Body[], from: KeyTime, t: number): Edit {
  const update = bodies.flatMap(({ id, keyframes = [] }): Update[] => {
    const key = keyframes.find((each) => isAt(each, from));
    const others = keyframes.filter((other) => other !== key);
    return key ? [{ id, keyframes: withKey(others, { ...key, t }, from.timestep) }] : [];
  });
  return { update };
}
