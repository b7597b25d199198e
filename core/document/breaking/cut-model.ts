// Cuts a model, and gives the pieces' faces what the model's had: materials, uvs, normals, colours.
import { boundsOf } from '../../geometry/bounds';
import { sizeOf } from '../../geometry/closed-mesh';
import { cutMesh, type Facet } from '../../geometry/fracture/cut';
import type { CutSettings } from '../../geometry/fracture/patterns';
import { axesAcross } from '../../geometry/fracture/triangulate';
import { joinMeshes } from '../../geometry/meshes';
import { groupBy } from '../../collections/group-by';
import { cross, dot, normalize, subtract, type Vec3 } from '../../math/vectors';
import type { CutPiece, Model, ModelPart } from '../assets';

/** A corner of a piece's triangle, as a blend of three vertices of one of the model's parts. */
interface Blend {
  part: number;
  place: Vec3;
  vertices: number[];
  weights: number[];
  /** -1 where its normal is turned round. */
  side: number;
}

function barycentric([a, b, c]: readonly Vec3[], normal: Vec3, point: Vec3): number[] {
  const share = (from: Vec3, to: Vec3): number =>
    dot(normal, cross(subtract(from, point), subtract(to, point))) / dot(normal, normal) || 0;
  const [second, third] = [share(c, a), share(a, b)];
  return [1 - second - third, second, third];
}

function outerPart(source: ModelPart, all: readonly Blend[]): ModelPart {
  const shared = groupBy(all, ({ place, vertices, weights, side }) =>
    [...place, side, ...vertices.filter((_, k) => weights[k] > 1e-6).sort()].join(),
  );
  const numbers = new Map(
    [...shared.values()].flatMap((same, number) => same.map((blend) => [blend, number] as const)),
  );
  const blends = [...shared.values()].map(([first]) => first);
  const mix = (values: Float32Array, width: number, isNormal = false): Float32Array =>
    new Float32Array(width * blends.length).map((_, at) => {
      const { vertices, weights, side } = blends[Math.floor(at / width)];
      const term = (k: number): number => weights[k] * values[width * vertices[k] + (at % width)];
      return (term(0) + term(1) + term(2)) * (isNormal ? side : 1);
    });
  const { object, name, material, normals, uvs, extraUvs, colors, alphas } = source;
  return {
    ...{ object, name, material },
    positions: Float32Array.from(blends.flatMap(({ place }) => place)),
    indices: Uint32Array.from(all, (blend) => numbers.get(blend) ?? 0),
    normals: normals && mix(normals, 3, true),
    uvs: uvs && mix(uvs, 2),
    extraUvs: extraUvs?.map((set) => mix(set, 2)),
    colors: colors && mix(colors, 3),
    alphas: alphas && mix(alphas, 1),
  };
}

/** Its uvs lie flat on each face, and span 1 over the model's `size`. */
function innerPart(facets: readonly Facet[], material: number, size: number): ModelPart {
  const [positions, normals, uvs, indices]: number[][] = [[], [], [], []];
  for (const { origin, corners } of facets) {
    const normal = normalize(origin.normal);
    if (!normal.every(Number.isFinite)) continue;
    const axes = axesAcross(normal);
    const numbers = new Map<string, number>();
    for (const corner of corners) {
      const number = numbers.get(corner.join()) ?? positions.length / 3;
      indices.push(number);
      if (number < positions.length / 3) continue;
      numbers.set(corner.join(), number);
      positions.push(...corner);
      normals.push(...normal);
      uvs.push(...axes.map((axis) => dot(corner, axis) / size));
    }
  }
  return {
    ...{ object: 0, name: 'inside', material },
    positions: Float32Array.from(positions),
    normals: Float32Array.from(normals),
    uvs: Float32Array.from(uvs),
    indices: Uint32Array.from(indices),
  };
}

/** None if it has no volume. `onProgress` gets the share that is done. */
export function cutModel(
  { parts, materials }: Pick<Model, 'parts' | 'materials'>,
  settings: CutSettings,
  onProgress?: (share: number) => void,
): CutPiece[] {
  const mesh = joinMeshes(parts);
  const size = sizeOf(boundsOf([mesh.positions]));
  let firstVertex = 0;
  const owners = parts.flatMap(({ positions, indices }, part) => {
    const owner = { part, first: firstVertex };
    firstVertex += positions.length / 3;
    return new Array<typeof owner>(indices.length / 3).fill(owner);
  });

  function blendsOf({
    origin: { corners: triangle = [], normal, sources = [] },
    corners,
  }: Facet): Blend[] {
    return sources.flatMap(({ triangle: index, vertices: own, isReversed, isBack }) => {
      const { part, first } = owners[index];
      const vertices = own.map((vertex) => vertex - first);
      // A sheet's back is the front turned round, which is why it is reversed already.
      return (isReversed === isBack ? corners : corners.toReversed()).map((place) => ({
        ...{ part, place, vertices },
        weights: barycentric(triangle, normal, place),
        side: isBack ? -1 : 1,
      }));
    });
  }

  return cutMesh(mesh, settings, onProgress).map(({ facets, ...piece }) => {
    const outer = groupBy(facets.flatMap(blendsOf), ({ part }) => part);
    const inner = facets.filter(({ origin }) => !origin.sources?.length);
    const all = [
      ...[...outer].map(([part, blends]) => outerPart(parts[part], blends)),
      innerPart(inner, materials.length, size),
    ];
    return { ...piece, parts: all.filter(({ indices }) => indices.length > 0) };
  });
}
