// Puts a skinned mesh into the pose that its joints stand in.
import type { Node, Skin } from '@gltf-transform/core';
import { Matrix3, Matrix4, Vector3 } from 'three';
import { InputError } from '../../document/input-error';
import { sumOf } from '../../math/statistics';

/** Four joints and their weights for each vertex. A mesh may have several such sets. */
export interface Influences {
  joints: Float32Array;
  weights: Float32Array;
}

/** For each joint, from the mesh as it is stored to the scene. */
export function jointMatrices(skin: Skin, placed: ReadonlyMap<Node, Matrix4>): Matrix4[] {
  const unbinding = skin.getInverseBindMatrices();
  return skin.listJoints().map((joint, i) => {
    const matrix = new Matrix4();
    if (unbinding) matrix.fromArray(unbinding.getElement(i, [] as number[]));
    return matrix.premultiply(placed.get(joint) ?? new Matrix4().fromArray(joint.getMatrix()));
  });
}

/** A vertex without weights goes with the first joint. */
function blend(
  joints: readonly Matrix4[],
  sets: readonly Influences[],
  vertex: number,
  out: Matrix4,
): Matrix4 {
  const sum = out.elements.fill(0);
  let total = 0;
  for (const set of sets) {
    for (let at = 4 * vertex; at < 4 * vertex + 4; at++) {
      const weight = set.weights[at];
      if (weight <= 0) continue;
      const joint = joints.at(set.joints[at]);
      if (!joint)
        throw new InputError(
          `a vertex uses joint ${set.joints[at]}, but there are ${joints.length}`,
        );
      for (let k = 0; k < 16; k++) sum[k] += weight * joint.elements[k];
      total += weight;
    }
  }
  return total > 0 ? out.multiplyScalar(1 / total) : out.copy(joints.at(0) ?? new Matrix4());
}

/** In place. Gives whether the joints mirror the mesh. */
export function applySkin(
  { positions, normals }: { positions: Float32Array; normals?: Float32Array },
  joints: readonly Matrix4[],
  sets: readonly Influences[],
): boolean {
  const [matrix, turn, vector] = [new Matrix4(), new Matrix3(), new Vector3()];
  let handedness = 0;
  for (let at = 0; at < positions.length; at += 3) {
    handedness += Math.sign(blend(joints, sets, at / 3, matrix).determinant());
    vector.fromArray(positions, at).applyMatrix4(matrix).toArray(positions, at);
    if (!normals) continue;
    vector
      .fromArray(normals, at)
      .applyNormalMatrix(turn.getNormalMatrix(matrix))
      .toArray(normals, at);
  }
  return handedness < 0;
}

/** The four strongest for each vertex, adding up to 1. A vertex without any goes with the first joint. */
export function strongestInfluences(
  sets: readonly Influences[],
  vertexCount: number,
  jointCount: number,
): { joints: Uint16Array; weights: Float32Array } {
  const [joints, weights] = [new Uint16Array(4 * vertexCount), new Float32Array(4 * vertexCount)];
  for (let first = 0; first < weights.length; first += 4) {
    const shares = new Map<number, number>();
    for (const set of sets) {
      for (let at = first; at < first + 4; at++) {
        const [joint, weight] = [set.joints[at], set.weights[at]];
        const isJoint = Number.isInteger(joint) && joint >= 0 && joint < jointCount;
        if (weight > 0 && isJoint) shares.set(joint, (shares.get(joint) ?? 0) + weight);
      }
    }
    const strongest = [...shares].sort((a, b) => b[1] - a[1]).slice(0, 4);
    const total = sumOf(strongest, ([, weight]) => weight);
    weights[first] = 1;
    strongest.forEach(([joint, weight], k) => {
      joints[first + k] = joint;
      weights[first + k] = weight / total;
    });
  }
  return { joints, weights };
}
