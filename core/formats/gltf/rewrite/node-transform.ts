// A node's transform as glTF holds it: a translation, a rotation and a scale, with no shear.
import type { GLTF } from '@gltf-transform/core';
import { Matrix4, Quaternion, Vector3 } from 'three';
import { composed, type Trs, UNIT_SCALE } from '../../../math/matrices';
import { NO_ROTATION, type Vec3, ZERO } from '../../../math/vectors';

/** The cosine between two axes above which a shear could be seen. */
const VISIBLE_SHEAR = 1e-3;
const POLAR_ITERATIONS = 12;

export const localMatrix = (node: GLTF.INode): Matrix4 =>
  node.matrix ? new Matrix4().fromArray(node.matrix) : composed(node as Partial<Trs>);

/** The signs matter: they say which of its axes are mirrored. */
export function scaleOf(node: GLTF.INode): Vec3 {
  if (!node.matrix) return (node as Partial<Trs>).scale ?? UNIT_SCALE;
  const matrix = localMatrix(node);
  const { x, y, z } = new Vector3().setFromMatrixScale(matrix);
  return [matrix.determinant() < 0 ? -x : x, y, z];
}

/**
 * The nearest transform without shear, mirrored as `scale` is. It is exact unless `isSheared`,
 * which takes a turn under a parent that is scaled unevenly.
 */
export function nearestTrs(matrix: Matrix4, scale: Vec3): Trs & { isSheared: boolean } {
  let axes = [0, 1, 2].map((i) => new Vector3().setFromMatrixColumn(matrix, i));
  const sizes = axes.map((axis, i) => {
    const size = scale[i] < 0 ? -axis.length() : axis.length();
    if (size !== 0) axis.divideScalar(size);
    return Math.abs(size - scale[i]) <= 1e-5 * Math.abs(size) ? scale[i] : size;
  });
  const across = (i: number): Vector3 => axes[(i + 1) % 3].clone().cross(axes[(i + 2) % 3]);
  // An axis that is scaled to nothing, as a flat tile's may be, follows from the others.
  axes = axes.map((axis, i) => (sizes[i] === 0 ? across(i) : axis));
  const shear = Math.max(...axes.map((axis, i) => Math.abs(axis.dot(axes[(i + 1) % 3]))));
  // The polar decomposition, by averaging with the inverse transpose.
  for (let step = 0; shear > 1e-6 && step < POLAR_ITERATIONS; step++) {
    const determinant = axes[0].dot(across(0));
    axes = axes.map((axis, i) => across(i).divideScalar(determinant).lerp(axis, 0.5));
  }
  const basis = new Matrix4().makeBasis(axes[0], axes[1], axes[2]);
  const { x, y, z, w } = new Quaternion().setFromRotationMatrix(basis).normalize();
  return {
    translation: new Vector3().setFromMatrixPosition(matrix).toArray(),
    rotation: [x, y, z, w],
    scale: [sizes[0], sizes[1], sizes[2]],
    isSheared: shear > VISIBLE_SHEAR,
  };
}

const isNear = (a: readonly number[], b: readonly number[]): boolean =>
  a.every((part, i) => Math.abs(part - b[i]) <= 1e-7 * Math.max(1, Math.abs(part)));

/** Writes only the parts that differ. A `matrix` stays one, unless the node is to be animated. */
export function setTransform(node: GLTF.INode, trs: Trs, isAnimated = false): void {
  if (node.matrix && !isAnimated) {
    node.matrix = composed(trs).toArray();
    return;
  }
  delete node.matrix;
  const { translation = ZERO, rotation = NO_ROTATION, scale = UNIT_SCALE } = node;
  const opposite = trs.rotation.map((part) => -part);
  if (!isNear(translation, trs.translation)) node.translation = [...trs.translation];
  if (!isNear(rotation, trs.rotation) && !isNear(rotation, opposite))
    node.rotation = [...trs.rotation];
  if (trs.scale.some((part, i) => part !== scale[i])) node.scale = [...trs.scale];
}
