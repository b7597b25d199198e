import type { ImpactEvent } from '../../world/impact-events';
import type { Engine } from '../../world/backend';
import { World } from '../../world/world';
import {
  type BreakoutProtocol,
  DIFFICULTIES,
  type Phase,
  type Status,
} from '../../../core/contracts/breakout/game';
import { type Brick, isPlayable, mustBreak } from '../../../core/contracts/breakout/level';
import { Random } from '../../../core/math/random';
import { type Rules, Session } from '../../simulation/session';
import { Stage } from '../../simulation/stage';
import { Autoplayer } from './autoplayer';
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
  #level: number;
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
    } = setup.from ?? {};
    const first = this.#playableFrom(level);
    if (first === undefined) throw new RangeError('No level from here on has a brick to break.');
    this.tally = new Tally(score, lives);
    this.#random = new Random(setup.seed);
    this.#autoplayer = setup.autoplay && new Autoplayer(setup.autoplay, setup.seed);
    this.#level = first;
    this.#round = this.#startRound(bricks);
    this.#report();
  }

  get round(): Round {
    return this.#round;
  }

  get status(): Status {
    const { balls, field, effects, damage } = this.#round;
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
    };
  }

  apply(command: Command): void {
    if (command.type === 'save') this.#save();
    else if (command.type === 'next') this.#moveOn();
    else this.#round.input(command);
    this.#report();
  }

  beforeStep(): void {
    for (const input of this.#autoplayer?.play(this.#round) ?? []) this.#round.input(input);
    this.#round.beforeStep();
  }

  afterStep(impacts: readonly ImpactEvent[]): void {
    // Once a round is over, things may still fall, but nothing breaks or scores.
    if (this.#outcome) return;
    const round = this.#round;
    round.afterStep(impacts);
    if (round.field.left === 0) {
      this.tally.score += POINTS_FOR_EACH_LIFE * this.tally.lives;
      this.#end(this.#playableFrom(this.#level + 1) === undefined ? 'victory' : 'cleared');
    } else if (round.balls.all.length === 0) {
      round.calmDown();
      if (--this.tally.lives === 0) this.#end('game-over');
      else round.balls.prepareServe();
      this.#save();
    }
    if (++this.#ticks % CHECKPOINT_TICKS === 0) this.#save();
    this.#report();
  }

  #playableFrom(start: number): number | undefined {
    const index = this.setup.levels.findIndex((level, i) => i >= start && isPlayable(level));
    return index < 0 ? undefined : index;
  }

  #startRound(bricks?: readonly Brick[]): Round {
    const { stage, emit, setup } = this;
    const level = setup.levels[this.#level];
    const breakable = level.bricks.filter(mustBreak).length;
    this.#fewBricks = breakable < level.bricks.length ? LEAVE.share * breakable : 0;
    this.#outcome = undefined;
    for (const body of stage.world.bodyIds()) stage.remove(body);
    const table = { stage, level, random: this.#random, emit };
    return new Round(table, this.tally, setup.difficulty, bricks ?? level.bricks);
  }

  #end(outcome: 'cleared' | 'game-over' | 'victory'): void {
    this.#outcome = outcome;
    this.#round.calmDown();
    this.#save();
  }

  #moveOn(): void {
    if (this.#outcome !== 'cleared' && !this.status.canLeave) return;
    const next = this.#playableFrom(this.#level + 1);
    if (next === undefined) return this.#end('victory');
    this.#level = next;
    this.tally.combo = 0;
    this.#round = this.#startRound();
    this.#save();
  }

  /** Tells of a place to go on from, if anything worth keeping has changed. */
  #save(): void {
    if (this.#outcome === 'game-over' || this.#outcome === 'victory') return;
    const { score, lives } = this.tally;
    const { field } = this.#round;
    const summary = [this.#level, score, lives, ...field.all().map(({ def }) => def.hits)].join();
    if (summary === this.#saved) return;
    this.#saved = summary;
    const place = this.#outcome
      ? { level: this.#playableFrom(this.#level + 1) ?? 0 }
      : { level: this.#level, bricks: field.snapshot() };
    this.emit({ type: 'checkpoint', checkpoint: { score, lives, ...place } });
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
