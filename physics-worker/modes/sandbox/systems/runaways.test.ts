import { describe, expect, test } from 'vitest';
import { STATE_FLOATS } from '../../../../core/physics/records';
import { ENGINE_IDS, ENGINES as MANIFESTS } from '../../../../core/contracts/engines/engines';
import { checkScene } from '../../../../core/document/check-scene';
import { runawaySlots } from './runaways';
import { BOX, ENGINES, openSandbox } from '../testing/rig';

const sceneOf = (fields) => checkScene({ format: 'tumble-scene', version: 1, ...fields }).scene;
const names = (rig) => rig.ids().map((id) => rig.timeline.sync.body(id).def.name);

test('a NaN or an infinity is found in any part of a state', () => {
  for (const bad of [NaN, Infinity, -Infinity]) {
    for (let part = 0; part < STATE_FLOATS; part++) {
      const states = new Float32Array(3 * STATE_FLOATS);
      states[STATE_FLOATS + part] = bad;
      expect(runawaySlots(states)).toEqual([1]);
    }
  }
});

// An engine with a top speed of its own never gets there.
describe.each(ENGINE_IDS.filter((id) => !MANIFESTS[id].limits.topSpeed))('%s', (id) => {
  test('a body at an absurd speed is removed and reported, and a reset brings it back', () => {
    const scene = sceneOf({
      gravity: [0, -10_000, 0],
      bodies: [
        { name: 'post', shape: BOX, motion: 'static' },
        { name: 'comet', shape: BOX, position: [9, 0, 0] },
      ],
    });
    const rig = openSandbox(id, { scene });
    rig.run(90);
    expect(rig.refusals()).toEqual([expect.stringMatching(/^comet was removed/)]);
    expect([names(rig), rig.timeline.tickCount]).toEqual([['post'], 90]);
    rig.reset();
    expect([names(rig), rig.state(1).position]).toEqual([
      ['post', 'comet'],
      [9, 0, 0],
    ]);
  });
});

test('a body that an engine turns to NaN is gone before the timeline sees it', () => {
  const { ammo } = ENGINES;
  let backend;
  const spied = { ...ammo, createBackend: (def) => (backend = ammo.createBackend(def)) };
  const bodies = [0, 5].map((x) => ({ name: `at ${x}`, shape: BOX, position: [x, 3, 0] }));
  const rig = openSandbox('ammo', { scene: sceneOf({ bodies }) }, { ammo: spied });
  backend.setVelocity(0, [NaN, 0, 0], [0, 0, 0]); // Behind World, which would refuse it.
  rig.run(30);
  expect(names(rig)).toEqual(['at 5']);
  expect(rig.state(1).position[1]).toBeLessThan(2);
  expect(rig.timeline.history.at(1).states.every(Number.isFinite)).toBe(true);
});
