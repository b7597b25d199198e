import type { ImpactEvent } from '../../world/impact-events';
import type { Engine } from '../../world/backend';
import { World } from '../../world/world';
import {
  type Attempt,
  type BreakoutProtocol,
  DIFFICULTIES,
  type Phase,
  type Status,
} from '../../../core/contracts/breakout/game';
import { type Brick, mustBreak } from '../../../core/contracts/breakout/level';
import type { LevelResult } from '../../../core/contracts/breakout/medals';
import type { Perk } from '../../../core/contracts/breakout/perks';
import { Random } from '../../../core/math/random';
import { type Rules, Session } from '../../simulation/session';
import { Stage } from '../../simulation/stage';
import { Autoplayer } from './autoplayer';
import { type Course, courseOf } from './course';
import { modifiersOf } from './modifiers';
import { Round } from './round';
import { type Emit, TICK, ticksIn } from './table';
import { Tally } from './tally';

type Setup = BreakoutProtocol['setup'];
type Command = BreakoutProtocol['command'];

/** Only loose bricks and debris feel it. It is above Earth's because bricks are 2 m long. */
const GRAVITY = 18;
/** Room for the most bricks that a saved game holds, with their debris, drops and shots. */
const CAPACITY = 2048;
const POINTS_FOR_EACH_LIFE = 500;
const CHECKPOINT_TICKS = ticksIn(1);
/** A level may be left after this long without progress, or with this share of a walled one left. */
const LEAVE = { fruitlessTicks: ticksIn(25), share: 0.2 };

/** A game from its first level to victory or game over. */
export class Game implements Rules<Command> {
  readonly tally: Tally;
  readonly #random: Random;
  readonly #autoplayer: Autoplayer | undefined;
  readonly #course: Course;
  #level: number;
  #perks: readonly Perk[];
  #offer: Perk[] | undefined;
  #attempt: Attempt;
  /** False for a level that was taken up part of the way through, with no record of its start. */
  #isAttemptWhole = true;
  #round: Round;
  /** How the round ended, if it has. */
  #outcome: Extract<Phase, 'cleared' | 'game-over' | 'victory'> | undefined;
  /** With this few bricks left, the level may be left. */
  #fewBricks = 0;
  #ticks = 0;
  #reported = '';
  #saved = '';

  constructor(
    private readonly stage: Stage,
    private readonly setup: Setup,
    private readonly emit: Emit,
  ) {
    const {
      level = 0,
      score = 0,
      lives = DIFFICULTIES[setup.difficulty].lives,
      bricks,
      attempt,
      perks = [],
    } = setup.from ?? {};
    this.#course = courseOf(setup);
    const first = this.#course.playableFrom(level);
    if (first === undefined) throw new RangeError('No level from here on has a brick to break.');
    this.tally = new Tally(score, lives);
    this.#random = new Random(setup.seed);
    this.#autoplayer = setup.autoplay && new Autoplayer(setup.autoplay, setup.seed);
    this.#level = first;
    this.#perks = perks;
    this.#round = this.#startRound(bricks);
    this.#attempt = attempt ? { ...attempt } : this.#newAttempt();
    this.#isAttemptWhole = !bricks || attempt !== undefined;
    this.#report();
  }

  get round(): Round {
    return this.#round;
  }

  get status(): Status {
    const { balls, field, effects, damage, force, cascades } = this.#round;
    const { score, lives, combo, multiplier } = this.tally;
    const isStuck = damage.fruitlessTicks > LEAVE.fruitlessTicks || field.left <= this.#fewBricks;
    return {
      phase: this.#outcome ?? (balls.served ? 'play' : 'serve'),
      level: this.#level,
      score,
      lives,
      combo,
      multiplier,
      bricksLeft: field.left,
      effects: effects.list(),
      canLeave: !this.#outcome && isStuck,
      levelScore: score - this.#attempt.score,
      seconds: Math.floor(this.#attempt.ticks * TICK),
      force: force.status,
      cascade: cascades.current,
      result: this.#result(),
      perks: this.#perks,
      offer: this.#offer,
    };
  }

  apply(command: Command): void {
    if (command.type === 'save') this.#save({ always: true });
    else if (command.type === 'next') this.#moveOn();
    else if (command.type === 'restart') this.#restart();
    else if (command.type === 'perk') this.#take(command.perk);
    else if (!this.#offer) this.#round.input(command);
    this.#report();
  }

  beforeStep(): void {
    if (this.#autoplayer && this.#offer) this.#take(this.#offer[0]);
    for (const input of this.#autoplayer?.play(this.#round) ?? []) this.#round.input(input);
    this.#round.beforeStep();
  }

  afterStep(impacts: readonly ImpactEvent[]): void {
    // Once a round is over, things may still fall, but nothing breaks or scores.
    if (this.#outcome) return;
    const round = this.#round;
    round.afterStep(impacts);
    if (round.balls.served) this.#attempt.ticks++;
    if (round.field.left === 0) {
      this.tally.score += POINTS_FOR_EACH_LIFE * this.tally.lives;
      this.#end(this.#course.playableFrom(this.#level + 1) === undefined ? 'victory' : 'cleared');
    } else if (round.balls.all.length === 0) {
      round.calmDown();
      this.#attempt.flawless = false;
      if (--this.tally.lives === 0) this.#end('game-over');
      else round.balls.prepareServe();
      this.#save();
    }
    if (++this.#ticks % CHECKPOINT_TICKS === 0) this.#save();
    this.#report();
  }

  #startRound(bricks?: readonly Brick[]): Round {
    const { stage, emit, setup } = this;
    const level = this.#course.level(this.#level);
    const breakable = level.bricks.filter(mustBreak).length;
    this.#fewBricks = breakable < level.bricks.length ? LEAVE.share * breakable : 0;
    this.#outcome = undefined;
    for (const body of stage.world.bodyIds()) stage.remove(body);
    this.#offer = this.#course.offer(this.#level, this.#perks);
    emit({ type: 'level', level });
    const table = { stage, level, random: this.#random, emit };
    const modifiers = modifiersOf(level, setup.difficulty, this.#perks);
    return new Round(table, this.tally, modifiers, bricks ?? level.bricks);
  }

  #newAttempt(): Attempt {
    return { score: this.tally.score, lives: this.tally.lives, ticks: 0, flawless: true };
  }

  /** Sets the current level up from its start. */
  #begin(): void {
    this.tally.combo = 0;
    this.#round = this.#startRound();
    this.#attempt = this.#newAttempt();
    this.#isAttemptWhole = true;
    this.#save({ always: true });
  }

  #result(): LevelResult | undefined {
    if (this.#round.field.left > 0 || !this.#outcome || !this.#isAttemptWhole) return undefined;
    const { score, ticks, flawless } = this.#attempt;
    const seconds = Math.floor(ticks * TICK);
    return { score: this.tally.score - score, seconds, flawless };
  }

  #restart(): void {
    if (this.#outcome) return;
    this.tally.score = this.#attempt.score;
    this.tally.lives = Math.min(this.tally.lives, this.#attempt.lives);
    this.#begin();
  }

  #take(perk: Perk): void {
    if (!this.#offer?.includes(perk)) return;
    this.#perks = [...this.#perks, perk];
    if (perk === 'life') this.tally.addLife();
    this.#begin();
  }

  #end(outcome: 'cleared' | 'game-over' | 'victory'): void {
    this.#outcome = outcome;
    this.#round.calmDown();
    this.#save();
  }

  #moveOn(): void {
    if (this.#outcome !== 'cleared' && !this.status.canLeave) return;
    const next = this.#course.playableFrom(this.#level + 1);
    if (next === undefined) return this.#end('victory');
    this.#level = next;
    this.#begin();
  }

  /** Tells of a place to go on from, if anything worth keeping has changed. */
  #save({ always = false } = {}): void {
    if (this.#outcome === 'game-over' || this.#outcome === 'victory') return;
    const { score, lives } = this.tally;
    const { field } = this.#round;
    const summary = [this.#level, score, lives, ...field.all().map(({ def }) => def.hits)].join();
    if (summary === this.#saved && !always) return;
    this.#saved = summary;
    const attempt = this.#isAttemptWhole ? { ...this.#attempt } : undefined;
    const perks = this.#perks.length > 0 ? [...this.#perks] : undefined;
    const place = this.#outcome
      ? { level: this.#course.playableFrom(this.#level + 1) ?? 0 }
      : { level: this.#level, bricks: field.snapshot(), attempt };
    this.emit({ type: 'checkpoint', checkpoint: { score, lives, perks, ...place } });
  }

  #report(): void {
    const { status } = this;
    const text = JSON.stringify(status);
    if (text !== this.#reported) this.emit({ type: 'status', status });
    this.#reported = text;
  }
}

export function startBreakout(
  engine: Engine,
  setup: Setup,
  emit: Emit = () => undefined,
): Session<Command, Game> {
  const stage = new Stage(
    new World(engine, {
      gravity: [0, -GRAVITY, 0],
      timestep: TICK,
      capacity: CAPACITY,
      stock: true,
    }),
  );
  return new Session(stage, new Game(stage, setup, emit));
}
