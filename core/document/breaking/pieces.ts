// The pieces of a breakable body, in metres and each about its own centre of mass.
import { Matrix4 } from 'three';
import { bulkOf } from '../../geometry/bulk';
import { compoundOfHulls } from '../../geometry/compound';
import { hasVolume } from '../../geometry/hull';
import { transformPoints } from '../../geometry/meshes';
import type { ShapeDef } from '../../geometry/shape';
import { lerp, scale, type Vec3 } from '../../math/vectors';
import type { Assets, CutPiece, ModelPart, Placement } from '../assets';
import { type Bounds, boundsOf, placementMatrix } from '../bounds';
import type { SceneShape } from '../schema';
import { cutOf } from './cuts';
import type { Fracture } from './schema';

export interface BodyPiece extends Pick<CutPiece, 'parts' | 'neighbours'> {
  /** In the whole's space. */
  centre: Vec3;
  /** Of the whole's mass. */
  share: number;
  collider: ShapeDef;
  bounds: Bounds;
}

/** Pieces that fit exactly jam, so each collides as this share of its size. */
const FIT = 0.98;
/** In m: what a piece collides as if it is too small for a hull. */
const SPECK: ShapeDef = { type: 'box', size: [0.001, 0.001, 0.001] };

function colliderOf(hulls: readonly Float32Array[]): ShapeDef {
  const solid = hulls.filter(hasVolume);
  if (solid.length > 1) return compoundOfHulls(solid);
  return solid.length > 0 ? { type: 'hull', points: solid[0] } : SPECK;
}

function place(piece: CutPiece, placement: Placement, volume: number): BodyPiece {
  const toBody = placementMatrix(placement);
  const hulls = piece.hulls.map((points) => transformPoints(points, toBody));
  const [whole, { min, max }] = [colliderOf(hulls), boundsOf(hulls)];
  const centre = whole === SPECK ? lerp(min, max, 0.5) : bulkOf(whole).frame.position;
  const toPiece = new Matrix4().fromArray(toBody).setPosition(...scale(centre, -1));
  const toCollider = new Matrix4().makeScale(FIT, FIT, FIT).multiply(toPiece);
  const turn = placementMatrix({ ...placement, scale: 1 });
  const parts = piece.parts.map((part): ModelPart => ({
    ...part,
    positions: transformPoints(part.positions, toPiece.elements),
    normals: part.normals && transformPoints(part.normals, turn),
  }));
  return {
    ...{ centre, parts },
    share: piece.volume / volume,
    neighbours: piece.neighbours,
    collider: colliderOf(piece.hulls.map((points) => transformPoints(points, toCollider.elements))),
    bounds: boundsOf(parts.map(({ positions }) => positions)),
  };
}

const placed = new WeakMap<CutPiece[], Map<string, BodyPiece[]>>();

/** Equal arguments give the same object. None if the shape has no volume. */
export function piecesOf(shape: SceneShape, fracture: Fracture, assets: Assets): BodyPiece[] {
  const cut = cutOf(shape, fracture, assets);
  const placement: Placement = shape.type === 'model' ? shape : { scale: 1, up: 'y' };
  const [known, key] = [
    placed.get(cut) ?? new Map<string, BodyPiece[]>(),
    `${placement.scale} ${placement.up}`,
  ];
  const volume = cut.reduce((sum, piece) => sum + piece.volume, 0);
  const pieces = known.get(key) ?? cut.map((piece) => place(piece, placement, volume));
  placed.set(cut, known.set(key, pieces));
  return pieces;
}
