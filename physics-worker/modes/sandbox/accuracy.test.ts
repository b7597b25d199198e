import { expect, test } from 'vitest';
import { PLANE } from '../../../core/document/scenes';
import { checkScene } from '../../../core/document/check-scene';
import { G } from '../../testing/worlds';
import { BOX, openSandbox } from './testing/rig';

const open = (fields) =>
  openSandbox('jolt', {
    scene: checkScene({ format: 'tumble-scene', version: 2, ...fields }).scene,
  });
const plansOf = ({ events }) =>
  events.filter(({ type }) => type === 'plan').map(({ plan }) => plan);

/** Semi-implicit Euler's fall in a second, which tells how many steps it had. */
const fallIn = (steps) => (-G * (steps + 1)) / (2 * steps);

test.each([
  [{ accuracy: 'realtime' }, 60],
  [{ accuracy: 'realtime', substeps: 4 }, 240],
  [{ substeps: 2 }, 120],
])('a scene with %j takes %i steps a second', (settings, steps) => {
  const rig = open({ ...settings, bodies: [{ shape: BOX }] });
  rig.run(60);
  expect(rig.state(0).position[1]).toBeNear(fallIn(steps), 1e-3);
});

test('a change of accuracy reaches the world and the scene, outlasts a reset, and can be undone', () => {
  const rig = open({ bodies: [{ shape: BOX }] });
  const expectEverywhere = (accuracy, substeps) => {
    for (const seen of [rig.timeline.sync.world.def, rig.scene(), rig.settings()])
      expect([seen.accuracy, seen.substeps]).toEqual([accuracy, substeps]);
  };
  rig.configure({ accuracy: 'fine', substeps: 5 });
  rig.configure({ gravity: [0, -1, 0] });
  expectEverywhere('fine', 5);
  rig.configure({ substeps: undefined });
  expectEverywhere('fine', undefined);
  rig.editor.undo();
  expectEverywhere('fine', 5);
  rig.reset();
  expectEverywhere('fine', 5);
  for (let i = 0; i < 2; i++) rig.editor.undo();
  expectEverywhere('auto', undefined);
});

test('the page is told of a plan only when it changes, and in the past of the plan then', () => {
  const rig = open({ accuracy: 'realtime', bodies: [{ shape: BOX }] });
  rig.run(20);
  rig.configure({ substeps: 3 });
  rig.run(20);
  rig.send({ type: 'seek', tick: 5 });
  rig.run(4);
  expect(plansOf(rig).map(({ substeps }) => substeps)).toEqual([1, 3, 1]);
});

test('rolling and spinning friction reach the bodies and the ground that exist', () => {
  const rig = open({ terrain: PLANE, bodies: [{ shape: BOX, position: [0, 0.5, 0] }] });
  rig.change(0, { rollingFriction: 0.1 });
  rig.configure({ terrain: { ...PLANE, spinningFriction: 0.2 } });
  const { world } = rig.timeline.sync;
  const frictions = [...world.bodyIds()]
    .map((id) => world.defOf(id))
    .map((def) => [def.shape.type, [def.rollingFriction, def.spinningFriction]]);
  expect(Object.fromEntries(frictions)).toEqual({ box: [0.1, 0], plane: [0, 0.2] });
});
