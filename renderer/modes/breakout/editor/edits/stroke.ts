import type { Bonus } from '../../../../../core/contracts/breakout/bonuses';
import type { Level, Point } from '../../../../../core/contracts/breakout/level';
import type { BrickType } from '../../../../../core/formats/levels/brick-grid';
import { distance } from './geometry';

/** What the tools make, and how. */
export interface Brush {
  type: BrickType;
  /** Without one, the bonus tool takes bonuses out. */
  bonus: Bonus | undefined;
  stage: number | undefined;
  snaps: boolean;
}

/** A click or a drag. */
export interface Stroke extends Brush {
  /** Where the pointer has been, with no gap that a brick would fit in. */
  path: readonly Point[];
  /** Whether this is a stroke's image in the other half of the court. */
  isMirrored?: boolean;
}

export type ApplyStroke = (level: Level, stroke: Stroke) => Level;

/** In m. */
const CLICK_REACH = 0.6;
const PATH_STEP = 0.2;

/** `to` is missing from a click. */
export function endsOf({ path }: Stroke): { from: Point; to?: Point } {
  const [from, to] = [path[0], path[path.length - 1]];
  return distance(from, to) < CLICK_REACH ? { from } : { from, to };
}

export function extendPath(path: readonly Point[], [x, y]: Point): Point[] {
  const last = path[path.length - 1];
  const steps = Math.ceil(distance(last, [x, y]) / PATH_STEP);
  const between = Array.from({ length: steps }, (_, i): Point => {
    const share = (i + 1) / steps;
    return [last[0] + share * (x - last[0]), last[1] + share * (y - last[1])];
  });
  return [...path, ...between];
}

export const mirroredStroke = (stroke: Stroke): Stroke => ({
  ...stroke,
  path: stroke.path.map(([x, y]) => [-x, y]),
  isMirrored: true,
});
