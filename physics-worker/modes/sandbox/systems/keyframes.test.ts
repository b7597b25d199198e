import { expect, test } from 'vitest';
import { bodyOf } from '../../../../core/document/document';
import {
  deleteKeyEdit,
  insertKeyEdit,
  retimeKeyEdit,
} from '../../../../core/document/operations/keys';
import { readReplay, writeReplay } from '../../../../core/formats/replay/replay-file';
import { readScene } from '../../../../core/formats/scene/read-scene';
import { writeScene } from '../../../../core/formats/scene/write-scene';
import { rotationAbout } from '../../../../core/math/vectors';
import { TOOLS } from '../../../testing/assets';
import { box, G, onEveryEngine } from '../../../testing/worlds';
import { openSandbox } from '../testing/rig';

const read = (...bodies) =>
  readScene(
    Buffer.from(JSON.stringify({ format: 'tumble-scene', version: 2, bodies })),
    undefined,
    TOOLS,
  );
const open = async (id, ...bodies) => openSandbox(id, await read(...bodies));
const key = (t, position, more) => ({ t, position, ...more });
const THROWN = {
  shape: box(),
  keyframes: [
    key(0, [0, 5, 0], { rotation: [0, 0, 0, 1] }),
    key(1, [3, 5, 0], { rotation: rotationAbout([0, 1, 0], 2) }),
  ],
  release: 1,
};

onEveryEngine(({ id }) => {
  test('a keyed body follows its keys, carries what stands on it, and stops at the last', async () => {
    const keyframes = [key(0.5, [0, 0, 0]), key(4.5, [2, 1, 0])];
    const rig = await open(
      id,
      { shape: box(4, 1, 4), position: [9, 9, 9], keyframes },
      { shape: box(), position: [0, 1, 0] },
    );
    expect(rig.state(0).position).toBeNear([0, 0, 0], 1e-6);
    rig.run(150);
    expect(rig.state(0).position).toBeNear([1, 0.5, 0], 1e-3);
    expect(rig.state(1).position).toBeNear([1, 1.5, 0], 0.06);
    rig.run(180);
    expect(rig.state(0).position).toBeNear([2, 1, 0], 1e-3);
    expect(rig.state(0).velocity).toBeNear([0, 0, 0], 1e-3);
  });

  test('it is released with the velocity of its keys', async () => {
    const rig = await open(id, THROWN);
    rig.run(90);
    expect(rig.state(0).velocity).toBeNear([3, -G / 2, 0], 0.02);
    expect(rig.state(0).angularVelocity).toBeNear([0, 2, 0], 0.02);
    expect(rig.state(0).position).toBeNear([4.5, 5 - G / 8, 0], 0.06);
  });
});

test('a step jumps, and throws nothing that lies on the way', async () => {
  const keyframes = [key(0, [-3, 0, 0], { interpolation: 'step' }), key(0.1, [3, 0, 0])];
  const rig = await open('jolt', { shape: box(), keyframes }, { shape: box() });
  rig.run(5);
  expect(rig.state(0).position).toBeNear([-3, 0, 0], 1e-6);
  rig.run(1);
  expect(rig.state(0).position).toBeNear([3, 0, 0], 1e-6);
  expect(rig.state(1).velocity[0]).toBe(0);
});

test('going on from before or after the release gives the same flight, and so does its replay', async () => {
  const whole = await open('jolt', THROWN, { shape: box(), position: [50, 0, 0] });
  whole.run(100);
  for (const tick of [40, 80]) {
    const rig = await open('jolt', THROWN, { shape: box(), position: [50, 0, 0] });
    rig.run(100);
    rig.send({ type: 'seek', tick });
    rig.change(0, { color: '#ff0000' });
    rig.run(100 - tick);
    expect(rig.state(0).position).toBeNear(whole.state(0).position, 0.01);

    const { scene, recording } = rig.timeline.replay();
    const replay = openSandbox(
      'jolt',
      await readReplay(writeReplay(scene, recording, new Map()), undefined, TOOLS),
    );
    replay.run(100);
    expect(replay.report().replay).toEqual({ steps: 100, finished: true });
  }
});

test.each([30, 75])('Start from here at tick %i goes on as the take would', async (tick) => {
  const [whole, rig] = [await open('jolt', THROWN), await open('jolt', THROWN)];
  whole.run(100);
  rig.run(tick);
  await rig.editor.startFromHere();
  rig.run(100 - tick);
  expect(rig.state(0).position).toBeNear(whole.state(0).position, 0.01);
});

test('keys are inserted, retimed, deleted and undone', async () => {
  const rig = await open('jolt', { shape: box(), position: [1, 0, 0] });
  const bodies = () => [bodyOf(rig.editor.settled, 0)];
  const keys = () => bodies()[0].keyframes?.map(({ t, position }) => [t, position[0]]);
  const at = (t) => ({ t, timestep: 1 / 60 });
  const insert = (t, x) =>
    rig.editor.edit(
      'Key',
      insertKeyEdit(bodies(), (body) => ({ ...body, position: [x, 0, 0] }), at(t)),
    );
  insert(2, 5);
  insert(2.001, 7);
  rig.editor.edit('Retime', retimeKeyEdit(bodies(), at(2), 1));
  expect(keys()).toEqual([
    [0, 1],
    [1, 7],
  ]);
  rig.editor.edit('Delete', deleteKeyEdit(bodies(), at(0)));
  expect([keys(), bodies()[0].position[0]]).toEqual([[[1, 7]], 7]);
  rig.editor.undo();
  rig.run(30);
  expect(rig.state(0).position).toBeNear([4, 0, 0], 1e-3);
});

test('a path goes with its body when that is moved or copied, and ends when it is freed', async () => {
  const rig = await open('jolt', THROWN);
  const end = (id) => bodyOf(rig.editor.settled, id).keyframes?.[1].position;
  rig.move(0, [0, 5, 2]);
  expect(end(0)).toBeNear([3, 5, 2], 1e-9);
  expect(end(rig.duplicate(0))).toBeNear([3, 6.005, 2], 1e-9);
  expect((await readScene(writeScene(rig.scene(), new Map()), undefined, TOOLS)).scene).toEqual(
    rig.scene(),
  );
  rig.change(0, { motion: 'dynamic' });
  expect(end(0)).toBeUndefined();
});

test.each([
  [[key(1, [0, 0, 0]), key(1, [1, 0, 0])], 'a later `t`'],
  [[{ t: 0 }], 'needs a position or a rotation'],
  [[key(-1, [0, 0, 0])], 'keyframes[0].t'],
])('wrong keys are refused: %j', async (keyframes, reason) => {
  await expect(read({ shape: box(), keyframes })).rejects.toThrow(reason);
});
