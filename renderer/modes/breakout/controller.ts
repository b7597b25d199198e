import { batch, computed, effect, signal } from '@preact/signals';
import type { Checkpoint, PlayerInput, Status } from '../../../core/contracts/breakout/game';
import type { Level } from '../../../core/contracts/breakout/level';
import type { Perk } from '../../../core/contracts/breakout/perks';
import { seedNumber } from '../../../core/contracts/breakout/seeds';
import type { Services } from '../../app/services';
import { recallGame, rememberGame } from './game-in-hand';
import type { Table } from './high-scores';
import { ENDLESS, isLive, isOver, type Match, type NamedSet } from './match';
import type { Records } from './records';
import { Scorekeeper } from './scorekeeper';
import { Tempo } from './tempo';

export type Page =
  | { name: 'start' | 'game' | 'endless' | 'editor' }
  | { name: 'levels'; set: string }
  /** Asks before a new run takes the place of a saved one. */
  | { name: 'replace'; set: NamedSet; seed?: string; back: Page }
  | ({ name: 'scores'; retry?: Retry } & Table);

/** A way to have another go at the game that has just ended. */
export interface Retry {
  label: string;
  run: () => void;
}

/** The demo's speed in each of its seconds. It ends in a still picture, so that the menu can rest. */
const DEMO_SPEEDS = [1, 1, 1, 1, 0.5];
/** After a level has ended, things move for this many ms more. */
const AFTERMATH_MS = 4500;

const randomBelow = (limit: number): number => Math.floor(Math.random() * limit);

/** Which page shows and which match runs. The game itself is in the worker. */
export class BreakoutController {
  readonly page = signal<Page>({ name: 'start' });
  readonly match = signal<Match>();
  readonly status = signal<Status>();
  readonly level = signal<Level>();
  readonly showsLegend = signal(false);
  readonly tempo = new Tempo();
  readonly keeper: Scorekeeper;
  /** Whether input goes to the paddle, as it does during the countdown too. */
  readonly isPlaying = computed(
    () =>
      this.page.value.name === 'game' &&
      (!this.tempo.paused.value || this.tempo.countdown.value > 0) &&
      isLive(this.status.value),
  );
  /** Simulated seconds for each real one. */
  readonly speed = computed((): number => {
    const [page, status] = [this.page.value.name, this.status.value];
    const showsDemo = page === 'start' && !this.services.shell.reducedMotion.value;
    if (showsDemo && isLive(status)) return DEMO_SPEEDS.at(status?.seconds ?? 0) ?? 0;
    const moves = page === 'game' && (isLive(status) || this.#isInAftermath.value);
    return moves ? this.tempo.speed.value : 0;
  });
  readonly #isInAftermath = signal(false);
  #aftermathTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly services: Services,
    readonly records: Records,
    readonly campaign: NamedSet,
  ) {
    const { shell } = services;
    this.keeper = new Scorekeeper(records);
    shell.bridge.on('focusLost', this.pause);
    shell.bridge.on('levelSetOpened', (set) => void this.showPage({ name: 'levels', set }));
    effect(() => {
      if (shell.dialog.value ?? this.showsLegend.value) this.pause();
    });
  }

  /** Runs Breakout's session until `visit` is aborted, and pauses a game then. */
  run(visit: AbortSignal): void {
    const { physics } = this.services;
    if (!this.match.value) this.#startDemo();
    physics.setSpeed(0);
    physics.show('breakout');
    const stop = effect(() => physics.setSpeed(this.speed.value));
    visit.addEventListener('abort', () => {
      this.pause();
      this.showsLegend.value = false;
      stop();
    });
  }

  async loadSet(id: string): Promise<NamedSet | undefined> {
    const own = [this.campaign, ENDLESS].find((set) => set.id === id);
    if (own) return own;
    const set = await this.services.shell.bridge.getLevelSet(id);
    return set && { ...set, id };
  }

  /** Takes up the game that the page before this one was playing, paused. */
  async takeOver(): Promise<void> {
    const game = recallGame();
    const set = game && (await this.loadSet(game.set));
    if (!set) return;
    const { from, ...match } = game;
    this.#startGame({ ...match, set }, from);
    this.tempo.pause();
  }

  /** Starts a run at a level. While the set has a saved one, it is practice instead. */
  play(set: NamedSet, level: number, difficulty = this.records.progress.value.difficulty): void {
    const kind = this.records.savedGame(set.id) ? 'practice' : 'run';
    this.#startGame({ kind, set, difficulty }, { level });
  }

  /** From the first level. If a saved run is in the way, it asks first. */
  newRun(set: NamedSet, seed?: string): void {
    const { difficulty } = this.records.progress.value;
    if (this.records.savedGame(set.id))
      this.page.value = { name: 'replace', set, seed, back: this.page.value };
    else this.#startGame({ kind: 'run', set, difficulty, seed }, {});
  }

  continueGame(set: NamedSet): void {
    const saved = this.records.savedGame(set.id);
    if (!saved) return;
    const { difficulty, seed, checkpoint } = saved;
    this.#startGame({ kind: 'run', set, difficulty, seed }, checkpoint);
  }

  /** Plays a level for the editor. `onLeave` has to show another page. */
  testPlay(level: Level, onLeave: () => void): void {
    const set = { id: 'test', name: level.name, levels: [level] };
    this.#startGame({ kind: 'test', set, difficulty: 'normal', onLeave }, {});
  }

  /** Another go at what is being played: at its level, or for an endless run at its seed. */
  retryOf(match: Match, level: number): Retry {
    return match.set === ENDLESS
      ? { label: 'Try this seed again', run: () => this.#startGame(match, {}) }
      : { label: 'Try this level again', run: () => this.#startGame(match, { level }) };
  }

  /** Leaves a game, which is saved first, for one of the menu pages. */
  async showPage(page: Page): Promise<void> {
    const wasInGame = this.page.value.name === 'game';
    if (wasInGame) {
      this.pause();
      await this.services.physics.caughtUp();
      rememberGame(undefined);
    }
    batch(() => {
      if (wasInGame) this.#startDemo();
      this.page.value = page;
    });
  }

  /** One step out of whatever shows. */
  readonly leave = (): void => {
    const [page, onLeave] = [this.page.value, this.match.value?.onLeave];
    if (page.name === 'game' && onLeave) onLeave();
    else if (page.name === 'start') this.services.shell.showScreen('home');
    else void this.showPage(page.name === 'replace' ? page.back : { name: 'start' });
  };

  readonly pause = (): void => {
    if (!this.isPlaying.peek()) return;
    this.tempo.pause();
    this.services.physics.send('breakout', { type: 'save' });
  };

  readonly resume = (): void => {
    if (this.status.value?.phase === 'play') this.tempo.countDown();
    else this.tempo.resume();
  };

  readonly nextLevel = (): void => {
    this.services.physics.send('breakout', { type: 'next' });
    this.tempo.resume();
  };

  /** Only a run has to live with the lives that it has lost. */
  readonly restartLevel = (): void => {
    const [match, status] = [this.match.value, this.status.value];
    if (!match || !status) return;
    if (match.kind !== 'run') return this.retryOf(match, status.level).run();
    this.services.physics.send('breakout', { type: 'restart' });
    this.tempo.resume();
  };

  choosePerk(perk: Perk): void {
    this.services.physics.send('breakout', { type: 'perk', perk });
    this.tempo.resume();
  }

  readonly input = (input: PlayerInput): void => {
    if (input.type !== 'fire' || !this.tempo.paused.peek())
      this.services.physics.send('breakout', input);
  };

  onStatus(status: Status): void {
    const [match, before] = [this.match.value, this.status.value];
    batch(() => {
      this.status.value = status;
      if (!match || status.phase === before?.phase) return;
      this.keeper.onPhase(match, status);
      if (isOver(status)) rememberGame(undefined);
      clearTimeout(this.#aftermathTimer);
      this.#isInAftermath.value = isOver(status) || status.phase === 'cleared';
      this.#aftermathTimer = setTimeout(() => (this.#isInAftermath.value = false), AFTERMATH_MS);
    });
  }

  onCheckpoint(checkpoint: Checkpoint): void {
    const match = this.match.value;
    if (!match) return;
    this.#remember(match, checkpoint);
    this.keeper.onCheckpoint(match, checkpoint);
  }

  #remember({ kind, set, difficulty, seed }: Match, from: Partial<Checkpoint>): void {
    if (kind === 'run' || kind === 'practice')
      rememberGame({ kind, set: set.id, difficulty, seed, from });
  }

  #startGame(match: Match, from: Partial<Checkpoint>): void {
    this.#remember(match, from);
    batch(() => {
      this.#start(match, from);
      this.keeper.onStart();
      this.page.value = { name: 'game' };
    });
  }

  #startDemo(): void {
    const set = this.campaign;
    this.#start(
      { kind: 'demo', set, difficulty: 'normal' },
      { level: randomBelow(set.levels.length) },
    );
  }

  #start(match: Match, from: Partial<Checkpoint>): void {
    const { kind, set, difficulty, seed } = match;
    this.services.physics.start('breakout', {
      levels: set === ENDLESS ? 'endless' : set.levels,
      difficulty,
      seed: seed === undefined ? randomBelow(2 ** 31) : seedNumber(seed),
      from,
      autoplay: kind === 'demo' ? 'mouse' : undefined,
    });
    batch(() => {
      this.match.value = match;
      this.status.value = undefined;
      this.tempo.resume();
    });
  }
}
