import { InputError, within } from '../../../document/input-error';
import type { JointInput } from '../../../document/schema';
import {
  combineRotations,
  IDENTITY_POSE,
  invertRotation,
  length,
  subtract,
} from '../../../math/vectors';
import { JOINT_DEFAULTS, type JointDef, type LocalJoint } from '../../../physics/defs';
import { FREEDOMS, type GeneralJoint } from '../../../physics/general-joint';
import { toWorldJoint } from '../../../physics/joint-frames';
import { nearestPreset } from '../../../physics/joint-presets';
import type { NodeTree, TreeNode } from './node-tree';
import { itemAt, type JointJson, type PhysicsLists } from './physics-json';
/** In m, and as a part of a quaternion. */
const ALIGNED = 1e-5;

function termsOf({ limits, drives }: JointJson): Omit<GeneralJoint, 'reference'> {
  return {
    axisLimits: limits.flatMap(({ linearAxes, angularAxes, ...range }) =>
      FREEDOMS.flatMap((type) => {
        const axes = type === 'linear' ? linearAxes : angularAxes;
        return axes?.length ? { type, axes, ...range } : [];
      }),
    ),
    drives: drives.map(({ positionTarget, velocityTarget = 0, stiffness, ...drive }) => ({
      ...drive,
      positionTarget: positionTarget ?? 0,
      velocityTarget,
      stiffness: positionTarget === undefined ? 0 : stiffness,
    })),
  };
}

/** A preset takes its bodies as it finds them, so it serves only where the frames agree already. */
function standsAsPreset({ type, inA, inB }: LocalJoint): boolean {
  if (type === 'spring' || type === 'ball') return true;
  const turn = combineRotations(invertRotation(inA.rotation), inB.rotation);
  return (
    length(subtract(inA.position, inB.position)) < ALIGNED &&
    Math.hypot(...turn.slice(0, 3)) < ALIGNED
  );
}

/** As a hinge or the like if that is what it is: those are easier to edit, and every engine has them. */
function simplest(general: LocalJoint): JointDef {
  const preset = nearestPreset(general);
  const joint = preset?.isExact && standsAsPreset(preset.joint) ? preset.joint : general;
  return toWorldJoint(joint, IDENTITY_POSE, IDENTITY_POSE);
}

function readJoint(
  own: TreeNode,
  tree: NodeTree,
  lists: PhysicsLists,
  warn: (text: string) => void,
): JointInput[] {
  const json = own.physics.joint;
  if (!json) return [];
  const connected = tree.nodes.get(json.connectedNode);
  if (!connected) throw new InputError(`there is no node ${json.connectedNode} in the scene`);
  // glTF measures in the joint's own node. Only the second end can be the world.
  const [a, b] = connected.body ? [connected, own] : [own, connected];
  if (!a.body || a.body === b.body) {
    warn(`The joint of ${own.name} is left out: both of its ends are on one body.`);
    return [];
  }
  const def = simplest({
    ...JOINT_DEFAULTS,
    ...termsOf(itemAt(lists.physicsJoints, json.joint, 'joint')),
    ...{ type: 'general', inA: a.pose, inB: b.pose, length: 0 },
    reference: b === own ? 'b' : 'a',
    collide: json.enableCollision,
  });
  return [
    { ...def, name: own.node.getName() ? own.name : undefined, a: a.body.name, b: b.body?.name },
  ];
}

export function readJoints(
  tree: NodeTree,
  lists: PhysicsLists,
  warn: (text: string) => void,
): JointInput[] {
  return [...tree.nodes.values()].flatMap((node) =>
    within(`the joint of ${node.name}`, () => readJoint(node, tree, lists, warn)),
  );
}
