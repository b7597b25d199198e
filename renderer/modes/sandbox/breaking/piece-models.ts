// Turns the pieces of a body into what three.js draws.
import { BufferAttribute, type BufferGeometry, Matrix4, Vector3 } from 'three';
import { ConvexGeometry } from 'three/addons/geometries/ConvexGeometry.js';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import type { Assets } from '../../../../core/document/assets';
import { placementMatrix } from '../../../../core/document/bounds';
import { type Painted, piecePalette } from '../../../../core/document/breaking/piece-models';
import { type BodyPiece, placementOf } from '../../../../core/document/breaking/pieces';
import type { Finish } from '../../../../core/document/finishes';
import { type Vec3, ZERO } from '../../../../core/math/vectors';
import type { PiecesModel } from '../../../viewport/piece-batch';
import { glossy } from '../../../viewport/shapes';
import { geometryOf, kindOf } from '../view/imported';
import { materialOf } from '../view/imported-materials';
import { finishMaterial } from '../view/surfaces/finishes';

export interface Pieces {
  whole: Painted;
  /** Each turns about its `centre`. */
  pieces: readonly BodyPiece[];
}

/** These are no coat but the stuff itself, so a grain runs on through the broken faces. */
const THROUGHOUT: readonly Finish[] = ['wood', 'stone', 'glass', 'ice', 'rubber'];

function asPiece(geometry: BufferGeometry, piece: number, pivot: Vec3): BufferGeometry {
  const { count } = geometry.attributes.position;
  const pivots = new Float32Array(3 * count).map((_, at) => pivot[at % 3]);
  return geometry
    .setAttribute('piece', new BufferAttribute(new Float32Array(count).fill(piece), 1))
    .setAttribute('pivot', new BufferAttribute(pivots, 3));
}

/** One for each material, in the whole's space. `isDetailed` is for a quality that shows finishes. */
export function piecesModels(
  { whole, pieces }: Pieces,
  assets: Assets,
  isDetailed: boolean,
): PiecesModel[] {
  const { shape, finish, fracture } = whole;
  const palette = piecePalette(whole, assets);
  const matrix = new Matrix4().fromArray(placementMatrix(placementOf(shape)));
  const parts = pieces.flatMap((piece, index) => piece.parts.map((part) => ({ part, index })));
  return [...Map.groupBy(parts, ({ part }) => kindOf(part)).values()].map((alike) => {
    const [{ part: first }] = alike;
    const geometry = mergeGeometries(
      alike.map(({ part, index }) => asPiece(geometryOf(part), index, pieces[index].centre)),
    ).applyMatrix4(matrix);
    const isInner = first.material === palette.materials.length - 1;
    const isBare = THROUGHOUT.includes(finish) && isDetailed && !fracture?.color;
    if (shape.type === 'model' || (isInner && !isBare))
      return { geometry, material: materialOf(palette, first), isUntinted: isInner };
    return { geometry, material: isDetailed ? finishMaterial(finish) : glossy() };
  });
}

/** All their triangles as one geometry, with positions only. */
export function piecesSilhouette({ whole, pieces }: Pieces): BufferGeometry {
  const geometries = pieces.flatMap(({ parts, centre }, index) =>
    parts.map(({ positions, indices, name, object }) =>
      asPiece(geometryOf({ positions, indices, name, object }), index, centre),
    ),
  );
  const matrix = new Matrix4().fromArray(placementMatrix(placementOf(whole.shape)));
  return mergeGeometries(geometries).applyMatrix4(matrix);
}

/** All their colliders as one geometry. */
export function piecesCage({ pieces }: Pieces): BufferGeometry {
  const hulls = pieces.flatMap(({ colliders }, index) =>
    colliders.flatMap(({ shape }) => {
      if (shape.type !== 'hull') return [];
      const corners = Array.from({ length: shape.points.length / 3 }, (_, i) =>
        new Vector3().fromArray(shape.points, 3 * i),
      );
      return asPiece(new ConvexGeometry(corners), index, ZERO);
    }),
  );
  return mergeGeometries(hulls);
}
