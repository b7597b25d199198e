import { expect, test } from 'vitest';
import { length } from '../../../../core/math/vectors';
import { DEFAULT_ENGINE, ENGINE_IDS } from '../../../../core/contracts/engines/engines';
import { HILLS, RAIN, RAIN_SCENE } from '../../../../core/document/scenes';
import { SANDBOX_PRESETS } from '../../../../core/document/settings';
import { hillsHeight } from '../../../../core/document/hills';
import { onEveryEngine, realEngine } from '../../../testing/worlds';
import { openSandbox } from '../testing/rig';

function raining(id, rain = {}, more = {}, engines = undefined) {
  const rig = openSandbox(
    id,
    { scene: { ...RAIN_SCENE, rain: { ...RAIN, ...rain }, ...more } },
    engines,
  );
  const states = () => rig.ids().map(rig.state);
  return {
    ...rig,
    states,
    setRain: (change) => rig.configure({ rain: { ...rig.settings().rain, ...change } }),
    impacts: () =>
      rig.events.filter(({ type }) => type === 'impacts').map(({ impacts }) => impacts),
    /** How high each box is above the hills. */
    heights() {
      const { seed, roughness } = rig.settings().terrain;
      const ground = hillsHeight(seed, roughness);
      return states().map(({ position: [x, y, z] }) => y - ground(x, z));
    },
  };
}

const SMOOTH = { terrain: { ...HILLS, roughness: 0 } };

test.each(ENGINE_IDS)(
  'on %s the same scene, seed and commands give the same hash on any number of threads',
  async (id) => {
    // Only the default engine shares its work among threads, which takes a large pile to try.
    const limit = id === DEFAULT_ENGINE ? 500 : 125;
    async function play(threads, seed = 5) {
      const sandbox = raining(
        id,
        { rate: 0.6 * limit, height: 3, limit, seed },
        {},
        { [id]: await realEngine(id, threads) },
      );
      sandbox.run(150);
      sandbox.configure({
        gravity: [0, -20, 0],
        terrain: { ...HILLS, roughness: 0.7 },
      });
      sandbox.setRain({ limit: 0.8 * limit });
      sandbox.run(100);
      return [sandbox.hash(), sandbox.impacts()];
    }
    const single = await play(1);
    expect(single[1].length).toBeGreaterThan(100);
    expect(await play(4)).toEqual(single);
    if (id !== DEFAULT_ENGINE) return;
    expect(await play(2)).toEqual(single);
    expect((await play(1, 6))[0]).not.toBe(single[0]);
  },
);

onEveryEngine(({ id, limits }) => {
  test('boxes fall at the set rate from the set height, and end up on the hills', () => {
    const sandbox = raining(id, { rate: 60, height: 80, restitution: 0 }, { gravity: [0, -30, 0] });
    sandbox.run(1);
    expect(sandbox.heights()).toBeNear([80], 0.3);
    sandbox.run(59);
    sandbox.setRain({ rate: 0 });
    sandbox.run(900);
    expect(sandbox.heights()).toHaveLength(60);
    expect(Math.min(...sandbox.heights())).toBeGreaterThan(0.2);
    expect(Math.max(...sandbox.heights())).toBeLessThan(2.5);
  });

  test('even at the highest rate and without gravity, no box starts inside another', () => {
    const sandbox = raining(id, { rate: 1000, limit: 2000 }, { gravity: [0, 0, 0], ...SMOOTH });
    sandbox.run(100);
    expect(sandbox.impacts().length).toBeLessThan(5);
    expect(Math.max(...sandbox.states().map(({ velocity }) => length(velocity)))).toBeLessThan(4);
  });

  test('at the limit the oldest box is used again, and a lower limit removes the oldest', () => {
    const sandbox = raining(id, { rate: 60, limit: 20 });
    sandbox.run(20);
    const [oldest, ...others] = sandbox.ids();
    sandbox.run(1);
    expect(sandbox.ids()).toEqual([...others, oldest]);
    expect(sandbox.heights().at(-1)).toBeNear(20, 0.3);

    sandbox.setRain({ limit: 5, rate: 0 });
    sandbox.run(1);
    expect(sandbox.ids()).toEqual([...others.slice(-4), oldest]);
    expect(sandbox.timeline.sync.world.bodyCount).toBe(6);
  });

  test('boxes that leave the world are used again long before the limit', () => {
    const sandbox = raining(id, { rate: 20, height: 2 }, { terrain: undefined });
    sandbox.run(1200);
    expect(sandbox.timeline.sync.world.slotCount).toBeLessThan(70);
    expect(Math.min(...sandbox.states().map(({ position }) => position[1]))).toBeGreaterThan(-45);
  });

  test('new hills bury no box', () => {
    const sandbox = raining(id, { height: 2 }, SMOOTH);
    sandbox.run(120);
    sandbox.setRain({ rate: 0 });
    sandbox.configure({ terrain: { ...HILLS, seed: 9, roughness: 1 } });
    sandbox.run(180);
    expect(Math.min(...sandbox.heights())).toBeGreaterThan(0.1);
    expect(sandbox.events.filter(({ type }) => type === 'terrain')).toHaveLength(2);
  });

  test('with Classic Bounce, boxes of density 5 stay about where they land', () => {
    function travel(preset) {
      const { friction, bounce, density, engineSettings } = SANDBOX_PRESETS[preset];
      const sandbox = raining(
        id,
        { rate: 60, height: 10 },
        { terrain: { ...SMOOTH.terrain, friction }, engineSettings },
      );
      sandbox.run(40);
      sandbox.setRain({ rate: 0, friction, restitution: bounce, density });
      const before = sandbox.states();
      sandbox.run(400);
      const distances = sandbox
        .states()
        .map(({ position: [x, , z] }, i) =>
          Math.hypot(x - before[i].position[0], z - before[i].position[2]),
        );
      const { sync } = sandbox.timeline;
      return {
        median: distances.toSorted((a, b) => a - b)[20],
        mass: sync.world.massOf(sync.handleOf(sandbox.ids()[0])),
      };
    }
    const classic = travel('Classic Bounce');
    expect(classic.mass).toBe(5);
    expect(classic.median).toBeLessThan(limits.tumbling?.value ?? 2);
    const contrast = (limits.tumbling ?? limits.cornerBounce) ? 2 : 3;
    expect(travel('Rubber').median).toBeGreaterThan(contrast * classic.median);
  });

  test('impacts are reported a few at a time, and are harder from higher up', () => {
    const hardest = [5, 40].map((height) => {
      const sandbox = raining(id, { rate: 200, height, limit: 700 });
      // Half a second after the first has landed.
      sandbox.run(30 + 60 * Math.sqrt((2 * height) / 9.81));
      expect(Math.max(...sandbox.impacts().map((impacts) => impacts.length))).toBe(3);
      return Math.max(
        ...sandbox
          .impacts()
          .flat()
          .map(({ strength }) => strength),
      );
    });
    expect(hardest[1]).toBeGreaterThan(1.5 * hardest[0]);
  });

  test('a box of the rain is saved only once it has been edited, and is then left alone', () => {
    const sandbox = raining(id, { rate: 60, limit: 3 });
    sandbox.run(3);
    const [key] = sandbox.ids();
    const { position } = sandbox.state(key);
    sandbox.send({ type: 'watch', watch: { selected: key } });
    const [adopted] = sandbox.change(key, { motion: 'static' });
    sandbox.run(30);
    expect(sandbox.scene().bodies).toMatchObject([{ name: 'box-1', position }]);
    expect([sandbox.state(adopted).position, sandbox.ids().length]).toEqual([position, 4]);
  });
});
