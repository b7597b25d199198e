import { collapsingBricks } from '../level-check';

/** The ids of the bricks that fall or take damage before the serve. */
export function collapseOf(engine, level) {
  const work = collapsingBricks(engine, level);
  for (let step = work.next(); ; step = work.next()) if (step.done) return step.value;
}
