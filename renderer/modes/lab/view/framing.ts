import { Box3, MathUtils, Vector3 } from 'three';
import type { Staging } from '../../../../core/contracts/lab';
import { PLANES } from './planes';

/** In shares of the span: how far a followed body may stray, and the room round a trail. */
const LEASH = 0.3;
const PADDING = 0.05;

export interface Content {
  staging: Staging;
  /** Of its trails. */
  bounds: Box3;
}

function boxOf({ centre, span: [width, height], plane }: Staging): Box3 {
  const size = new Vector3(width, 0, 0);
  size[PLANES[plane].axis] = height;
  return new Box3().setFromCenterAndSize(new Vector3(...centre), size);
}

/** What the view takes in to show all of these runs. */
export function frameAll(runs: readonly Content[]): Box3 {
  const frame = new Box3();
  for (const { staging, bounds } of runs) {
    frame.union(boxOf(staging));
    if (staging.plane !== 'free' && !bounds.isEmpty())
      frame.union(bounds.clone().expandByScalar(PADDING * Math.min(...staging.span)));
  }
  return frame;
}

/**
 * What it takes in to go along with a body. Over level ground it grows rather than rises, so the
 * ground stays in sight. It depends only on where the body is, so scrubbing back brings it back.
 */
export function frameAround(staging: Staging, body: Vector3): Box3 {
  const { centre, span, plane, ground } = staging;
  const { axis } = PLANES[plane];
  const beyond = (way: number, room: number): number =>
    way - MathUtils.clamp(way, -LEASH * room, LEASH * room);
  const way = body.clone().sub(new Vector3(...centre));
  const move = new Vector3(beyond(way.x, span[0]), 0, 0);
  move[axis] = beyond(way[axis], span[1]);
  const frame = boxOf(staging).translate(move);
  const isOverLevelGround = ground !== undefined && !ground.slope;
  if (!isOverLevelGround) return frame;
  const { min, max } = boxOf(staging);
  frame.min.y = min.y;
  frame.max.y = Math.max(frame.max.y, max.y);
  return frame;
}
