// Each level is played on one engine here. `npm run soak` plays all on all.
import { expect, test } from 'vitest';
import { autoplay } from '../../hosts/node/autoplay';
import { isPlayable } from '../../../core/contracts/breakout/level';
import { ENGINE_IDS } from '../../../core/contracts/engines/engines';
import { onDefaultEngine, onEveryEngine } from '../../testing/worlds';
import { campaign } from './campaign';
import { ticksIn } from './table';
import { earlyLevels, growthOf, lateLevels, LEAST_GROWTH } from './testing/campaign-length';
import { collapseOf } from './testing/collapse';

const { levels } = campaign();
const GAME = { seconds: 900, difficulty: 'normal', seed: 1 };
const TIMED = [...earlyLevels(levels), ...lateLevels(levels)];

/** Returns the ticks that it took. */
function expectStandingAndWon(engine, level) {
  expect(collapseOf(engine, level), level.name).toEqual([]);
  const game = autoplay(engine, level, GAME);
  expect(game, level.name).toMatchObject({ outcome: 'won', bricksLeft: 0, escapes: 0 });
  return ticksIn(game.seconds);
}

test('the campaign has at least 30 levels, and the first 17 keep the numbers that progress is stored by', () => {
  expect(levels.filter(isPlayable).length).toBeGreaterThanOrEqual(30);
  expect(
    levels
      .slice(0, 17)
      .map(({ name }) => name)
      .join(', '),
  ).toBe(
    'Classic, Sunrise, Towers, Wind Chimes, Windmill, Billiards, Fuse, Bead Curtain, Avalanche, ' +
      'Rush Hour, Wrecking Ball, Greenhouse, Seesaws, Demolition, Clockwork, Haunted House, Citadel',
  );
  expect(levels.at(-1).stages.length).toBeGreaterThanOrEqual(3);
});

onDefaultEngine(({ engine }) => {
  test('the last four levels take at least 1.5 times as long as levels 2 to 5', () => {
    const growth = growthOf(levels, (level) => expectStandingAndWon(engine, level));
    expect(growth).toBeGreaterThanOrEqual(LEAST_GROWTH);
  });
});

onEveryEngine(({ id, engine }) => {
  const turn = ENGINE_IDS.indexOf(id);
  const untimed = levels.filter((level) => !TIMED.includes(level));

  test.each(untimed.filter((_, i) => i % ENGINE_IDS.length === turn))(
    '$name stands until the serve, and the autoplayer wins it',
    (level) => void expectStandingAndWon(engine, level),
  );

  test('keys alone are quick enough to win Classic', () => {
    expect(autoplay(engine, levels[0], { ...GAME, seed: 2, autoplay: 'keys' })).toMatchObject({
      outcome: 'won',
      lives: 3,
    });
  });

  test('a seed always gives the same game, and another seed another', () => {
    const [first, again, other] = [7, 7, 8].map((seed) =>
      autoplay(engine, levels[4], { ...GAME, seconds: 8, seed }),
    );
    expect(again).toEqual(first);
    expect(other.hash).not.toBe(first.hash);
    expect(first.outcome).toBe('timeout');
  });
});
