import { type Bonus, BONUS_IDS, BONUSES } from '../../../../core/contracts/breakout/bonuses';
import { COURT_WIDTH } from '../../../../core/contracts/breakout/court';
import { type Brick, type Level, mustBreak } from '../../../../core/contracts/breakout/level';
import { WORLD_IDS } from '../../../../core/contracts/breakout/worlds';
import { bricksOnGrid, brickTypeOf } from '../../../../core/formats/levels/brick-grid';
import { Random } from '../../../../core/math/random';
import { type Bay, STRUCTURES } from './structures';

const HEIGHT = 36;
const COLUMNS = 12;
const CELL = [COURT_WIDTH / COLUMNS, 1.25] as const;
const GAP = 0.25;
/** In m/s. It rises with every level, by less each time. */
const BALL_SPEED = { first: 19, limit: 34 };
/** At this level a run is half as hard as it can get. */
const HALFWAY_LEVEL = 12;
const LEVELS_A_WORLD = 2;
const DROP_SHARE = 0.16;

const GOOD: readonly Bonus[] = [
  'longer',
  'ball',
  'ball',
  'sticky',
  'energy',
  'explosive',
  'floor',
  'gun',
  'slow',
  'points1000',
  'points2000',
];
const BAD = BONUS_IDS.filter((bonus) => BONUSES[bonus].harmful);

/** A run's level, from its seed and its index alone: rows under the ceiling, and three structures. */
export function endlessLevel(seed: number, index: number): Level {
  const random = new Random(seed ^ Math.imul(index + 1, 0x9e3779b1));
  const hardness = index / (index + HALFWAY_LEVEL);
  const symbolsOf = (plain: string) => (): string =>
    random.next() < 0.7 * hardness ? random.pick(['b', 'b', 'c']) : plain;
  const anyPlain = (): string => random.pick(['d', 'e', 'f', 'g', 'h', 'i']);

  const rows = Array.from({ length: 1 + Math.floor(3.9 * hardness + 0.1) }, () => {
    const symbol = symbolsOf(anyPlain());
    const half = Array.from({ length: COLUMNS / 2 }, () =>
      random.pick(['.', '*', ...Array.from({ length: 6 }, symbol)]),
    );
    return [...half, ...half.toReversed()].join('');
  });
  const bricks: Brick[] = bricksOnGrid({ cell: CELL, top: HEIGHT, rows, gap: GAP }).map(
    (brick, id) => ({ ...brick, id }),
  );

  const sides = random.pick(STRUCTURES);
  const middle = random.pick(STRUCTURES.filter((other) => other !== sides));
  for (const [centre, { build }] of [
    [-8.8, sides],
    [0, middle],
    [8.8, sides],
  ] as const)
    build({ random, symbol: symbolsOf(anyPlain()), put: placer(bricks, centre) });

  for (const brick of bricks.filter(mustBreak)) {
    if (random.next() < DROP_SHARE)
      brick.bonus = random.pick(random.next() < 0.1 + 0.4 * hardness ? BAD : GOOD);
  }
  return {
    name: `${middle.word} and ${sides.word}`,
    author: '',
    world: WORLD_IDS[((seed >>> 0) + Math.floor(index / LEVELS_A_WORLD)) % WORLD_IDS.length],
    hasField: true,
    height: HEIGHT,
    ballRadius: 0.45,
    ballSpeed: BALL_SPEED.first + hardness * (BALL_SPEED.limit - BALL_SPEED.first),
    cell: CELL,
    gap: GAP,
    bricks,
  };
}

function placer(bricks: Brick[], centre: number): Bay['put'] {
  return (symbol, x, y, details = {}) => {
    const type = brickTypeOf(symbol);
    if (!type) throw new RangeError(`"${symbol}" is no brick.`);
    const joints = details.joints?.map((joint) =>
      joint.type === 'rope' && typeof joint.to !== 'number'
        ? { ...joint, to: [centre + joint.to[0], joint.to[1]] as const }
        : joint,
    );
    const id = bricks.length;
    bricks.push({ ...type, width: 2, height: 1, ...details, joints, x: centre + x, y, id });
    return id;
  };
}
