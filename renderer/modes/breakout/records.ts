import { type ReadonlySignal, type Signal, signal } from '@preact/signals';
import { bestOf, type LevelResult } from '../../../core/contracts/breakout/medals';
import type { HighScore, Progress, SavedGame } from '../../../core/contracts/ipc/breakout-records';
import type { Bridge } from '../../../core/contracts/ipc/contract';
import { withScore } from './high-scores';

/** Scores and progress. Each change goes to main at once, to be stored. */
export class Records {
  readonly #scores: Signal<HighScore[]>;
  readonly #progress: Signal<Progress>;

  static async load(bridge: Bridge): Promise<Records> {
    const { scores, progress } = await bridge.getRecords();
    return new Records(bridge, scores, progress);
  }

  private constructor(
    private readonly bridge: Bridge,
    scores: HighScore[],
    progress: Progress,
  ) {
    this.#scores = signal(scores);
    this.#progress = signal(progress);
  }

  get scores(): ReadonlySignal<readonly HighScore[]> {
    return this.#scores;
  }

  get progress(): ReadonlySignal<Progress> {
    return this.#progress;
  }

  change(change: Partial<Progress>): void {
    this.#progress.value = { ...this.#progress.value, ...change };
    void this.bridge.saveProgress(this.#progress.value);
  }

  savedGame(set: string): SavedGame | undefined {
    return this.#progress.value.games[set];
  }

  /** The sets that have a run to continue, from the one that was played last. */
  setsInProgress(): string[] {
    return Object.keys(this.#progress.value.games).reverse();
  }

  /** Without a game, the set's is forgotten. */
  saveGame(set: string, game?: SavedGame): void {
    const others = Object.entries(this.#progress.value.games).filter(([id]) => id !== set);
    this.change({ set, games: Object.fromEntries(game ? [...others, [set, game]] : others) });
  }

  clearedLevels(set: string): readonly number[] {
    return this.#progress.value.cleared[set] ?? [];
  }

  markCleared(set: string, level: number): void {
    const levels = [...new Set([...this.clearedLevels(set), level])];
    this.change({ cleared: { ...this.#progress.value.cleared, [set]: levels } });
  }

  best(set: string, level: number): LevelResult | undefined {
    return this.#progress.value.bests?.[set]?.[level];
  }

  addResult(set: string, level: number, result: LevelResult): void {
    const { bests } = this.#progress.value;
    const best = bestOf(result, this.best(set, level));
    this.change({ bests: { ...bests, [set]: { ...bests?.[set], [level]: best } } });
  }

  /** Forgets a set's run, and enters its score under the last name. Undefined if that is too low. */
  endRun(run: Omit<HighScore, 'name' | 'date'>): HighScore | undefined {
    const entry = { ...run, name: this.#progress.value.playerName, date: new Date().toISOString() };
    this.#saveScores(withScore(this.#scores.value, entry));
    this.saveGame(run.set);
    return this.#scores.value.includes(entry) ? entry : undefined;
  }

  /** Returns the entry under its new name. */
  rename(entry: HighScore, name: string): HighScore {
    const renamed = { ...entry, name };
    this.#saveScores(this.#scores.value.map((other) => (other === entry ? renamed : other)));
    this.change({ playerName: name });
    return renamed;
  }

  #saveScores(scores: HighScore[]): void {
    this.#scores.value = scores;
    void this.bridge.saveScores({ scores });
  }
}
