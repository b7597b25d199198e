// The curves of a glTF file's node animation.
import type { Accessor, GLTF } from '@gltf-transform/core';
import { InputError, within } from '../../../document/input-error';
import { lastUpTo } from '../../../document/keyframes';
import { slerp } from '../../../math/rotations';
import { normalizeQuat, quatAt } from '../../../math/vectors';

const WIDTHS = { translation: 3, rotation: 4, scale: 3 };

export interface Channel {
  node: number;
  path: keyof typeof WIDTHS;
  interpolation: GLTF.AnimationSamplerInterpolation;
  /** In s. */
  times: number[];
  /** One for each time. A cubic spline has three: the tangent in, the value, the tangent out. */
  values: number[][];
}

/**
 * The animations that play together. Blender writes one for each object, but a character's are
 * alternatives, so one that moves anything that an earlier one moves is left out.
 */
export function playedAnimations({ animations = [] }: GLTF.IGLTF): GLTF.IAnimation[] {
  const taken = new Set<string>();
  return animations.filter(({ channels }) => {
    const targets = channels.map(({ target }) =>
      JSON.stringify([target.node ?? target, target.path]),
    );
    if (targets.some((target) => taken.has(target))) return false;
    for (const target of targets) taken.add(target);
    return true;
  });
}

function elementsOf(accessor: Accessor | undefined, width: number): number[][] {
  if (accessor?.getElementSize() !== width) throw new InputError('its keys are of the wrong type');
  return Array.from({ length: accessor.getCount() }, (_, i) => {
    const element = accessor.getElement(i, [] as number[]);
    if (!element.every(Number.isFinite)) throw new InputError('a key is not a number');
    return element;
  });
}

/** Those that move nodes. `accessors` are in the file's order. */
export function channelsOf(
  { name = '', channels, samplers }: GLTF.IAnimation,
  accessors: readonly Accessor[],
): Channel[] {
  return within(`the animation "${name}"`, () =>
    channels.flatMap(({ sampler, target: { node, path } }) => {
      if (node === undefined || !Object.hasOwn(WIDTHS, path)) return [];
      const moves = path as Channel['path'];
      const { input, output, interpolation = 'LINEAR' } = samplers[sampler];
      const times = elementsOf(accessors[input], 1).flat();
      const values = elementsOf(accessors[output], WIDTHS[moves]);
      if (values.length !== times.length * (interpolation === 'CUBICSPLINE' ? 3 : 1))
        throw new InputError('it has not as many values as times');
      if (times.some((time, i) => time < times[i - 1]))
        throw new InputError('its times are not in order');
      return times.length > 0 ? { node, path: moves, interpolation, times, values } : [];
    }),
  );
}

/** Times in the file are 32-bit floats, so a key at 0.1 s lies a little after 0.1. */
export const keyAt = ({ times }: Channel, t: number): number =>
  lastUpTo(Math.fround(t), times.length, (i) => times[i]);

function hermite({ times, values }: Channel, key: number, s: number): number[] {
  const span = times[key + 1] - times[key];
  const [from, out, into, to] = values.slice(3 * key + 1, 3 * key + 5);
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
  const { path, interpolation, times, values } = channel;
  const key = keyAt(channel, t);
  if (key < 0 || key === times.length - 1 || interpolation === 'STEP') {
    const held = Math.max(0, key);
    return values[interpolation === 'CUBICSPLINE' ? 3 * held + 1 : held];
  }
  const share = (t - times[key]) / (times[key + 1] - times[key]);
  if (interpolation === 'CUBICSPLINE') return hermite(channel, key, share);
  const [from, to] = [values[key], values[key + 1]];
  if (path !== 'rotation') return from.map((part, i) => part + (to[i] - part) * share);
  return slerp(normalizeQuat(quatAt(from, 0)), normalizeQuat(quatAt(to, 0)), share);
}
