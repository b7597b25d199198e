// The solid that a model stands for. Working it out takes a while, so that is done once, away from
// the page and the tick, and the result travels with the model.
import { chooseCollider } from '../geometry/choose-collider';
import { type ClosedShell, closeMesh } from '../geometry/closed-mesh';
import { decompose, type Quality, type Vhacd } from '../geometry/decomposition';
import { hullCorners } from '../geometry/hull-corners';
import { joinMeshes, joinPoints } from '../geometry/meshes';
import { momentsOf } from '../geometry/moments';
import type { Model, ModelSolid } from './assets';
import { triangleCount } from './bounds';

/** Measuring takes about 4 s for each million. */
export const MAX_SOLID_TRIANGLES = 1_000_000;

function measure(model: Model, shells: readonly ClosedShell[]): ModelSolid {
  const moments = shells.length > 0 ? momentsOf(shells) : undefined;
  if (!moments) return { bestCollider: 'hull', hulls: {} };
  // Only a decomposition gives a sheet a thickness.
  const isFlat = !hullCorners(joinPoints(model.parts.map((part) => part.positions)));
  const bestCollider = isFlat ? 'concave' : chooseCollider(shells, moments.volume);
  return { moments, bestCollider, hulls: {} };
}

const shellsOf = (model: Model): ClosedShell[] =>
  triangleCount(model) > MAX_SOLID_TRIANGLES ? [] : closeMesh(joinMeshes(model.parts));

const measured = new WeakMap<Model['parts'], ModelSolid>();

/** As the model carries it, or else measured now, without hulls. */
export function solidOfModel(model: Model): ModelSolid {
  const solid = model.solid ?? measured.get(model.parts) ?? measure(model, shellsOf(model));
  measured.set(model.parts, solid);
  return solid;
}

/** The model's solid with its hulls at this quality too. */
export function decomposeModel(
  model: Model,
  quality: Quality,
  vhacd: Vhacd,
  onProgress?: (share: number) => void,
): ModelSolid {
  const shells = shellsOf(model);
  const solid = model.solid ?? measure(model, shells);
  const hulls = decompose(shells, quality, vhacd, onProgress);
  return { ...solid, hulls: { ...solid.hulls, [quality]: hulls } };
}
