import { expect, test } from 'vitest';
import { ENGINE_IDS } from '../../../core/contracts/engines/engines';
import { EMPTY_SCENE } from '../../../core/document/scenes';
import { checkScene } from '../../../core/formats/scene/read-scene';
import { readReplay, writeReplay } from '../../../core/formats/replay/replay-file';
import { sceneToJson } from '../../../core/formats/scene/write-scene';
import { TOOLS } from '../../testing/assets';
import { ENGINES, openSandbox } from './testing/rig';

const BOUNCY = { ode: { friction: 'infinite', bounce: 1, bounceVelocity: 1e-9 } };
const readBack = (scene) => checkScene(JSON.parse(JSON.stringify(sceneToJson(scene)))).scene;

/** Whether a box that is dropped from 5 m comes back up. */
function bounces(rig) {
  const key = rig.place([0, 5, 0]);
  rig.run(100);
  const { position } = rig.state(key);
  rig.remove(key);
  return position[1] > 3;
}

test.each(ENGINE_IDS)("a scene's settings for ODE count on %s only if that is ODE", (id) => {
  const scene = readBack({ ...EMPTY_SCENE, engineSettings: BOUNCY });
  expect(bounces(openSandbox(id, { scene }))).toBe(id === 'ode');
});

test('engine settings are edited, undone, saved and replayed, and wait for their engine', async () => {
  const rig = openSandbox('ammo');
  rig.configure({ engineSettings: BOUNCY });
  rig.editor.undo();
  expect(rig.scene().engineSettings).toBeUndefined();
  rig.editor.redo();
  rig.configure({ gravity: [0, -10, 0] });
  expect(rig.settings().engineSettings).toEqual(BOUNCY);
  expect(readBack(rig.scene()).engineSettings).toEqual(BOUNCY);
  rig.run(1);
  rig.timeline.moveTo(ENGINES.ode, 'ode');
  expect(bounces(rig)).toBe(true);
  rig.configure({ engineSettings: undefined });
  expect(bounces(rig)).toBe(false);
  expect(rig.scene().engineSettings).toBeUndefined();

  const { scene, recording } = rig.timeline.replay();
  const setup = await readReplay(writeReplay(scene, recording, new Map()), undefined, TOOLS);
  const again = openSandbox('ammo', setup);
  again.run(recording.steps);
  expect(again.report().replay).toEqual({ steps: recording.steps, finished: true });
});

test.each([
  [{ ode: { softCFM: 1 } }, /engineSettings.ode: unknown field "softCFM"; did you mean "softCfm"/],
  [{ ode: { friction: -1 } }, /friction: must be a number from 0 to 1000000, or "infinite"/],
  [{ ode: { bounce: 'infinite' } }, /bounce: must be a number/],
  [{ havok: {} }, /unknown field "havok"/],
])('a scene with the engine settings %j is refused', (engineSettings, complaint) => {
  expect(() => checkScene({ format: 'tumble-scene', version: 1, engineSettings })).toThrow(
    complaint,
  );
});
