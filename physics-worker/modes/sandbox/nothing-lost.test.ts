import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { idInSlot } from '../../../core/contracts/render-instances';
import { toSceneData } from '../../../core/document/scene-data';
import { HILLS, RAIN_SCENE } from '../../../core/document/scenes';
import { hillsHeight } from '../../../core/document/hills';
import { readScene } from '../../../core/formats/scene/read-scene';
import { writeScene } from '../../../core/formats/scene/write-scene';
import { TOOLS } from '../../testing/assets';
import { onEveryEngine } from '../../testing/worlds';
import { anyEdit, anyPoke, anyUseOfTime, doAny } from './testing/actions';
import { openSandbox } from './testing/rig';
import { answersOf } from './timeline/queries';

const reopen = async (scene) =>
  (await readScene(writeScene(scene, new Map()), undefined, TOOLS)).scene;
const workOf = (...actions) =>
  fc.array(fc.tuple(fc.oneof({ arbitrary: anyEdit, weight: 5 }, ...actions), fc.nat(4)), {
    minLength: 6,
    maxLength: 16,
  });

test('any sequence of edits saves, reopens equal, and undoes to the start', async () => {
  await fc.assert(
    fc.asyncProperty(workOf(anyPoke, anyUseOfTime), async (work) => {
      const rig = openSandbox('jolt');
      const start = rig.scene();
      const { editor } = rig;
      for (const [action, ticks] of work) {
        await doAny(rig, action);
        rig.run(ticks);
        expect(toSceneData(rig.timeline.sync.document)).toEqual(rig.scene());
      }
      const end = rig.scene();
      expect(await reopen(end)).toEqual(end);

      let steps = 0;
      for (; editor.history.undoLabel.value; steps++) editor.undo();
      expect([rig.scene(), rig.ids().filter((id) => id >= 0)]).toEqual([start, []]);
      for (; steps > 0; steps--) editor.redo();
      expect(rig.scene()).toEqual(end);
      rig.timeline.dispose();
    }),
    { numRuns: 60 },
  );
});

onEveryEngine(({ id }) => {
  test('the first take, a later one and the saved file have one hash', async () => {
    await fc.assert(
      fc.asyncProperty(workOf(), async (work) => {
        const rig = openSandbox(id);
        for (const [action] of work) await doAny(rig, action);
        const reopened = openSandbox(id, { scene: await reopen(rig.scene()) });
        const hashAfter = (either) => (either.run(20), either.hash());
        const first = hashAfter(rig);
        rig.reset();
        expect([hashAfter(rig), hashAfter(reopened)]).toEqual([first, first]);
        for (const either of [rig, reopened]) either.timeline.dispose();
      }),
      { numRuns: 8 },
    );
  });
});

test('a file with a joint between pinned bodies opens, and swings once one is free', async () => {
  const path = '../../../core/formats/scene/samples/pinned-and-joined.tumble';
  const rig = openSandbox(
    'jolt',
    await readScene(readFileSync(new URL(path, import.meta.url)), undefined, TOOLS),
  );
  rig.change(1, { motion: 'dynamic' });
  rig.run(40);
  const [x, y] = rig.state(1).position;
  expect([Math.hypot(x, y - 6), Number(y < 5)]).toBeNear([3, 1], 0.02);
});

function cart() {
  const rig = openSandbox('jolt');
  const chassis = rig.place([0, 0.3, 0], { type: 'box', size: [2, 0.2, 1] });
  const wheels = [-1.5, 1.5].map((x) => rig.place([x, 0, 0], { type: 'sphere', radius: 0.4 }));
  wheels.forEach((a, i) =>
    rig.join({ type: 'hinge', a, b: chassis, anchor: [3 * i - 1.5, 0.405, 0] }),
  );
  return { rig, chassis, wheels };
}

test('a chassis that is nudged in mid-run takes its wheels along, and only Start from here keeps that', async () => {
  const { rig, chassis, wheels } = cart();
  const built = rig.scene();
  rig.run(30);
  rig.move(chassis, [5, 0.41, 0]);
  rig.run(30);
  expect(rig.state(wheels[0]).position).toBeNear([3.5, 0.4, 0], 0.03);
  expect(rig.scene()).toEqual(built);

  await rig.editor.startFromHere();
  expect(rig.timeline.tickCount).toBe(0);
  expect(rig.scene().joints[0].anchor).toBeNear([3.5, 0.4, 0], 0.03);
  rig.editor.undo();
  expect(rig.scene()).toEqual(built);
});

test('a body that is deleted in mid-run comes back where it was, with its joints', () => {
  const { rig, chassis, wheels } = cart();
  rig.run(5);
  rig.move(chassis, [5, 0.41, 0]);
  rig.remove(chassis);
  rig.editor.undo();
  rig.run(30);
  expect(rig.state(chassis).position).toBeNear([5, 0.4, 0], 0.03);
  expect(rig.timeline.sync.joints.of(wheels[0])).toHaveLength(1);
});

test('Start from here brings the rain into the document, in a group', async () => {
  const rig = openSandbox('jolt', { scene: RAIN_SCENE });
  rig.run(30);
  const places = rig.ids().map((id) => rig.state(id).position);
  await rig.editor.startFromHere();
  expect(rig.scene().bodies).toMatchObject(
    places.map((position) => ({ parent: 'Rain', position })),
  );
});

test('undo after a reset selects what it brings back', () => {
  const rig = openSandbox('jolt');
  const { selection } = rig.editor;
  const [first, second] = [0, 3].map((x) => rig.place([x, 0, 0]));
  selection.set([first]);
  rig.remove(first);
  rig.reset();
  selection.set([second]);
  rig.editor.undo();
  expect([[...selection.ids.value], rig.ids()]).toEqual([[first], [first, second]]);
  expect(rig.scene().bodies.map(({ name }) => name)).toEqual(['box-1', 'box-2']);
});

test('on new hills a body starts as high above the ground as it did', () => {
  const rig = openSandbox('jolt');
  const id = rig.place([7, 2, -3]);
  rig.configure({ terrain: HILLS });
  const ground = hillsHeight(HILLS.seed, HILLS.roughness)(7, -3);
  expect(rig.state(id).position[1] - ground).toBeNear(2.5, 0.1);
});

test('what a hidden group holds is neither drawn nor picked, and keeps its slot', () => {
  const rig = openSandbox('jolt');
  const [front, back] = [3, 0].map((z) => rig.place([0, 0, z]));
  const parent = rig.editor.settled.nextId;
  rig.editor.edit('Group', { add: [{ kind: 'group' }], update: [{ id: front, parent }] });
  rig.change(parent, { hidden: true });
  const { picture } = rig.timeline;
  const { id } = answersOf(rig.timeline).pick({ origin: [0, 0.5, 9], direction: [0, 0, -1] });
  expect([picture.drawnCount, id]).toEqual([1, back]);
  expect([0, 1, 2].map((slot) => idInSlot(picture.looks, slot))).toEqual([undefined, front, back]);
});
