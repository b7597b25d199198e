import { expect, test } from 'vitest';
import { PERKS } from '../../../../core/contracts/breakout/perks';
import { seedNumber } from '../../../../core/contracts/breakout/seeds';
import { autoplay } from '../../../hosts/node/autoplay';
import { onDefaultEngine } from '../../../testing/worlds';
import { play } from '../testing/rig';
import { endlessLevel } from './endless-level';
import { perkOffer } from './perk-offer';
import { STRUCTURES } from './structures';

const levelsOf = (seed, count = 12) =>
  Array.from({ length: count }, (_, i) => endlessLevel(seedNumber(seed), i));

test('a seed gives the same ever faster levels however it is typed, and another seed others', () => {
  const levels = levelsOf('TUMBLE7');
  expect(levelsOf(' tumble-7 ')).toEqual(levels);
  expect(levelsOf('TUMBLE8')[0].bricks).not.toEqual(levels[0].bricks);
  expect(levels.slice(1).every(({ ballSpeed }, i) => ballSpeed > levels[i].ballSpeed)).toBe(true);
  expect(new Set(levels.map(({ world }) => world)).size).toBe(6);
});

test('there are always three perks to choose from, and none beyond its limit', () => {
  const taken = [];
  for (let level = 0; level < 60; level++) {
    const offer = perkOffer(1, taken);
    expect(new Set(offer).size).toBe(3);
    taken.push(offer[0]);
  }
  expect(taken.filter((perk) => perk === 'wide')).toHaveLength(PERKS.wide.limit);
});

onDefaultEngine(({ engine }) => {
  test.each(STRUCTURES)('$word stand until the serve', ({ word }) => {
    const level = levelsOf('A', 60).find(({ name }) => name.endsWith(word));
    const rig = play(engine, level);
    rig.run(4);
    expect(rig.bricks().map(({ hits }) => hits)).toEqual(level.bricks.map(({ hits }) => hits));
  });

  test('the autoplayer wins an endless level', () => {
    const game = { seconds: 600, difficulty: 'normal', seed: 1 };
    expect(autoplay(engine, levelsOf('A')[0], game)).toMatchObject({ outcome: 'won', escapes: 0 });
  });

  test('a perk has to be chosen before each later level, is saved, and acts', () => {
    const seed = [...Array(50).keys()].find((seed) => perkOffer(seed, []).includes('twin'));
    const rig = play(engine, [], { levels: 'endless', seed });
    expect(rig.status.offer).toBeUndefined();
    for (const brick of rig.round.field.all()) rig.round.damage.destroy(brick, 'strike');
    rig.run(0.1);
    rig.send({ type: 'next' });
    rig.send({ type: 'fire' });
    expect(rig.status).toMatchObject({ level: 1, phase: 'serve', offer: perkOffer(seed, []) });

    rig.send({ type: 'perk', perk: 'twin' });
    rig.send({ type: 'perk', perk: 'twin' });
    const from = rig.events.findLast(({ checkpoint }) => checkpoint).checkpoint;
    const resumed = play(engine, [], { levels: 'endless', seed, from });
    resumed.send({ type: 'fire' });
    expect(resumed.status).toMatchObject({ level: 1, perks: ['twin'], offer: undefined });
    expect(resumed.round.balls.flying).toHaveLength(2);
  });
});
