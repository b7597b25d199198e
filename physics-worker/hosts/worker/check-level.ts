import type { Level } from '../../../core/contracts/breakout/level';
import { CheckWord, type LevelReport } from '../../../core/contracts/breakout/level-check';
import { checkPlay } from '../../modes/breakout/level-check';
import type { Engine } from '../../world/backend';

/** Checks a level between the worker's other messages. Undefined if the page cancels it. */
export async function checkLevelInTurns(
  engine: Engine,
  level: Level,
  control: Int32Array,
  breathe: () => Promise<void>,
): Promise<LevelReport | undefined> {
  const work: Generator<number, LevelReport | undefined, void> = checkPlay(engine, level);
  for (;;) {
    const step = Atomics.load(control, CheckWord.isCancelled)
      ? work.return(undefined)
      : work.next();
    if (step.done) return step.value;
    Atomics.store(control, CheckWord.percent, 100 * step.value);
    await breathe();
  }
}
