// The curves of a glTF file's node animation.
import type { Accessor, GLTF } from '@gltf-transform/core';
import { type Channel, WIDTHS } from '../../../document/curves';
import { InputError, within } from '../../../document/input-error';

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

function elementsOf(accessor: Accessor | undefined, width: number): Float64Array {
  if (accessor?.getElementSize() !== width) throw new InputError('its keys are of the wrong type');
  const [values, element] = [new Float64Array(width * accessor.getCount()), [] as number[]];
  for (let i = 0; i < accessor.getCount(); i++)
    values.set(accessor.getElement(i, element), width * i);
  if (!values.every(Number.isFinite)) throw new InputError('a key is not a number');
  return values;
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
      const times = elementsOf(accessors[input], 1);
      const values = elementsOf(accessors[output], WIDTHS[moves]);
      if (
        values.length !==
        WIDTHS[moves] * times.length * (interpolation === 'CUBICSPLINE' ? 3 : 1)
      )
        throw new InputError('it has not as many values as times');
      if (times.some((time, i) => time < times[i - 1]))
        throw new InputError('its times are not in order');
      return times.length > 0 ? { node, path: moves, interpolation, times, values } : [];
    }),
  );
}
