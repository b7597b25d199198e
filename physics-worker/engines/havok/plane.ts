// Havok has no plane. On one vast box, rounding would let a marble sink by a tenth, so it gets a box
// about the origin and rings of larger ones, none of which is much larger than it is far away.
import type { Part } from '../../../core/geometry/shape';
import { NO_ROTATION } from '../../../core/math/vectors';

/** In Havok's units. */
const FIRST_REACH = 1024;
const DEPTH = 256;
const GROWTH = 8;
/** Closes the grooves between their round edges. */
const OVERLAP = 1;

const slab = (x: number, z: number, width: number, length: number): Part => ({
  shape: { type: 'box', size: [width + OVERLAP, DEPTH, length + OVERLAP] },
  position: [x, -DEPTH / 2, z],
  rotation: NO_ROTATION,
});

export function slabsOfPlane(reach: number): Part[] {
  const slabs = [slab(0, 0, 2 * FIRST_REACH, 2 * FIRST_REACH)];
  for (let inner = FIRST_REACH; inner < reach; inner *= GROWTH) {
    // The last ring takes what would be too little for one more.
    const outer = 2 * GROWTH * inner < reach ? GROWTH * inner : reach;
    const [middle, width] = [(inner + outer) / 2, outer - inner];
    for (const side of [-middle, middle])
      slabs.push(slab(side, 0, width, 2 * outer), slab(0, side, 2 * inner, width));
    if (outer === reach) break;
  }
  return slabs;
}
