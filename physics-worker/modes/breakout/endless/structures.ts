// What an endless level is put together from. Each fits a bay 9 m wide, from y = 16 to 30.
import type { Brick } from '../../../../core/contracts/breakout/level';
import type { Random } from '../../../../core/math/random';

export interface Bay {
  random: Random;
  /** A breakable brick's symbol in LBreakout's legend. They get tougher as a run goes on. */
  symbol: () => string;
  /** Adds a brick of 2 × 1 at `x` from the bay's middle, and returns its id. */
  put: (symbol: string, x: number, y: number, details?: Partial<Brick>) => number;
}

const FALLS = { loose: 'falls' } as const;
const UPRIGHT = { ...FALLS, angle: Math.PI / 2 };
const BOULDER = { round: true, width: 2.2, height: 2.2, color: 0xaebbd0 };

const count = (random: Random, least: number, most: number): number =>
  Math.floor(random.between(least, most + 1));

function towers({ random, symbol, put }: Bay): void {
  const [floor, storeys] = [count(random, 18, 20), count(random, 3, 4)];
  for (const x of [-1.8, 1.8]) {
    put(symbol(), x, floor - 0.5);
    for (let i = 0; i < storeys; i++) put(symbol(), x, floor + 1 + 2 * i, UPRIGHT);
  }
  put(symbol(), 0, floor + 2 * storeys + 0.5, { ...FALLS, width: 5.4 });
}

function pyramid({ random, symbol, put }: Bay): void {
  const floor = count(random, 20, 24);
  put('b', 0, floor - 0.5, { width: 6.8 });
  [3, 2, 3, 2, 1].slice(count(random, 0, 1) * 2).forEach((bricks, row) => {
    for (let i = 0; i < bricks; i++) {
      const width = bricks === 2 ? 3.1 : 2;
      put(symbol(), (width + 0.1) * (i - (bricks - 1) / 2), floor + 0.5 + row, { ...FALLS, width });
    }
  });
}

function beads({ random, symbol, put }: Bay): void {
  for (const x of [-1.8, 1.8]) {
    let to: number | [number, number] = [x, 30];
    for (let i = 0, length = count(random, 3, 5); i < length; i++)
      to = put(symbol(), x, 28 - 2.1 * i, { ...FALLS, joints: [{ type: 'rope', to }] });
  }
}

function wheel({ random, symbol, put }: Bay): void {
  const [y, speed] = [count(random, 21, 25), random.pick([-1, 1]) * random.between(0.6, 1.2)];
  const hub = put('E', 0, y, {
    ...BOULDER,
    loose: 'floats',
    density: 60_000,
    joints: [{ type: 'motor', speed }],
  });
  for (let blade = 0; blade < 6; blade++) {
    const angle = (blade * Math.PI) / 3;
    const joints: Brick['joints'] = [{ type: 'weld', to: hub }];
    put(symbol(), 2.7 * Math.cos(angle), y + 2.7 * Math.sin(angle), {
      loose: 'floats',
      angle,
      joints,
    });
  }
}

function rockfall({ symbol, put }: Bay): void {
  put('e', 0, 27, { width: 3 });
  put('E', 0, 28.6, { ...BOULDER, ...FALLS, density: 900 });
  for (const y of [18, 19.25, 20.5]) for (const x of [-2.25, 0, 2.25]) put(symbol(), x, y);
}

function charge({ random, symbol, put }: Bay): void {
  const floor = count(random, 19, 22);
  put('*', 0, floor - 1.75);
  for (const x of [-2.25, 0, 2.25]) {
    put(symbol(), x, floor - 0.5);
    for (let i = 0; i < (x === 0 ? 3 : 2); i++) put(symbol(), x, floor + 1 + 2 * i, UPRIGHT);
  }
}

function flotsam({ random, symbol, put }: Bay): void {
  for (const y of [19, 22, 25, 28]) {
    for (const x of [-1.7, 1.7])
      put(symbol(), x, y, { loose: 'floats', density: 250, angle: random.between(-0.6, 0.6) });
  }
}

/** Each with a word for the level's name. */
export const STRUCTURES: readonly { word: string; build: (bay: Bay) => void }[] = [
  { word: 'Towers', build: towers },
  { word: 'Stacks', build: pyramid },
  { word: 'Beads', build: beads },
  { word: 'Wheels', build: wheel },
  { word: 'Rocks', build: rockfall },
  { word: 'Charges', build: charge },
  { word: 'Flotsam', build: flotsam },
];
