import type { BodyInit } from '../../../core/physics/defs';
import type { Vec3 } from '../../../core/math/vectors';
import {
  BreakoutModel,
  COURT_WIDTH,
  DEPTH,
  HALF_WIDTH,
} from '../../../core/contracts/breakout/court';
import type { RenderInstance } from '../../../core/contracts/render-instances';
import { Group } from './table';

/** How far the walls reach under the open end, and to either side of the plane. */
const OVERHANG = 6;

/** The left wall, the ceiling and the right wall, as one concave mesh. */
export function borderBody(height: number): BodyInit {
  const outline = [
    [-HALF_WIDTH, -OVERHANG],
    [-HALF_WIDTH, height],
    [HALF_WIDTH, height],
    [HALF_WIDTH, -OVERHANG],
  ];
  const positions = new Float32Array(
    outline.flatMap(([x, y]) => [x, y, -OVERHANG, x, y, OVERHANG]),
  );
  const indices = new Uint32Array([0, 2, 4].flatMap((i) => [i, i + 2, i + 1, i + 1, i + 2, i + 3]));
  return {
    shape: { type: 'mesh', positions, indices },
    motion: 'static',
    friction: 0.3,
    restitution: 1,
    group: Group.border,
    mask: Group.ball | Group.brick | Group.small,
  };
}

/** The inward normal of the wall that a point lies on. An engine's own may tilt at a mesh's seam. */
export function borderNormal([x, y]: Vec3, height: number): Vec3 {
  return height - y < HALF_WIDTH - Math.abs(x) ? [0, -1, 0] : [-Math.sign(x), 0, 0];
}

const FLOOR_SIZE: Vec3 = [COURT_WIDTH, 0.3, DEPTH];

/** The safety floor, which only balls meet. */
export const FLOOR: [BodyInit, RenderInstance] = [
  {
    shape: { type: 'box', size: FLOOR_SIZE },
    position: [0, 0.5, 0],
    motion: 'static',
    restitution: 1,
    group: Group.border,
    mask: Group.ball,
  },
  { model: BreakoutModel.floor, size: FLOOR_SIZE, color: 0x58dd85 },
];
