// A solver passes a load along one joint an iteration, so a row of welds bends like rubber. Welding
// every part straight to one root as well changes no rigid motion, and leaves no row to bend.
import { JOINT_DEFAULTS } from '../../../core/physics/defs';
import type { BasicSlotJoint } from '../backend';
import { combinePoses, invertPose, NO_ROTATION, type Pose, ZERO } from '../../../core/math/vectors';
import { type Group, groupsOf } from './groups';
import type { Inventory } from './inventory';

const ORIGIN: Pose = { position: ZERO, rotation: NO_ROTATION };

/** What holds the group, if anything does; or else its heaviest part. Undefined is the world. */
function rootOf({ bodies, joints }: Group, { dynamicAt }: Inventory): number | undefined {
  const anchor = joints.find(({ a, b }) => !dynamicAt(a) || !dynamicAt(b));
  if (anchor) return dynamicAt(anchor.a) ? anchor.b : anchor.a;
  return bodies.reduce((most, body) => (body.mass > most.mass ? body : most)).slot;
}

function bracesOf(group: Group, inventory: Inventory): BasicSlotJoint[] {
  const root = rootOf(group, inventory);
  const welds = new Map<number | undefined, { other: number | undefined; pose: Pose }[]>();
  for (const { a, b, inA, inB } of group.joints) {
    const aInB = combinePoses(inB, invertPose(inA));
    for (const [end, other, pose] of [
      [b, a, aInB],
      [a, b, invertPose(aInB)],
    ] as const) {
      if (!welds.get(end)?.push({ other, pose })) welds.set(end, [{ other, pose }]);
    }
  }

  const braces: BasicSlotJoint[] = [];
  const inRoot = new Map<number | undefined, Pose>([[root, ORIGIN]]);
  for (const [slot, parent] of inRoot) {
    for (const { other, pose } of welds.get(slot) ?? []) {
      const body = inventory.dynamicAt(other);
      if (!body || inRoot.has(other)) continue;
      const placed = combinePoses(parent, pose);
      inRoot.set(other, placed);
      if (slot === root) continue;
      const inA = { position: body.centreOfMass, rotation: NO_ROTATION };
      const { motorSpeed, motorTorque, stiffness, damping } = JOINT_DEFAULTS;
      braces.push({
        type: 'fixed',
        a: body.slot,
        b: root,
        inA,
        inB: combinePoses(placed, inA),
        ...{ motorSpeed, motorTorque, stiffness, damping, length: 0, collide: true },
      });
    }
  }
  return braces;
}

export function bracesFor(inventory: Inventory): BasicSlotJoint[] {
  // A brace across a measured weld would take a share of its load.
  const welds = [...inventory.joints.values()].filter(
    ({ type, measured }) => type === 'fixed' && !measured,
  );
  return groupsOf(welds, inventory.dynamicAt).flatMap((group) => bracesOf(group, inventory));
}
