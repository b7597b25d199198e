import { COURT_WIDTH, HALF_WIDTH } from '../../../../../core/contracts/breakout/court';
import type { Level, Point } from '../../../../../core/contracts/breakout/level';
import { clamp } from '../../../../../core/math/vectors';

/** How the court is magnified, and by how many m the middle of the view is off the court's. */
export interface Framing {
  zoom: number;
  pan: Point;
}

export const WHOLE_COURT: Framing = { zoom: 1, pan: [0, 0] };

const MAX_ZOOM = 6;
/** In m: room for the walls, and for a handle above the ceiling. */
const MARGIN = 1;
const middleOf = ({ height }: Level): number => height / 2 + MARGIN;

/** For an SVG whose y is the court's, negated. */
export function viewBoxOf({ zoom, pan: [x, y] }: Framing, level: Level): string {
  const [width, height] = [(COURT_WIDTH + 2 * MARGIN) / zoom, (level.height + MARGIN) / zoom];
  return [x - width / 2, -(middleOf(level) + y) - height / 2, width, height].join(' ');
}

/** The court cannot be moved out of sight. */
export function panned({ zoom, pan }: Framing, [dx, dy]: Point, level: Level): Framing {
  const [across, up] = [HALF_WIDTH, level.height / 2].map((half) => half * (1 - 1 / zoom));
  return { zoom, pan: [clamp(pan[0] + dx, -across, across), clamp(pan[1] + dy, -up, up)] };
}

/** The point `about` stays where it is on the screen. */
export function zoomed(framing: Framing, factor: number, about: Point, level: Level): Framing {
  const zoom = clamp(framing.zoom * factor, 1, MAX_ZOOM);
  const [x, y] = framing.pan;
  const share = 1 - framing.zoom / zoom;
  const shift: Point = [(about[0] - x) * share, (about[1] - middleOf(level) - y) * share];
  return panned({ ...framing, zoom }, shift, level);
}
