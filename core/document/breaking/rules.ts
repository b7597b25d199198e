// The limits of fracture and glue. A complaint starts with the field that is at fault.
import { memoized } from '../../collections/cached';
import { leavesOf } from '../../geometry/shape';
import { sameData } from '../../collections/same-data';
import { MAX_PARTS } from '../../physics/shape-checks';
import { grouped } from '../../text/numbers';
import type { Assets, Model } from '../assets';
import { physicsOf } from '../body-physics';
import { triangleCount } from '../bounds';
import { byId, type Joint, type SceneDocument } from '../document';
import { InputError } from '../input-error';
import type { SceneBody, SceneJoint } from '../schema';
import { modelNamed } from '../solids';

const MAX_CUT_TRIANGLES = 250_000;
const MAX_SCENE_PIECES = 20_000;

type AnyBody = Omit<SceneBody, 'parent'>;

export const isBreakable = (joint: Pick<SceneJoint, 'breakForce' | 'breakTorque'>): boolean =>
  (joint.breakForce ?? joint.breakTorque) !== undefined;

export const breakableJointsIn = memoized((joints: SceneDocument['joints']): Joint[] =>
  [...joints.values()].filter(isBreakable).sort(byId),
);

export const canBeCut = (model: Model): boolean => triangleCount(model) <= MAX_CUT_TRIANGLES;

export function checkFracture({ shape, fracture }: AnyBody, assets: Assets): void {
  if (!fracture) return;
  if (shape.type === 'empty') throw new InputError('fracture: an empty body has nothing to break');
  const model = shape.type === 'model' ? modelNamed(shape.file, assets) : undefined;
  if (model && !canBeCut(model)) {
    throw new InputError(
      `fracture: its model has ${grouped(triangleCount(model))} triangles, and at most ${grouped(MAX_CUT_TRIANGLES)} can be cut`,
    );
  }
}

/** A body that starts in pieces is whole again once it would be cut into others. */
export function wholeIfRecut<T extends AnyBody>(old: T, next: T): T {
  if (!next.fracture) return next;
  const { remnants, ...fracture } = next.fracture;
  const cutOf = ({ shape, fracture: own }: T): unknown => [
    shape,
    own?.pieces,
    own?.seed,
    own?.pattern,
    own?.axis,
  ];
  const isStale =
    remnants && sameData(remnants, old.fracture?.remnants) && !sameData(cutOf(old), cutOf(next));
  return isStale ? { ...next, fracture } : next;
}

export function pieceCount(bodies: Iterable<Partial<Pick<AnyBody, 'fracture' | 'name'>>>): number {
  let sum = 0;
  for (const { fracture } of bodies) sum += fracture?.pieces ?? 0;
  return sum;
}

export function checkPieceCount(bodies: Iterable<AnyBody>): void {
  const pieces = pieceCount(bodies);
  if (pieces <= MAX_SCENE_PIECES) return;
  throw new InputError(
    `fracture.pieces: the scene would have ${grouped(pieces)} in all; the limit is ${grouped(MAX_SCENE_PIECES)}`,
  );
}

/** What is glued together is one compound. */
export function checkGlue(bodies: Iterable<AnyBody>, assets: Assets): void {
  const parts = new Map<number, number>();
  for (const body of bodies) {
    if (!body.glue || body.motion !== 'dynamic') continue;
    const sum = (parts.get(body.glue.set) ?? 0) + leavesOf(physicsOf(body, assets).shape).length;
    parts.set(body.glue.set, sum);
    if (sum <= MAX_PARTS) continue;
    throw new InputError(
      `glue: at most ${grouped(MAX_PARTS)} bodies can be glued together, and a concave one counts once for each of its hulls`,
    );
  }
}
