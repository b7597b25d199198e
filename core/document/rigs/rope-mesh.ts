// What a rope and a chain look like: straight along y from the origin, with a bone in each link.
import { type BufferGeometry, CatmullRomCurve3, Matrix4, TubeGeometry, Vector3 } from 'three';
import { joinMeshes, joinPoints, vertexNormals } from '../../geometry/meshes';
import { clamp } from '../../math/vectors';
import type { SkinnedPart } from '../character';
import type { RopeSettings } from '../rig-schema';

export interface RopeForm extends RopeSettings {
  links: number;
  /** In m. */
  pitch: number;
  radius: number;
}

/** A surface, and for each vertex how far along the rope it is held, in m. */
type Surface = Pick<SkinnedPart, 'positions' | 'indices' | 'normals' | 'colors'> & {
  holds: Float32Array;
};

/** Three strands, which go round once in so many radii. Their grooves are this deep, and this dark. */
const LAY = { strands: 3, turn: 9, groove: 0.3, shade: 0.55 };
const SIDES = 12;
/** Beyond these, a very long and thin one gets a longer lay, or longer rings. */
const MAX_ROWS = 3000;
const MAX_RINGS = 600;
/** A chain's rings, in radii of the chain: their wire, and from one to the next. */
const RING = { wire: 0.28, spacing: 2.1 };

function laidRope(length: number, radius: number): Surface {
  const rows = Math.min(MAX_ROWS, Math.ceil(length / (0.75 * radius)));
  const twist = (2 * Math.PI * 0.75) / LAY.turn;
  const [positions, colors, indices]: number[][] = [[], [], []];
  // The rows before the first and after the last close its ends.
  for (let row = -1; row <= rows + 1; row++) {
    const along = clamp(row, 0, rows);
    for (let side = 0; side < SIDES; side++) {
      const depth = 1 - Math.abs(Math.sin((Math.PI * LAY.strands * side) / SIDES));
      const reach = row === along ? radius * (1 - LAY.groove * depth) : 0;
      const angle = (2 * Math.PI * side) / SIDES + twist * along;
      positions.push(reach * Math.sin(angle), (length * along) / rows, reach * Math.cos(angle));
      colors.push(...new Array<number>(3).fill(1 - LAY.shade * depth));
      const [here, next] = [side, (side + 1) % SIDES].map((each) => (row + 1) * SIDES + each);
      if (row <= rows) indices.push(here, next, next + SIDES, here, next + SIDES, here + SIDES);
    }
  }
  const mesh = { positions: Float32Array.from(positions), indices: Uint32Array.from(indices) };
  const holds = mesh.positions.filter((_, at) => at % 3 === 1);
  return { ...mesh, normals: vertexNormals(mesh), colors: Float32Array.from(colors), holds };
}

/** An oval about the origin, which hooks into others that are `spacing` m away along y. */
function ringOf(radius: number, spacing: number): BufferGeometry {
  const wire = RING.wire * radius;
  const bend = radius - wire;
  const straight = Math.max(0, spacing / 2 + wire - bend);
  const path = [1, -1].flatMap((side) =>
    [0, 1, 2, 3, 4].map((step) => {
      const angle = (Math.PI * step) / 4;
      return new Vector3(
        bend * Math.cos(angle),
        straight + bend * Math.sin(angle),
        0,
      ).multiplyScalar(side);
    }),
  );
  return new TubeGeometry(new CatmullRomCurve3(path, true), 20, wire, 6, true);
}

/** Each ring is held at its middle, and so stays rigid. */
function ringedChain(length: number, radius: number): Surface {
  const count = clamp(Math.round(length / (RING.spacing * radius)), 1, MAX_RINGS);
  const ring = ringOf(radius, length / count);
  const rings = Array.from({ length: count }, (_, i) => {
    const along = ((i + 0.5) * length) / count;
    const place = new Matrix4().makeRotationY((i * Math.PI) / 2).setPosition(0, along, 0);
    const { attributes, index } = ring.clone().applyMatrix4(place);
    return {
      positions: new Float32Array(attributes.position.array),
      normals: new Float32Array(attributes.normal.array),
      indices: new Uint32Array(index?.array ?? []),
      holds: new Float32Array(attributes.position.count).fill(along),
    };
  });
  return {
    ...joinMeshes(rings),
    normals: joinPoints(rings.map(({ normals }) => normals)),
    holds: joinPoints(rings.map(({ holds }) => holds)),
  };
}

/** A vertex goes with the three nearest links as a quadratic B-spline does, so that bends are smooth. */
export function ropePart({ type, links, pitch, radius }: RopeForm): SkinnedPart {
  const { holds, ...surface } = (type === 'rope' ? laidRope : ringedChain)(links * pitch, radius);
  const [joints, weights] = [new Uint16Array(4 * holds.length), new Float32Array(4 * holds.length)];
  holds.forEach((along, vertex) => {
    const link = clamp(Math.floor(along / pitch), 0, links - 1);
    const share = clamp(along / pitch - link, 0, 1);
    const before = link > 0 ? Math.fround((1 - share) ** 2 / 2) : 0;
    const after = link < links - 1 ? Math.fround(share ** 2 / 2) : 0;
    joints.set([link, before > 0 ? link - 1 : 0, after > 0 ? link + 1 : 0], 4 * vertex);
    weights.set([1 - before - after, before, after], 4 * vertex);
  });
  return { ...surface, joints, weights, object: 0, name: type, material: 0 };
}
