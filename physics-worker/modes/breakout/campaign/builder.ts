// The pieces that the campaign's levels are put together from.
import type { Bonus } from '../../../../core/contracts/breakout/bonuses';
import { COURT_WIDTH } from '../../../../core/contracts/breakout/court';
import { type Brick, type Level, mustBreak } from '../../../../core/contracts/breakout/level';
import { bricksOnGrid, brickTypeOf } from '../../../../core/formats/levels/brick-grid';

export const AUTHOR = 'Tumble';
export const CEILING = 36;
/** Twelve columns. A brick of 2 × 1 leaves a little room in its cell. */
const CELL = [COURT_WIDTH / 12, 1.25] as const;
const GAP = 0.25;

type Details = Partial<Omit<Brick, 'id'>>;

/** Collects a level's bricks. Symbols are those of LBreakout's legend. */
export class Builder {
  readonly bricks: Brick[] = [];

  put(symbol: string, x: number, y: number, details: Details = {}): Brick {
    const type = brickTypeOf(symbol);
    if (!type) throw new RangeError(`"${symbol}" is no brick.`);
    return this.#add({ ...type, x, y, width: 2, height: 1, ...details });
  }

  /** Rows of twelve cells, downwards from `top`. */
  grid(top: number, rows: readonly string[], details: Details = {}): void {
    for (const brick of bricksOnGrid({ cell: CELL, top, rows, gap: GAP }))
      this.#add({ ...brick, ...details });
  }

  /** A steel bar. */
  beam(x: number, y: number, width: number, details: Details = {}): Brick {
    return this.put('E', x, y, { width, height: 0.6, ...details });
  }

  /** A heavy steel ball that cannot break. */
  boulder(x: number, y: number, width: number, details: Details): Brick {
    return this.put('E', x, y, { round: true, width, height: width, color: 0xaebbd0, ...details });
  }

  /** Loose bricks on top of each other from `floor` upwards, standing on end if `upright`. */
  stack(x: number, floor: number, symbols: string, upright = false): void {
    const rise = upright ? 2 : 1;
    symbols.split('').forEach((symbol, i) => {
      this.put(symbol, x, floor + (i + 0.5) * rise, {
        loose: 'falls',
        angle: upright ? Math.PI / 2 : 0,
      });
    });
  }

  /** Bricks that hang from a point and from each other, drawn aside by `angle` at the start. */
  chain(x: number, y: number, symbols: string, first: number, spacing: number, angle = 0): void {
    let above: Brick | undefined;
    symbols.split('').forEach((symbol, i) => {
      const reach = first + i * spacing;
      const ties: Brick['ties'] = [
        above ? { type: 'link', brick: above.id } : { type: 'rope', x, y },
      ];
      above = this.put(symbol, x + reach * Math.sin(angle), y - reach * Math.cos(angle), {
        loose: 'falls',
        angle,
        ties,
      });
    });
  }

  /** A driven hub with a blade of bricks for each of `blades`, from the inside out. */
  windmill(x: number, y: number, speed: number, blades: readonly string[]): void {
    const hub = this.boulder(x, y, 2, {
      loose: 'floats',
      density: 60_000,
      ties: [{ type: 'axle', speed }],
    });
    blades.forEach((symbols, blade) => {
      const angle = (2 * Math.PI * blade) / blades.length;
      symbols.split('').forEach((symbol, i) => {
        const reach = 2.5 + 2.2 * i;
        const ties: Brick['ties'] = [{ type: 'weld', brick: hub.id }];
        this.put(symbol, x + reach * Math.cos(angle), y + reach * Math.sin(angle), {
          loose: 'floats',
          angle,
          ties,
        });
      });
    });
  }

  #add(details: Omit<Brick, 'id'>): Brick {
    const brick = { ...details, id: this.bricks.length };
    this.bricks.push(brick);
    return brick;
  }
}

export interface Design {
  name: string;
  hint: string;
  /** Spread evenly over the bricks that can break. */
  bonuses: readonly Bonus[];
  build: (builder: Builder) => void;
}

/** `progress` goes from 0 to 1 through the campaign, and the ball gets faster with it. */
export function buildLevel({ name, hint, bonuses, build }: Design, progress: number): Level {
  const builder = new Builder();
  build(builder);
  const { bricks } = builder;
  const carriers = bricks.filter(mustBreak);
  bonuses.forEach((bonus, i) => {
    carriers[Math.floor(((i + 0.5) * carriers.length) / bonuses.length)].bonus = bonus;
  });
  return {
    name,
    author: AUTHOR,
    hint,
    height: CEILING,
    ballRadius: 0.45,
    ballSpeed: 19 + 4 * progress,
    cell: CELL,
    bricks,
  };
}
