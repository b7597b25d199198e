import { BufferAttribute, BufferGeometry, Matrix4 } from 'three';
import type { ModelPart } from '../../../../core/document/assets';
import { placementMatrix } from '../../../../core/document/bounds';
import { placementOf } from '../../../../core/document/breaking/pieces';
import { boundsOf } from '../../../../core/geometry/bounds';
import { sizeOf } from '../../../../core/geometry/closed-mesh';
import {
  add,
  cross,
  normalize,
  scale,
  subtract,
  type Vec3,
  vec3At,
} from '../../../../core/math/vectors';
import type { Pieces } from './piece-models';

/** As a share of the body's size: how far the lines stand off its surface. */
const LIFT = 0.001;

function* edgesOf({
  positions,
  indices,
}: ModelPart): Generator<[from: Vec3, to: Vec3, third: Vec3]> {
  for (let at = 0; at < indices.length; at += 3) {
    const [a, b, c] = [0, 1, 2].map((k) => vec3At(positions, 3 * indices[at + k]));
    yield [a, b, c];
    yield [b, c, a];
    yield [c, a, b];
  }
}

const keyOf = (from: Vec3, to: Vec3): string => [from.join(), to.join()].sort().join();

/** Pairs of points, in the body's space, where its pieces' inner faces meet its surface. */
export function cracksOf({ whole, pieces }: Pieces, innerMaterial: number): BufferGeometry {
  const all = pieces.flatMap(({ parts }) => parts.map(({ positions }) => positions));
  const lift = LIFT * sizeOf(boundsOf(all));
  const ends: number[] = [];
  for (const { parts } of pieces) {
    const inner = parts.filter(({ material }) => material === innerMaterial);
    const rim = new Set(inner.flatMap((part) => [...edgesOf(part)]).map(([a, b]) => keyOf(a, b)));
    for (const part of parts.filter((one) => !inner.includes(one))) {
      for (const [from, to, third] of edgesOf(part)) {
        if (!rim.has(keyOf(from, to))) continue;
        const up = scale(normalize(cross(subtract(to, from), subtract(third, from))), lift);
        if (up.every(Number.isFinite)) ends.push(...add(from, up), ...add(to, up));
      }
    }
  }
  return new BufferGeometry()
    .setAttribute('position', new BufferAttribute(Float32Array.from(ends), 3))
    .applyMatrix4(new Matrix4().fromArray(placementMatrix(placementOf(whole.shape))));
}
