import { signal } from '@preact/signals';
import type { Checkpoint, Status } from '../../../core/contracts/breakout/game';
import type { LevelResult } from '../../../core/contracts/breakout/medals';
import type { HighScore } from '../../../core/contracts/ipc/breakout-records';
import { ENDLESS, isOver, type Match, type NamedSet, scoringOf } from './match';
import type { Records } from './records';

/** Decides what of a match goes into the records. */
export class Scorekeeper {
  /** The table entry that the last run earned. */
  readonly newScore = signal<HighScore>();
  /** The record of the level that has just been cleared, as it stood before. */
  readonly formerBest = signal<LevelResult>();
  /** A run is saved from its first serve on, so a look at a level leaves nothing behind. */
  #hasServed = false;

  constructor(private readonly records: Records) {}

  onStart(): void {
    this.#hasServed = false;
    this.newScore.value = undefined;
  }

  onPhase({ kind, set, difficulty, seed }: Match, status: Status): void {
    if (kind !== 'run' && kind !== 'practice') return;
    const { records } = this;
    const { phase, level, score, bricksLeft, result } = status;
    if (phase === 'play') this.#hasServed = true;
    if (bricksLeft === 0 && set !== ENDLESS) {
      this.formerBest.value = records.best(set.id, level);
      records.markCleared(set.id, level);
      if (result) records.addResult(set.id, level, result);
    }
    // At once, so that closing the window before a name is entered cannot lose it.
    if (kind === 'run' && isOver(status)) {
      const run = { set: set.id, setName: set.name, difficulty, seed, scoring: scoringOf(set) };
      this.newScore.value = records.endRun({ ...run, score, level: level + 1 });
    }
  }

  onCheckpoint({ kind, set, difficulty, seed }: Match, checkpoint: Checkpoint): void {
    const saved = this.records.savedGame(set.id);
    if (kind !== 'run' || !(this.#hasServed || saved)) return;
    const scoring = this.#hasServed ? scoringOf(set) : saved?.scoring;
    this.records.saveGame(set.id, { difficulty, checkpoint, seed, scoring });
  }

  /** Ends a set's saved run where it stands. Its score counts. */
  retire(set: NamedSet): void {
    const saved = this.records.savedGame(set.id);
    if (!saved) return;
    const { checkpoint, ...run } = saved;
    const { score, level } = checkpoint;
    this.records.endRun({ ...run, set: set.id, setName: set.name, score, level: level + 1 });
  }
}
