// The curves of an animation, with glTF's meaning.
import type { GLTF } from '@gltf-transform/core';
import { slerp } from '../math/rotations';
import { normalizeQuat, quatAt } from '../math/vectors';
import { lastUpTo } from './keyframes';

export const WIDTHS = { translation: 3, rotation: 4, scale: 3 };

export interface Channel {
  node: number;
  path: keyof typeof WIDTHS;
  interpolation: GLTF.AnimationSamplerInterpolation;
  /** In s. */
  times: Float64Array;
  /** An element for each time. A cubic spline has three: the tangent in, the value, the tangent out. */
  values: Float64Array;
}

export const elementAt = ({ path, values }: Channel, index: number): number[] => [
  ...values.subarray(WIDTHS[path] * index, WIDTHS[path] * (index + 1)),
];

/** Times in the file are 32-bit floats, so a key at 0.1 s lies a little after 0.1. */
export const keyAt = ({ times }: Channel, t: number): number =>
  lastUpTo(Math.fround(t), times.length, (i) => times[i]);

function hermite(channel: Channel, key: number, s: number): number[] {
  const span = channel.times[key + 1] - channel.times[key];
  const [from, out, into, to] = [1, 2, 3, 4].map((i) => elementAt(channel, 3 * key + i));
  return from.map(
    (_, i) =>
      (2 * s ** 3 - 3 * s ** 2 + 1) * from[i] +
      (s ** 3 - 2 * s ** 2 + s) * span * out[i] +
      (3 * s ** 2 - 2 * s ** 3) * to[i] +
      (s ** 3 - s ** 2) * span * into[i],
  );
}

/** A rotation may not be of unit length. */
export function sample(channel: Channel, t: number): readonly number[] {
  const { path, interpolation, times } = channel;
  const key = keyAt(channel, t);
  if (key < 0 || key === times.length - 1 || interpolation === 'STEP') {
    const held = Math.max(0, key);
    return elementAt(channel, interpolation === 'CUBICSPLINE' ? 3 * held + 1 : held);
  }
  const share = (t - times[key]) / (times[key + 1] - times[key]);
  if (interpolation === 'CUBICSPLINE') return hermite(channel, key, share);
  const [from, to] = [elementAt(channel, key), elementAt(channel, key + 1)];
  if (path !== 'rotation') return from.map((part, i) => part + (to[i] - part) * share);
  return slerp(normalizeQuat(quatAt(from, 0)), normalizeQuat(quatAt(to, 0)), share);
}
