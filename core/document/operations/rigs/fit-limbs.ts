// Fits a capsule to each limb of a character.
import { Box3, Line3, Quaternion, Vector3 } from 'three';
import { poseOf } from '../../../math/matrices';
import type { Bone, SkinnedMesh } from '../../character';
import { type LimbNode, limbTree, pivotOf } from './limb-tree';
import type { LimbPlan } from './limb-plan';

/** The least that is left of a radius when a limb makes room for another. */
const LEAST_SHRINK = 0.4;
/** The thinnest limb, as a share of its length. */
const LEAST_THICKNESS = 0.08;

interface Capsule {
  /** Between the centres of its round ends. */
  shaft: Line3;
  radius: number;
}

/** Along the longest side of the smallest of a few boxes: the bone's own, and one that points from it. */
function capsuleOf(node: LimbNode): Capsule {
  const outward = node.box.getCenter(new Vector3()).sub(pivotOf(node)).normalize();
  const turns = [
    new Quaternion(...poseOf(node.frame).rotation),
    new Quaternion().setFromUnitVectors(new Vector3(0, 1, 0), outward),
    new Quaternion(),
  ];
  const fits = turns.map((turn) => {
    const [box, inverse, point] = [new Box3(), turn.clone().invert(), new Vector3()];
    for (const each of node.points) box.expandByPoint(point.copy(each).applyQuaternion(inverse));
    const size = box.getSize(new Vector3());
    return { turn, box, size, bulk: size.x * size.y + size.y * size.z + size.z * size.x };
  });
  const { turn, box, size } = fits.reduce((a, b) => (b.bulk < 0.99 * a.bulk ? b : a));
  const [thin, middle, long] = size.toArray().sort((a, b) => a - b);
  const radius = Math.max(Math.sqrt(thin * middle), LEAST_THICKNESS * long) / 2;
  const half = new Vector3().setComponent(size.toArray().indexOf(long), long / 2 - radius);
  const centre = box.getCenter(new Vector3());
  const [start, end] = [centre.clone().sub(half), centre.add(half)];
  return { shaft: new Line3(start.applyQuaternion(turn), end.applyQuaternion(turn)), radius };
}

/** Limbs that no joint keeps from colliding must not overlap at rest, or they would spring apart. */
function makeRoom(nodes: readonly LimbNode[], capsules: readonly Capsule[]): number[] {
  return capsules.map(({ shaft, radius }, i) => {
    const shares = capsules.map((other, k) => {
      if (k === i || nodes[k].parent === nodes[i] || nodes[i].parent === nodes[k]) return 1;
      return (0.97 * Math.sqrt(shaft.distanceSqToLine3(other.shaft))) / (radius + other.radius);
    });
    return radius * Math.max(LEAST_SHRINK, Math.min(...shares));
  });
}

/** In the character's space. Throws InputError. */
export function fitLimbs(bones: readonly Bone[], meshes: readonly SkinnedMesh[]): LimbPlan[] {
  const nodes = limbTree(bones, meshes);
  const capsules = nodes.map(capsuleOf);
  const radii = makeRoom(nodes, capsules);
  return nodes.map((node, i) => {
    const { shaft, radius } = capsules[i];
    // A bone may have its origin far from all that it moves.
    const pivot = node.box
      .clone()
      .expandByScalar(2 * radius)
      .clampPoint(pivotOf(node), new Vector3());
    return {
      name: bones[node.bones[0]].name,
      bones: node.bones,
      parent: node.parent && nodes.indexOf(node.parent),
      pivot: pivot.toArray(),
      ends: [shaft.start.toArray(), shaft.end.toArray()],
      radius: radii[i],
    };
  });
}
