import { expect, test } from 'vitest';
import { checkScene } from '../../../../core/document/check-scene';
import { openSandbox } from '../testing/rig';

function dropped(size, height) {
  const body = { shape: { type: 'box', size: [size, size, size] }, restitution: 0 };
  const { scene } = checkScene({
    ...{ format: 'tumble-scene', version: 2, terrain: { type: 'plane' } },
    bodies: [{ ...body, position: [0, size / 2 + height, 0] }],
  });
  const sandbox = openSandbox('jolt', { scene });
  for (let tick = 0; tick < 90; tick++) sandbox.timeline.tick();
  return sandbox;
}

test.each([
  ['crate', 1, 2],
  ['die', 0.016, 0.03],
])("a %s's landing is kept with its tick, until the take branches before it", (_, size, height) => {
  const { timeline, editor } = dropped(size, height);
  const [{ tick }] = timeline.impactsBetween(0, 90);
  expect(tick).toBeNear(0.5 + 60 * Math.sqrt((2 * height) / 9.81), 1.5);
  expect(timeline.impactsBetween(0, tick - 1)).toEqual([]);

  timeline.send({ type: 'seek', tick: tick - 2 });
  editor.edit('Gravity', { settings: { gravity: [0, -1, 0] } });
  expect(timeline.impactsBetween(0, 90)).toEqual([]);
});

test('a camera that is keyed in the past leaves the take as it is, and is in its replay', () => {
  const { timeline, editor } = dropped(1, 2);
  timeline.send({ type: 'seek', tick: 10 });
  const cameras = [{ name: 'Wide', position: [0, 0, 9], target: [0, 0, 0], fov: 40, orbit: 0 }];
  editor.edit('Camera', { settings: { cameras } });
  expect([timeline.tickCount, timeline.history.last]).toEqual([10, 90]);
  expect(timeline.replay().scene.cameras).toEqual(cameras);
});

test('the first frame has the edits that were made at the start', () => {
  const { timeline, editor } = openSandbox('jolt');
  editor.edit('Add', { add: [{ kind: 'body', shape: { type: 'box' } }] });
  timeline.send({ type: 'seek', tick: 0, asRecorded: true });
  timeline.applyCommands();
  expect(timeline.picture.drawnCount).toBe(1);
});
