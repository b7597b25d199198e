import type { SlotJoint } from '../backend';
import type { Traits } from './traits';

/** Dynamic bodies that joints connect. What cannot be pushed connects nothing. */
export interface Group {
  bodies: Traits[];
  /** With those that hold it to the world, or to a static or kinematic body. */
  joints: SlotJoint[];
}

export type DynamicAt = (slot: number | undefined) => Traits | undefined;

/** The connected components of the graph of `joints`. */
export function groupsOf(joints: Iterable<SlotJoint>, dynamicAt: DynamicAt): Group[] {
  const jointsOn = new Map<Traits, SlotJoint[]>();
  const endsOf = ({ a, b }: SlotJoint): Traits[] => [a, b].flatMap((end) => dynamicAt(end) ?? []);
  for (const joint of joints) {
    for (const end of endsOf(joint)) {
      if (!jointsOn.get(end)?.push(joint)) jointsOn.set(end, [joint]);
    }
  }

  const groups: Group[] = [];
  for (const first of jointsOn.keys()) {
    const bodies = new Set([first]);
    const own = new Set<SlotJoint>();
    // A set's iterator reaches what is added on the way.
    for (const body of bodies) {
      for (const joint of jointsOn.get(body) ?? []) {
        own.add(joint);
        for (const end of endsOf(joint)) bodies.add(end);
      }
      jointsOn.delete(body);
    }
    groups.push({ bodies: [...bodies], joints: [...own] });
  }
  return groups;
}
