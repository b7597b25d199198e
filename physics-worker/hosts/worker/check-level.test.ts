import { expect, test } from 'vitest';
import { CheckWord } from '../../../core/contracts/breakout/level-check';
import { DEFAULT_ENGINE } from '../../../core/contracts/engines/engines';
import { levelWith } from '../../modes/breakout/testing/rig';
import { realEngine } from '../../testing/worlds';
import { checkLevelInTurns } from './check-level';

const engine = await realEngine(DEFAULT_ENGINE);

const check = (build, control = new Int32Array(2), breathe = async () => {}) =>
  checkLevelInTurns(engine, levelWith(build, { keeper: false }), control, breathe);

test('a level that can be won is, and its bricks that fall before the serve are named', async () => {
  const { collapsing, games } = await check((level) => {
    level.put('d', 0, 30);
    level.stack(0, 30.5, 'd');
    level.chain(-8, 40, 'd', 5, 0);
    level.put('d', 8, 30, { loose: 'falls' });
  });
  expect(collapsing).toEqual([3]);
  expect(games.map(({ isWon, seconds }) => isWon && seconds > 0)).toEqual([true, true, true]);
});

test('a brick inside steel is named as the one that cannot be broken', async () => {
  const { collapsing, games } = await check((level) => {
    level.put('d', 0, 30);
    level.put('E', 0, 30, { width: 5, height: 4 });
  });
  expect(collapsing).toEqual([]);
  expect(games).toMatchObject(Array(3).fill({ isWon: false, unbroken: [0] }));
});

test('it tells its progress, and stops when it is cancelled', async () => {
  const control = new Int32Array(2);
  const cancelOnceBegun = async () => (control[CheckWord.isCancelled] = control[CheckWord.percent]);
  expect(await check((level) => level.put('d', 0, 30), control, cancelOnceBegun)).toBeUndefined();
  expect(control[CheckWord.percent]).toBeLessThan(10);
});
