import { expect, test } from 'vitest';
import { onDefaultEngine, realEngine } from '../../testing/worlds';
import { stateHash } from '../../simulation/state-hash';
import { World } from '../../world/world';
import { EVERYDAY_IDS, EVERYDAY_SCENES, judge } from '.';
import { chainOf } from './rigs';

const VARIATIONS = [
  {},
  { size: 0.3, seed: 2 },
  { size: 10, speed: 0.5, seed: 3 },
  { speed: 2, load: 3, seed: 4 },
];

onDefaultEngine(({ id, createWorld }) => {
  function expectRight(entry) {
    const world = createWorld({ accuracy: 'auto' });
    const warnings = new Set();
    const [{ error }] = judge(world, [entry], () =>
      world.plan.warnings.forEach((one) => warnings.add(one)),
    );
    expect(error, JSON.stringify(entry)).toBeLessThanOrEqual(1);
    expect([...warnings]).toEqual([]);
  }

  test.each(EVERYDAY_IDS)('"%s" comes out right at other sizes, masses and speeds', (name) => {
    for (const variation of VARIATIONS) expectRight({ scene: EVERYDAY_SCENES[name], ...variation });
  });

  test.each([0.005, 100])('cubes of %s m stack, and carry 100 times their mass', (side) => {
    expectRight({ scene: EVERYDAY_SCENES.anvil, size: side });
    expectRight({ scene: EVERYDAY_SCENES.dice, size: side / 0.016, speed: 0.3 });
  });

  test('a chain of fifty links holds', () => expectRight({ scene: chainOf(50) }));

  test('the gauges can fail: at one step a tick, most scenes come out wrong', () => {
    const isRight = (name) => judge(createWorld(), [{ scene: EVERYDAY_SCENES[name] }])[0].isRight;
    expect(
      ['dice', 'tiles', 'anvil', 'chain', 'shelf', 'cart', 'bat', 'pairs'].filter(isRight),
    ).toEqual([]);
  });

  test('mixed in one world they come out right, with the same bits on any number of threads', async () => {
    const names = [
      'dice',
      'coins',
      'tiles',
      'cart',
      'anvil',
      'chain',
      'shelf',
      'clock',
      'drift',
      'bat',
      'pairs',
      'tower',
      'gate',
      'lift',
    ];
    const entries = names.map((name, k) => ({
      scene: { ...EVERYDAY_SCENES[name], seconds: Math.min(EVERYDAY_SCENES[name].seconds, 5) },
      origin: [0, 0, 3 * Math.ceil(k / 2) * (k % 2 ? 1 : -1)],
    }));
    const hashes = [];
    for (const threads of [1, 2]) {
      const world = new World(await realEngine(id, threads), { accuracy: 'auto' });
      const verdicts = judge(world, entries);
      hashes.push(stateHash(world));
      world.dispose();
      expect(names.filter((_, k) => !verdicts[k].isRight)).toEqual([]);
    }
    expect(hashes[0]).toBe(hashes[1]);
  });
});
