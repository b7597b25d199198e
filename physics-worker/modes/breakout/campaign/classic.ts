import type { Level } from '../../../../core/contracts/breakout/level';
import { AUTHOR, Builder } from './builder';

const COLUMNS = 7;
/** In m: bricks have room to turn, and a ball room between them and the walls. */
const SPACING = 3.3;

export function classicLevel(): Level {
  const builder = new Builder();
  ['d', 'e', 'h', 'f'].forEach((symbol, row) => {
    for (let column = 0; column < COLUMNS; column++) {
      const spin = (row % 2 === 0 ? 1 : -1) * (0.5 + 0.15 * row);
      builder.put(symbol, (column - (COLUMNS - 1) / 2) * SPACING, 42 - row * SPACING, {
        spin,
        angle: 0.25 * (column - 3),
      });
    }
  });
  return {
    name: 'Classic',
    author: AUTHOR,
    hint: 'Each zone of the paddle sends the ball its own way. So does each tilt of a brick.',
    height: 48,
    ballRadius: 0.5,
    ballSpeed: Math.hypot(15, 15),
    exact: true,
    cell: [SPACING, SPACING],
    bricks: builder.bricks,
  };
}
