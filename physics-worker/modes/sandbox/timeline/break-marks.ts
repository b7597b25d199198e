import type { List } from 'immutable';
import type { Break } from '../../../../core/contracts/sandbox/breaks';

/** Breaks that follow a mark within this many ticks are a part of it. */
const SPACING = 12;
const MOST_MARKS = 200;

const known = new WeakMap<List<Break>, number[]>();

/** The ticks to mark on the timeline. Undefined if nothing has broken. */
export function breakMarks(breaks: List<Break>): number[] | undefined {
  if (breaks.isEmpty()) return undefined;
  let marks = known.get(breaks);
  if (!marks) {
    known.set(breaks, (marks = []));
    for (const { tick } of breaks)
      if (tick >= (marks.at(-1) ?? -Infinity) + SPACING) marks.push(tick);
  }
  return marks.slice(-MOST_MARKS);
}
