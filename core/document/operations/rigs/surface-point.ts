import { Triangle, Vector3 } from 'three';
import {
  add,
  byAxis,
  clamp,
  invertPose,
  length,
  scale,
  subtract,
  type Vec3,
  ZERO,
} from '../../../math/vectors';
import { modelTerrain } from '../../asset-meshes';
import type { Assets } from '../../assets';
import type { Body } from '../../document';
import { carry } from '../../move';
import type { SceneShape } from '../../schema';
import { modelNamed } from '../../solids';
import type { TriangleMesh } from '../../../geometry/shape';

const within = (v: Vec3, reach: number): Vec3 => scale(v, Math.min(1, reach / length(v)));

function nearestOnMesh({ positions, indices }: TriangleMesh, to: Vec3): Vec3 {
  const [target, best, point, triangle] = [
    new Vector3(...to),
    new Vector3(Infinity),
    new Vector3(),
    new Triangle(),
  ];
  for (let at = 0; at < indices.length; at += 3) {
    [triangle.a, triangle.b, triangle.c].forEach((corner, k) =>
      corner.fromArray(positions, 3 * indices[at + k]),
    );
    triangle.closestPointToPoint(target, point);
    if (point.distanceToSquared(target) < best.distanceToSquared(target)) best.copy(point);
  }
  return best.toArray();
}

function nearestOn(shape: SceneShape, to: Vec3, assets: Assets): Vec3 {
  const upTo = (half: number): Vec3 => [0, clamp(to[1], -half, half), 0];
  switch (shape.type) {
    case 'box':
      return byAxis((axis) => clamp(to[axis], -shape.size[axis] / 2, shape.size[axis] / 2));
    case 'sphere':
      return within(to, shape.radius);
    case 'capsule': {
      const onShaft = upTo(shape.height / 2 - shape.radius);
      return add(onShaft, within(subtract(to, onShaft), shape.radius));
    }
    case 'cylinder':
      return add(upTo(shape.height / 2), within([to[0], 0, to[2]], shape.radius));
    case 'model':
      return nearestOnMesh(modelTerrain(modelNamed(shape.file, assets), shape), to);
    case 'empty':
      return ZERO;
  }
}

/** The point of a body, as it is drawn, that is nearest to `target`. Both are in world space. */
export const surfaceTowards = (body: Body, target: Vec3, assets: Assets): Vec3 =>
  carry(body, nearestOn(body.shape, carry(invertPose(body), target), assets));
