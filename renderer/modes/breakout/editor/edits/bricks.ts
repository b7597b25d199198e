// Pure edits of a level's bricks. Each returns the same level if it changes nothing.
import {
  anchorOf,
  type Brick,
  type Joint,
  type Level,
} from '../../../../../core/contracts/breakout/level';
import { sameData } from '../../../../../core/collections/same-data';

export type Ids = ReadonlySet<number>;

const nextId = ({ bricks }: Level): number => Math.max(-1, ...bricks.map(({ id }) => id)) + 1;

/** A field is cleared by setting it to undefined, which must not count as a change. */
const compact = (brick: Brick): Brick =>
  Object.fromEntries(
    Object.entries<unknown>(brick).filter(([, value]) => value !== undefined),
  ) as Brick;

export const bricksIn = ({ bricks }: Level, ids: Ids): Brick[] =>
  bricks.filter(({ id }) => ids.has(id));

/** The ids of the bricks that `after` has and `before` has not. */
export function addedIds(before: Level, after: Level): number[] {
  const old = new Set(before.bricks.map(({ id }) => id));
  return after.bricks.map(({ id }) => id).filter((id) => !old.has(id));
}

export const addBrick = (level: Level, brick: Omit<Brick, 'id'>): Level => ({
  ...level,
  bricks: [...level.bricks, compact({ ...brick, id: nextId(level) })],
});

export function mapBricks(level: Level, change: (brick: Brick) => Brick): Level {
  const bricks = level.bricks.map((brick) => {
    const changed = change(brick);
    return changed === brick || sameData(compact(changed), brick) ? brick : compact(changed);
  });
  return bricks.every((brick, i) => brick === level.bricks[i]) ? level : { ...level, bricks };
}

export const patchBrick = (level: Level, id: number, patch: Partial<Brick>): Level =>
  mapBricks(level, (brick) => (brick.id === id ? { ...brick, ...patch } : brick));

/** `change` gives the joint to keep in each one's place, if any. */
export function mapJoints(
  brick: Brick,
  change: (joint: Joint, index: number) => Joint | undefined,
): Brick {
  if (!brick.joints) return brick;
  const joints = brick.joints.flatMap((joint, i) => change(joint, i) ?? []);
  return { ...brick, joints: joints.length > 0 ? joints : undefined };
}

/** Joints that held on to them go too. */
export function removeBricks(level: Level, ids: Ids): Level {
  const bricks = level.bricks.filter(({ id }) => !ids.has(id));
  if (bricks.length === level.bricks.length) return level;
  const isCut = (anchor: unknown): boolean => typeof anchor === 'number' && ids.has(anchor);
  return mapBricks({ ...level, bricks }, (brick) =>
    mapJoints(brick, (joint) => (isCut(anchorOf(joint)) ? undefined : joint)),
  );
}

/**
 * Adds copies, joined to each other as the originals are. A joint to a brick that was not copied
 * stays if that is in `kept`.
 */
export function addCopies(level: Level, originals: readonly Brick[], kept: Ids = new Set()): Level {
  const first = nextId(level);
  const newIds = new Map(originals.map(({ id }, i) => [id, first + i]));
  const copies = originals.map((brick, i) =>
    mapJoints({ ...brick, id: first + i }, (joint) => {
      if (!('to' in joint) || typeof joint.to !== 'number') return joint;
      const to = newIds.get(joint.to) ?? (kept.has(joint.to) ? joint.to : undefined);
      return to === undefined ? undefined : { ...joint, to };
    }),
  );
  return copies.length > 0
    ? { ...level, bricks: [...level.bricks, ...copies.map(compact)] }
    : level;
}
