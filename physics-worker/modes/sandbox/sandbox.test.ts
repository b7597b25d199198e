import { expect, onTestFinished, test } from 'vitest';
import { length } from '../../engine/math';
import { ENGINE_IDS } from '../../protocol/engines';
import { SANDBOX_DEFAULTS, SANDBOX_PRESETS } from '../../protocol/sandbox';
import { hillsHeight } from '../../scene/hills';
import { stateHash } from '../../sim/state-hash';
import { flatMesh, onEveryEngine, realEngine } from '../../testing/worlds';
import { sceneFromSettings } from './from-settings';
import { startSandbox } from './sandbox';

function start(engine, changes = {}, sceneChanges = {}) {
  let settings = { ...SANDBOX_DEFAULTS, ...changes };
  const events = [];
  const session = startSandbox(
    engine,
    { ...sceneFromSettings(settings), ...sceneChanges },
    (event) => events.push(event),
  );
  onTestFinished(() => session.dispose());
  const ids = () => session.rules.bodies().map(({ id }) => id);
  return {
    session,
    events,
    ids,
    states: () => ids().map((id) => session.world.stateOf(id)),
    /** How high each box is above the hills. */
    heights() {
      const ground = hillsHeight(settings.terrainSeed, settings.roughness);
      return this.states().map(({ position: [x, y, z] }) => y - ground(x, z));
    },
    configure(change) {
      settings = { ...settings, ...change };
      session.send({ type: 'configure', settings });
    },
    run(ticks) {
      for (let i = 0; i < ticks; i++) session.tick();
    },
  };
}

test.each(ENGINE_IDS)(
  'on %s the same scene, seed and commands give the same hash on any number of threads',
  async (id) => {
    async function play(threads, terrainSeed = 5) {
      const sandbox = start(await realEngine(id, threads), {
        dropRate: 300,
        dropHeight: 3,
        bodyLimit: 500,
        terrainSeed,
      });
      sandbox.run(150);
      sandbox.configure({ gravity: 20, bodyLimit: 400, roughness: 0.7 });
      sandbox.run(100);
      return [
        stateHash(sandbox.session.world),
        sandbox.events.filter(({ type }) => type === 'impacts'),
      ];
    }
    const single = await play(1);
    expect(single[1].length).toBeGreaterThan(100);
    expect(await play(2)).toEqual(single);
    expect(await play(4)).toEqual(single);
    expect((await play(1, 6))[0]).not.toBe(single[0]);
  },
);

onEveryEngine(({ engine }) => {
  test('boxes fall at the set rate from the set height, and end up on the hills', () => {
    const sandbox = start(engine, { dropRate: 60, dropHeight: 80, gravity: 30 });
    sandbox.run(1);
    expect(sandbox.heights()).toBeNear([80], 0.3);
    sandbox.run(59);
    sandbox.configure({ dropRate: 0 });
    sandbox.run(900);
    expect(sandbox.heights()).toHaveLength(60);
    expect(Math.min(...sandbox.heights())).toBeGreaterThan(0.2);
    expect(Math.max(...sandbox.heights())).toBeLessThan(2.5);
  });

  test('even at the highest rate and without gravity, no box starts inside another', () => {
    const sandbox = start(engine, { dropRate: 1000, gravity: 0, bodyLimit: 2000, roughness: 0 });
    sandbox.run(100);
    expect(sandbox.events.filter(({ type }) => type === 'impacts').length).toBeLessThan(5);
    expect(Math.max(...sandbox.states().map(({ velocity }) => length(velocity)))).toBeLessThan(4);
  });

  test('at the limit the oldest box is used again, and a lower limit removes the oldest', () => {
    const sandbox = start(engine, { dropRate: 60, bodyLimit: 20 });
    sandbox.run(20);
    const [oldest, ...others] = sandbox.ids();
    sandbox.run(1);
    expect(sandbox.ids()).toEqual([...others, oldest]);
    expect(sandbox.heights().at(-1)).toBeNear(20, 0.3);

    sandbox.configure({ bodyLimit: 5, dropRate: 0 });
    sandbox.run(1);
    expect(sandbox.ids()).toEqual([...others.slice(-4), oldest]);
    expect(sandbox.session.world.bodyCount).toBe(6);
  });

  test('boxes that leave the world are used again long before the limit', () => {
    const terrain = { type: 'mesh', mesh: flatMesh(1), friction: 1, restitution: 0 };
    const sandbox = start(engine, { dropRate: 20, dropHeight: 2 }, { terrain });
    sandbox.run(1200);
    expect(sandbox.session.world.slotCount).toBeLessThan(70);
    expect(Math.min(...sandbox.states().map(({ position }) => position[1]))).toBeGreaterThan(-45);
  });

  test('new hills bury no box', () => {
    const sandbox = start(engine, { dropHeight: 2, roughness: 0.1 });
    sandbox.run(120);
    sandbox.configure({ dropRate: 0, terrainSeed: 9, roughness: 1 });
    sandbox.run(180);
    expect(Math.min(...sandbox.heights())).toBeGreaterThan(0.1);
    expect(sandbox.events.filter(({ type }) => type === 'terrain')).toHaveLength(2);
  });

  test('with Classic Bounce, boxes of density 5 stay about where they land', () => {
    function travel(preset) {
      const sandbox = start(engine, { dropRate: 60, dropHeight: 10, roughness: 0 });
      sandbox.run(40);
      sandbox.configure({ dropRate: 0, ...SANDBOX_PRESETS[preset] });
      const before = sandbox.states();
      sandbox.run(400);
      const distances = sandbox
        .states()
        .map(({ position: [x, , z] }, i) =>
          Math.hypot(x - before[i].position[0], z - before[i].position[2]),
        );
      return {
        median: distances.toSorted((a, b) => a - b)[20],
        mass: sandbox.session.world.massOf(sandbox.ids()[0]),
      };
    }
    const classic = travel('Classic Bounce');
    expect(classic.mass).toBe(5);
    expect(classic.median).toBeLessThan(2);
    expect(travel('Rubber').median).toBeGreaterThan(3 * classic.median);
  });

  test('impacts are reported a few at a time, and are harder from higher up', () => {
    const hardest = [5, 40].map((dropHeight) => {
      const sandbox = start(engine, { dropRate: 200, dropHeight, bodyLimit: 700 });
      sandbox.run(200);
      const reports = sandbox.events
        .filter(({ type }) => type === 'impacts')
        .map(({ impacts }) => impacts);
      expect(Math.max(...reports.map((impacts) => impacts.length))).toBe(3);
      return Math.max(...reports.flat().map(({ strength }) => strength));
    });
    expect(hardest[1]).toBeGreaterThan(1.5 * hardest[0]);
  });
});
