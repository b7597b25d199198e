// How the pieces of a body look.
import { Color, Matrix4 } from 'three';
import { transformPoints } from '../../geometry/meshes';
import { scale } from '../../math/vectors';
import type { Assets, Model } from '../assets';
import { placementMatrix } from '../bounds';
import type { Body } from '../document';
import type { Finish } from '../finishes';
import type { ModelMaterial } from '../materials';
import { finishOf } from '../operations/materials';
import { modelNamed } from '../solids';
import { type BodyPiece, placementOf } from './pieces';

/** All that the look of a body's pieces depends on. */
export interface Painted extends Pick<Body, 'shape' | 'color' | 'fracture'> {
  finish: Finish;
}

/** Of a primitive that has no colour of its own. */
const USUAL_COLOR = '#2fbf5b';

export function paintedOf(body: Body): Painted {
  const { shape, color = shape.type === 'model' ? undefined : USUAL_COLOR, fracture } = body;
  return { shape, color, fracture, finish: finishOf(body) };
}

/** What is under paint and textures: pale, like plaster or bare wood. */
const BARE = '#d8cbb4';
/** How far a broken face's colour lies from the surface's towards that. */
const PALING = 0.3;

function commonestMaterial({ parts, materials }: Model): ModelMaterial | undefined {
  const { material } = parts.reduce((most, part) =>
    part.indices.length > most.indices.length ? part : most,
  );
  return material === undefined ? undefined : materials[material];
}

/** Rough and paler than the surface, unless that is glass, which is the same throughout. */
function innerMaterial({ color, fracture }: Painted, outer?: ModelMaterial): ModelMaterial {
  const isGlass = (outer?.alpha === 'blend' && outer.color[3] < 1) || outer?.factors?.transmission;
  if (outer && isGlass && !fracture?.color) return { ...outer, name: 'inside', maps: undefined };
  const surface = new Color(color ?? BARE);
  if (outer && !outer.maps?.map) surface.setRGB(outer.color[0], outer.color[1], outer.color[2]);
  const { r, g, b } = fracture?.color
    ? new Color(fracture.color)
    : surface.lerp(new Color(BARE), PALING);
  return {
    ...{ name: 'inside', color: [r, g, b, 1], emissive: [0, 0, 0] },
    ...{ metalness: 0, roughness: 0.95, alpha: 'opaque' },
  };
}

/** A model that lacks only a piece's parts. Its last material is that of the inner faces. */
export function piecePalette(body: Painted, assets: Assets): Model {
  const whole = body.shape.type === 'model' ? modelNamed(body.shape.file, assets) : undefined;
  const inside = innerMaterial(body, whole && commonestMaterial(whole));
  const { materials = [], images = [] } = whole ?? {};
  return { type: 'model', parts: [], materials: [...materials, inside], images, warnings: [] };
}

/** In metres with y up, about its own origin. */
export function pieceModel(
  palette: Model,
  { shape }: Painted,
  { parts, centre }: BodyPiece,
): Model {
  const placement = placementOf(shape);
  const toPiece = new Matrix4()
    .fromArray(placementMatrix(placement))
    .setPosition(...scale(centre, -1));
  const turn = placementMatrix({ ...placement, scale: 1 });
  return {
    ...palette,
    parts: parts.map((part) => ({
      ...part,
      positions: transformPoints(part.positions, toPiece.elements),
      normals: part.normals && transformPoints(part.normals, turn),
    })),
  };
}
