// Shares out a character's surface among a few limbs, by its skin's weights and not by any name.
import { Box3, type Matrix4, Triangle, Vector3 } from 'three';
import { groupBy } from '../../../collections/group-by';
import { sumOf } from '../../../math/statistics';
import type { Bone, SkinnedMesh } from '../../character';
import { InputError } from '../../input-error';
import { inverseBindOf, nearestBone, worldsOf } from '../../rigs/skeleton';

const MAX_LIMBS = 24;
/** A vertex shapes each bone that has this much of its weight. */
const LEAST_WEIGHT = 0.3;
/** A limb has at least this share of the character's surface, or of its size. Fingers have neither. */
const LEAST = { area: 0.02, size: 0.16 };

/** At rest, in the character's space. */
export interface LimbNode {
  /** Its own bone, and then any that it carries though they are not under that one. */
  bones: number[];
  /** Its bone's matrix. */
  frame: Matrix4;
  points: Vector3[];
  box: Box3;
  area: number;
  parent?: LimbNode;
}

export const pivotOf = ({ frame }: LimbNode): Vector3 => new Vector3().setFromMatrixPosition(frame);

/** One for each bone. A rigid mesh, such as a hat, counts for the joint that it is under. */
function surfacesOf(bones: readonly Bone[], meshes: readonly SkinnedMesh[]): LimbNode[] {
  const worlds = worldsOf(bones);
  const nodes = worlds.map((frame, i): LimbNode => ({
    bones: [i],
    frame,
    points: [],
    box: new Box3(),
    area: 0,
  }));
  for (const mesh of meshes) {
    const matrices = mesh.bones.map((bone, i) => inverseBindOf(mesh, i).premultiply(worlds[bone]));
    const owners = mesh.bones.map(
      (bone) => nodes[nearestBone(bones, bone, (i) => bones[i].isJoint) ?? bone],
    );
    for (const { positions, indices, joints, weights } of mesh.parts) {
      const [pull, triangle] = [new Vector3(), new Triangle()];
      const points = Array.from({ length: positions.length / 3 }, (_, vertex) => {
        const point = new Vector3();
        for (let at = 4 * vertex; at < 4 * vertex + 4; at++) {
          pull.fromArray(positions, 3 * vertex).applyMatrix4(matrices[joints[at]]);
          point.addScaledVector(pull, weights[at]);
          if (weights[at] >= LEAST_WEIGHT) owners[joints[at]].points.push(point);
        }
        return point;
      });
      indices.forEach((vertex, corner) => {
        const first = corner - (corner % 3);
        triangle.setFromPointsAndIndices(
          points,
          indices[first],
          indices[first + 1],
          indices[first + 2],
        );
        const area = triangle.getArea() / 3;
        for (let at = 4 * vertex; at < 4 * vertex + 4; at++)
          owners[joints[at]].area += area * weights[at];
      });
    }
  }
  for (const { box, points } of nodes) box.setFromPoints(points);
  return nodes;
}

const least = <T>(items: readonly T[], measure: (item: T) => number): T =>
  items.reduce((a, b) => (measure(b) < measure(a) ? b : a));

function topOf(node: LimbNode): LimbNode {
  return node.parent ? topOf(node.parent) : node;
}

/** Joins them into one tree. Gives those that had no ancestor among them, but for the root. */
function connect(nodes: readonly LimbNode[], bones: readonly Bone[]): Set<LimbNode> {
  const byBone = new Map<number | undefined, LimbNode>(nodes.map((node) => [node.bones[0], node]));
  for (const node of nodes)
    node.parent = byBone.get(nearestBone(bones, bones[node.bones[0]].parent, (i) => byBone.has(i)));
  const tops = nodes.filter(({ parent }) => !parent);
  const root = least(tops, ({ area }) => -area);
  const loose = new Set(tops.filter((top) => top !== root));
  // Nearest first, as in a minimum spanning tree: some skeletons are flat lists of bones.
  const reach = (from: LimbNode, to: LimbNode): number =>
    to.box.distanceToPoint(pivotOf(from)) +
    0.01 * to.box.getCenter(new Vector3()).distanceTo(pivotOf(from));
  const subtrees = groupBy(nodes, topOf);
  const nearest = new Map([...loose].map((top) => [top, root]));
  let joined = root;
  while (nearest.size > 0) {
    for (const [top, best] of nearest)
      nearest.set(
        top,
        least([best, ...(subtrees.get(joined) ?? [])], (node) => reach(top, node)),
      );
    [joined] = least([...nearest], ([top, node]) => reach(top, node));
    joined.parent = nearest.get(joined);
    nearest.delete(joined);
  }
  return loose;
}

/** Whether it is an end that lies within its parent, as a jaw or a twist bone does. */
function isInsideParent(node: LimbNode, nodes: readonly LimbNode[]): boolean {
  const { parent } = node;
  if (!parent || nodes.some((other) => other.parent === node)) return false;
  const others = nodes.filter((other) => other.parent === parent && other !== node);
  const span = parent.box.clone();
  for (const joint of [parent, ...others]) span.expandByPoint(pivotOf(joint));
  return span.containsPoint(node.box.getCenter(new Vector3()));
}

/** The root comes first, and each parent before its children. Throws InputError if there are not two. */
export function limbTree(bones: readonly Bone[], meshes: readonly SkinnedMesh[]): LimbNode[] {
  let nodes = surfacesOf(bones, meshes).filter(({ points, area }) => points.length > 0 && area > 0);
  const loose = nodes.length > 0 ? connect(nodes, bones) : new Set();
  const sizeOf = (box: Box3): number => Math.max(...box.getSize(new Vector3()).toArray());
  const size = sizeOf(nodes.reduce((all, { box }) => all.union(box), new Box3()));
  const area = sumOf(nodes, (node) => node.area);
  const worth = (node: LimbNode): number =>
    Math.max(node.area / area / LEAST.area, sizeOf(node.box) / size / LEAST.size);

  function absorb(into: LimbNode, node: LimbNode): void {
    into.bones.push(...node.bones.slice(loose.has(node) ? 0 : 1));
    into.points = into.points.concat(node.points);
    into.box.union(node.box);
    into.area += node.area;
    nodes = nodes.filter((other) => other !== node);
    for (const other of nodes) if (other.parent === node) other.parent = into;
  }

  while (nodes.length > 2) {
    const smallest = least(nodes, worth);
    const isTooSmall = worth(smallest) < 1 || nodes.length > MAX_LIMBS;
    const node = isTooSmall ? smallest : nodes.find((each) => isInsideParent(each, nodes));
    if (!node) break;
    const children = nodes.filter(({ parent }) => parent === node);
    if (node.parent) absorb(node.parent, node);
    else
      absorb(
        node,
        least(children, (child) => pivotOf(child).distanceTo(pivotOf(node))),
      );
  }
  if (nodes.length < 2) throw new InputError('its skin follows only one bone, so it cannot bend');
  const ordered = nodes.filter(({ parent }) => !parent);
  for (const node of ordered) ordered.push(...nodes.filter(({ parent }) => parent === node));
  return ordered;
}
