import type { CompoundShape } from './shape';
import { NO_ROTATION, ZERO } from '../math/vectors';

/** Of hulls whose points are all in the compound's own space. */
export function compoundOfHulls(hulls: readonly Float32Array[]): CompoundShape {
  const inPlace = { position: ZERO, rotation: NO_ROTATION };
  return {
    type: 'compound',
    parts: hulls.map((points) => ({ shape: { type: 'hull', points }, ...inPlace })),
  };
}
