import { expect, test } from 'vitest';
import { autoplay } from '../../hosts/node/autoplay';
import { isPlayable } from '../../../core/contracts/breakout/level';
import { DEFAULT_ENGINE, ENGINE_IDS } from '../../../core/contracts/engines/engines';
import { onEveryEngine } from '../../testing/worlds';
import { campaign } from './campaign';
import { play } from './testing/rig';

const { levels } = campaign();
const GAME = { seconds: 900, difficulty: 'normal' };

test('the campaign has at least 15 levels, and starts with Classic', () => {
  expect(levels.filter(isPlayable).length).toBeGreaterThanOrEqual(15);
  expect(levels[0].name).toBe('Classic');
});

/** The default engine plays every level, and the others take turns. `npm run soak` plays all on all. */
function levelsFor(id) {
  const others = ENGINE_IDS.filter((other) => other !== DEFAULT_ENGINE);
  return levels.filter((_, index) => [DEFAULT_ENGINE, others[index % others.length]].includes(id));
}

onEveryEngine(({ id, engine }) => {
  test.each(levels)('$name stands by itself until the serve', (level) => {
    const rig = play(engine, level);
    rig.run(15);
    expect(rig.bricks().map(({ id, hits }) => [id, hits])).toEqual(
      level.bricks.map(({ id, hits }) => [id, hits]),
    );
  });

  test.each(levelsFor(id))('the autoplayer wins $name', (level) => {
    expect(autoplay(engine, level, { ...GAME, seed: 1 })).toMatchObject({
      outcome: 'won',
      bricksLeft: 0,
      escapes: 0,
    });
  });

  test.each([2, 3, 4])('keys alone are quick enough to win Classic (seed %d)', (seed) => {
    expect(autoplay(engine, levels[0], { ...GAME, seed, autoplay: 'keys' })).toMatchObject({
      outcome: 'won',
      lives: 3,
    });
  });

  test('a seed always gives the same game, and another seed another', () => {
    const [first, again, other] = [7, 7, 8].map((seed) =>
      autoplay(engine, levels[4], { ...GAME, seconds: 15, seed }),
    );
    expect(again).toEqual(first);
    expect(other.hash).not.toBe(first.hash);
    expect(first.outcome).toBe('timeout');
  });
});
