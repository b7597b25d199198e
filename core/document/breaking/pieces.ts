// The pieces of a breakable body, in metres. Each has its origin at its centre of mass.
import { Matrix4 } from 'three';
import { cached } from '../../collections/cached';
import { bulkOf } from '../../geometry/bulk';
import { compoundOfHulls } from '../../geometry/compound';
import { hasVolume, hullProperties } from '../../geometry/hull';
import { transformPoints } from '../../geometry/meshes';
import { sumOf } from '../../math/statistics';
import { IDENTITY_POSE, lerp, scale, subtract, type Vec3 } from '../../math/vectors';
import type { Assets, CutPiece, Placement } from '../assets';
import { type Bounds, boundsOf, placementMatrix } from '../bounds';
import type { SceneCollider, SceneShape } from '../schema';
import { cutOf } from './cuts';
import type { Fracture } from './schema';

export interface BodyPiece extends Pick<CutPiece, 'neighbours'> {
  /** Unlike the rest, these are as the cut has them: in the space of the whole's model. */
  parts: CutPiece['parts'];
  /** In the whole's space. */
  centre: Vec3;
  /** Of the whole's mass. */
  share: number;
  colliders: readonly SceneCollider[];
  /** Of its colliders, in m³. */
  volume: number;
  bounds: Bounds;
}

/** Pieces that fit exactly jam, so each collides as this share of its size. */
const FIT = 0.98;
/** In m: the side of the cube that a piece collides as, if it is too small for a hull. */
const SPECK = 0.001;

function collidersOf(all: readonly Float32Array[]): Pick<BodyPiece, 'colliders' | 'volume'> {
  const hulls = all.filter(hasVolume);
  const speck: SceneCollider = {
    shape: { type: 'box', size: [SPECK, SPECK, SPECK] },
    ...IDENTITY_POSE,
  };
  if (hulls.length === 0) return { colliders: [speck], volume: SPECK ** 3 };
  return {
    colliders: hulls.map((hull) => ({
      shape: { type: 'hull', points: [...hull] },
      ...IDENTITY_POSE,
    })),
    volume: sumOf(hulls, (hull) => hullProperties(hull).volume),
  };
}

function place(piece: CutPiece, placement: Placement, volume: number): BodyPiece {
  const toBody = placementMatrix(placement);
  const hulls = piece.hulls.map((points) => transformPoints(points, toBody));
  const [solid, { min, max }] = [hulls.filter(hasVolume), boundsOf(hulls)];
  const centre =
    solid.length > 0 ? bulkOf(compoundOfHulls(solid)).frame.position : lerp(min, max, 0.5);
  const toPiece = new Matrix4().fromArray(toBody).setPosition(...scale(centre, -1));
  const toCollider = new Matrix4().makeScale(FIT, FIT, FIT).multiply(toPiece);
  return {
    centre,
    parts: piece.parts,
    share: piece.volume / volume,
    neighbours: piece.neighbours,
    ...collidersOf(piece.hulls.map((points) => transformPoints(points, toCollider.elements))),
    bounds: { min: subtract(min, centre), max: subtract(max, centre) },
  };
}

export const placementOf = (shape: SceneShape): Placement =>
  shape.type === 'model' ? shape : { scale: 1, up: 'y' };

const placed = new WeakMap<CutPiece[], Map<string, BodyPiece[]>>();

/** Equal arguments give the same object. None if the shape has no volume. */
export function piecesOf(shape: SceneShape, fracture: Fracture, assets: Assets): BodyPiece[] {
  const cut = cutOf(shape, fracture, assets);
  const placement = placementOf(shape);
  const known = cached(placed, cut, () => new Map());
  return cached(known, `${placement.scale} ${placement.up}`, () => {
    const volume = sumOf(cut, (piece) => piece.volume);
    return cut.map((piece) => place(piece, placement, volume));
  });
}
