import { batch, computed, effect, signal } from '@preact/signals';
import type {
  BreakoutProtocol,
  Checkpoint,
  Difficulty,
  PlayerInput,
  Status,
} from '../../../core/contracts/breakout/game';
import type { Level, LevelSet } from '../../../core/contracts/breakout/level';
import { CAMPAIGN_ID, type HighScore } from '../../../core/contracts/ipc/breakout-records';
import type { Services } from '../../app/services';
import { recallGame, rememberGame } from './game-in-hand';
import type { Records } from './records';

export interface NamedSet extends LevelSet {
  id: string;
}

export type Page =
  | { name: 'start' | 'game' }
  | { name: 'levels'; set: string }
  | { name: 'scores'; set: string; difficulty: Difficulty };

/** What the worker is running: a player's game, or the autoplayer's behind the menus. */
interface Match {
  set: NamedSet;
  difficulty: Difficulty;
  isDemo: boolean;
}

const isOver = (status: Status | undefined): boolean =>
  status?.phase === 'game-over' || status?.phase === 'victory';
const randomSeed = (): number => Math.floor(Math.random() * 2 ** 31);

/** Which page shows, which match runs, and what of it is kept. The game itself is in the worker. */
export class BreakoutController {
  readonly page = signal<Page>({ name: 'start' });
  readonly match = signal<Match>();
  readonly status = signal<Status>();
  readonly paused = signal(false);
  /** The table entry that the last game earned. */
  readonly newScore = signal<HighScore>();
  readonly level = computed(
    (): Level | undefined =>
      this.status.value && this.match.value?.set.levels[this.status.value.level],
  );
  /** Whether input goes to the paddle. */
  readonly isPlaying = computed(() => {
    const phase = this.status.value?.phase;
    return (
      this.page.value.name === 'game' &&
      !this.paused.value &&
      (phase === 'serve' || phase === 'play')
    );
  });
  /** Until the first serve, a new game does not replace the saved one. */
  #hasServed = false;

  constructor(
    private readonly services: Services,
    readonly records: Records,
    readonly campaign: NamedSet,
  ) {
    const { shell } = services;
    shell.bridge.on('focusLost', this.pause);
    shell.bridge.on('levelSetOpened', (set) => void this.showPage({ name: 'levels', set }));
    shell.dialog.subscribe((dialog) => dialog && this.pause());
  }

  /** Runs Breakout's session until `visit` is aborted, and pauses a game then. */
  run(visit: AbortSignal): void {
    const { physics } = this.services;
    if (!this.match.value) this.#startDemo(0);
    physics.setSpeed(0);
    physics.show('breakout');
    const stop = effect(() => physics.setSpeed(this.paused.value ? 0 : 1));
    visit.addEventListener('abort', () => {
      this.pause();
      stop();
    });
  }

  async loadSet(id: string): Promise<NamedSet | undefined> {
    const set =
      id === CAMPAIGN_ID ? this.campaign : await this.services.shell.bridge.getLevelSet(id);
    return set && { ...set, id };
  }

  /** Takes up the game that the page before this one was playing, paused. */
  async takeOver(): Promise<void> {
    const game = recallGame();
    const set = game && (await this.loadSet(game.set));
    if (!set) return;
    this.#startGame(set, game.difficulty, game.from);
    this.paused.value = true;
  }

  play(set: NamedSet, level: number): void {
    this.#startGame(set, this.records.progress.value.difficulty, { level });
  }

  continueGame(set: NamedSet): void {
    const saved = this.records.savedGame(set.id);
    if (saved) this.#startGame(set, saved.difficulty, saved.checkpoint);
  }

  /** Leaves a game, which is saved first, for one of the menu pages. */
  async showPage(page: Page): Promise<void> {
    if (this.page.value.name === 'game') {
      this.pause();
      await this.services.physics.caughtUp();
      rememberGame(undefined);
      this.#startDemo(0);
    }
    this.page.value = page;
  }

  readonly pause = (): void => {
    if (!this.isPlaying.value) return;
    this.paused.value = true;
    this.services.physics.send('breakout', { type: 'save' });
  };

  readonly resume = (): void => {
    this.paused.value = false;
  };

  readonly nextLevel = (): void => {
    this.services.physics.send('breakout', { type: 'next' });
    this.resume();
  };

  readonly input = (input: PlayerInput): void => {
    this.services.physics.send('breakout', input);
  };

  onStatus(status: Status): void {
    const before = this.status.value;
    const match = this.match.value;
    if (!match) return;
    if (match.isDemo && (isOver(status) || status.phase === 'cleared'))
      return this.#startDemo(status.level + 1);
    batch(() => {
      this.status.value = status;
      if (match.isDemo || status.phase === before?.phase) return;
      if (status.phase === 'play') this.#hasServed = true;
      if (status.bricksLeft === 0) this.records.markCleared(match.set.id, status.level);
      if (isOver(status)) this.#recordResult(match, status);
    });
  }

  onCheckpoint(checkpoint: Checkpoint): void {
    const match = this.match.value;
    if (!match || match.isDemo) return;
    const { set, difficulty } = match;
    rememberGame({ set: set.id, difficulty, from: checkpoint });
    if (this.#hasServed) this.records.saveGame(set.id, { difficulty, checkpoint });
  }

  /** The score is stored at once under the last name, so that closing the window cannot lose it. */
  #recordResult({ set, difficulty }: Match, { score, level }: Status): void {
    const name = this.records.progress.value.playerName;
    const entry = {
      set: set.id,
      setName: set.name,
      difficulty,
      name,
      score,
      level: level + 1,
      date: new Date().toISOString(),
    };
    this.newScore.value = this.records.addScore(entry) ? entry : undefined;
    this.records.saveGame(set.id);
    rememberGame(undefined);
  }

  #startGame(set: NamedSet, difficulty: Difficulty, from: Partial<Checkpoint>): void {
    this.#hasServed = false;
    rememberGame({ set: set.id, difficulty, from });
    batch(() => {
      this.#start({ set, difficulty, isDemo: false }, { from });
      this.newScore.value = undefined;
      this.page.value = { name: 'game' };
    });
  }

  #startDemo(level: number): void {
    const from = { level: level % this.campaign.levels.length };
    this.#start(
      { set: this.campaign, difficulty: 'normal', isDemo: true },
      { from, autoplay: 'mouse' },
    );
  }

  #start(match: Match, how: Pick<BreakoutProtocol['setup'], 'from' | 'autoplay'>): void {
    const { set, difficulty } = match;
    this.services.physics.start('breakout', {
      levels: set.levels,
      difficulty,
      seed: randomSeed(),
      ...how,
    });
    batch(() => {
      this.match.value = match;
      this.status.value = undefined;
      this.paused.value = false;
    });
  }
}
