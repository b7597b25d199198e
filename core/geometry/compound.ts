import type { CompoundShape } from './shape';
import { IDENTITY_POSE } from '../math/vectors';

/** Of hulls whose points are all in the compound's own space. */
export function compoundOfHulls(hulls: readonly Float32Array[]): CompoundShape {
  return {
    type: 'compound',
    parts: hulls.map((points) => ({ shape: { type: 'hull', points }, ...IDENTITY_POSE })),
  };
}
