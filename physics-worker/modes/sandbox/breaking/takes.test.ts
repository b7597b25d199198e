// Breaks through time: the timeline, undo, replays, Start from here, comparisons and bakes.
import fc from 'fast-check';
import { Box3, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { fractureSchema } from '../../../../core/document/breaking/schema';
import { joinBytes } from '../../../../core/formats/files/bytes';
import { play, readValid } from '../../../../core/formats/motion/testing/read-glb';
import { readReplay, writeReplay } from '../../../../core/formats/replay/replay-file';
import { openModelScene } from '../../../../core/formats/scene/read-model-scene';
import { readScene } from '../../../../core/formats/scene/read-scene';
import { writeScene } from '../../../../core/formats/scene/write-scene';
import { compareEngines } from '../../../hosts/node/compare';
import { onlyEngine, runScene } from '../../../hosts/node/run';
import { TOOLS } from '../../../testing/assets';
import { boxMesh, glbOf, gltfOf } from '../../../testing/models';
import { anyEdit, anyPoke, anyUseOfTime, doAny } from '../testing/actions';
import { ball, cube, falling, open, sceneOf, wall } from '../testing/breaking';
import { ENGINES, openSandbox } from '../testing/rig';
import { answersOf } from '../timeline/queries';

const JOLT = { id: 'jolt', engine: ENGINES.jolt };
const SMASH = { substeps: 2, bodies: [falling(6.5)] };
const ALL_KINDS = {
  substeps: 1,
  bodies: [
    falling(6.5, { position: [5, 0.6, 0] }),
    { name: 'sign', shape: cube(), position: [-5, 3, 0] },
    ball([0, 0.6, -1], [0, 0, 8], 100, 0.2),
    ...wall(6, 4),
  ],
  joints: [{ type: 'ball', a: 'sign', anchor: [-5, 3.5, 0], breakForce: 100 }],
};
const sorted = (positions) => positions.toSorted((a, b) => a[0] - b[0]).flat();

test('a break is heard, marked and listed, and its pieces stand in for the body', () => {
  const rig = open('jolt', SMASH);
  rig.run(6);
  const heard = rig.events.flatMap(({ impacts = [] }) =>
    impacts.flatMap(({ breaks }) => breaks ?? []),
  );
  expect([heard[0], rig.report().breaks]).toEqual(['fracture', [rig.breaks()[0].tick]]);
  const { bodies, breaks } = runScene(
    onlyEngine(JOLT),
    { scene: sceneOf(SMASH), assets: new Map() },
    6,
  );
  expect(bodies.map(({ name }) => name)).toEqual(
    Array.from({ length: 12 }, (_, i) => `cube piece ${i + 1}`),
  );
  expect(breaks[0]).toMatchObject({
    kind: 'fracture',
    name: 'cube',
    speed: expect.closeTo(6.5, 0),
  });
});

test('scrubbing back shows it whole, and a stronger body from there on never breaks', () => {
  const rig = open('jolt', { bodies: [falling(6.5, { position: [0, 1.5, 0] })] });
  rig.run(20);
  expect(rig.timeline.picture.drawnCount).toBe(12);
  rig.send({ type: 'seek', tick: 3 });
  expect(rig.timeline.picture.drawnCount).toBe(1);
  rig.change(0, { fracture: { strength: 50 } });
  rig.run(20);
  expect([rig.ids(), rig.report().breaks]).toEqual([[0], undefined]);
});

test('undoing a blast puts bodies and glue together again', () => {
  const rig = open('jolt', {
    bodies: [{ shape: cube(), position: [0, 0.5, 2], fracture: { pieces: 8 } }, ...wall(4, 3)],
  });
  rig.run(2);
  rig.editor.disturb({ type: 'explode', point: [0, 0, 1] });
  rig.run(5);
  expect([rig.ids().length, rig.clusters()]).toEqual([20, []]);
  rig.editor.history.undo();
  expect([rig.ids().length, rig.clusters(), rig.breaks()]).toEqual([13, [12], []]);
});

test('pieces follow an edit of their body: its mass, its cut, and its end', () => {
  const rig = open('jolt', SMASH);
  rig.run(6);
  rig.change(0, { mass: 40, color: '#102030' });
  expect([rig.ids().length, rig.mass()]).toEqual([12, expect.closeTo(40, 4)]);
  rig.change(0, { fracture: { pieces: 5 } });
  expect(rig.ids()).toEqual([0]);
  rig.run(6);
  expect(rig.ids()).toHaveLength(5);
  rig.remove(0);
  expect(rig.ids()).toEqual([]);
});

test('Start from here keeps what is broken, through saving and opening', async () => {
  const rig = open('jolt', ALL_KINDS);
  rig.run(25);
  expect(new Set(rig.breaks().map(({ kind }) => kind)).size).toBe(3);
  const [positions, momentum, clusters] = [rig.positions(), rig.momentum(), rig.clusters()];
  await rig.editor.startFromHere();
  const { scene } = await readScene(writeScene(rig.scene(), new Map()), undefined, TOOLS);
  const again = open('jolt', scene);
  expect(sorted(again.positions())).toBeNear(sorted(positions), 1e-4);
  expect(again.momentum()).toBeNear(momentum, 0.5);
  expect([again.clusters().toSorted(), scene.joints]).toEqual([clusters.toSorted(), []]);
});

test('whatever the user does among breaking things, the replay has the same hash', async () => {
  const step = fc.tuple(fc.oneof(anyEdit, anyPoke, anyUseOfTime), fc.nat(6));
  await fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 6, maxLength: 12 }), async (steps) => {
      const rig = open('jolt', ALL_KINDS);
      for (const [action, ticks] of steps) {
        await doAny(rig, action);
        rig.run(ticks);
      }
      rig.send({ type: 'seek', tick: Infinity });
      const { scene, recording } = rig.timeline.replay();
      const replay = openSandbox(
        'jolt',
        await readReplay(writeReplay(scene, recording, new Map()), undefined, TOOLS),
      );
      replay.run(recording.steps);
      expect(replay.report().replay).toEqual({ steps: recording.steps, finished: true });
      for (const either of [rig, replay]) either.timeline.dispose();
    }),
    { numRuns: 5 },
  );
});

test('a comparison does not count a shattered body as lost', async () => {
  const { engines } = await compareEngines([JOLT], { scene: sceneOf(SMASH), assets: new Map() }, 8);
  expect(engines[0]).toMatchObject({ lost: 0, error: undefined });
});

test.each([undefined, 24])(
  'in a bake at %s fps, the pieces take over just where the whole was',
  async (fps) => {
    const rig = open('jolt', {
      bodies: [falling(6.5, { position: [0, 1.5, 0], angularVelocity: [0, 3, 0] })],
    });
    rig.run(20);
    const chunks = await answersOf(rig.timeline, async () => undefined).export({
      format: 'glb',
      from: 0,
      to: 20,
      fps,
    });
    const { names, root } = await readValid(joinBytes(chunks));
    expect(root.listMaterials().map((material) => material.getName())).toContain('inside');
    const { at } = await play(joinBytes(chunks));
    function shownAt(tick) {
      const nodes = names
        .filter((name) => name !== 'terrain')
        .map((name) => at(tick / 60, name.replaceAll(' ', '_')));
      const shown = nodes.filter(({ scale }) => scale.x > 0);
      const box = shown.reduce((all, node) => all.expandByObject(node, true), new Box3());
      return {
        count: shown.length,
        box: [...box.getCenter(new Vector3()), ...box.getSize(new Vector3())],
      };
    }
    const [before, after] = [-0.501, -0.499].map((offset) =>
      shownAt(rig.breaks()[0].tick + offset),
    );
    expect([before.count, after.count]).toEqual([1, 12]);
    expect(after.box).toBeNear(before.box, 2e-3);
  },
);

test('a bake onto a glTF file hides the node that shatters, but not the bodies under it', async () => {
  const { document } = gltfOf(boxMesh());
  const [crate] = document.getRoot().listNodes();
  const lid = document.createNode('lid').setMesh(crate.getMesh()).setTranslation([3, 0, 0]);
  crate.setName('crate').addChild(lid);
  const bytes = await glbOf(document);
  const { scene, assets } = await (await openModelScene('a.glb', () => bytes, TOOLS)).load();
  const bodies = scene.bodies.map((body) =>
    body.name === 'crate' ? { ...body, fracture: fractureSchema.parse({ pieces: 4 }) } : body,
  );
  const rig = openSandbox('jolt', { scene: { ...scene, bodies }, assets });
  rig.run(3);
  rig.editor.disturb({ type: 'explode', point: [0, 0, 0] });
  rig.run(5);
  async function meshesAtTheEnd(from) {
    const ask = { format: 'glb', from, to: 8 };
    const file = joinBytes(await answersOf(rig.timeline, async () => undefined).export(ask));
    const [{ root }, { at }] = [await readValid(file), await play(file)];
    const names = root.listNodes().flatMap((node) => (node.getMesh() ? node.getName() : []));
    return names.filter((name) => {
      const node = at(1, name.replaceAll(' ', '_'));
      return node.scale.x * node.parent.scale.x > 0;
    });
  }
  const expected = ['lid', ...[1, 2, 3, 4].map((number) => `crate piece ${number}`)].sort();
  for (const from of [0, 5]) expect((await meshesAtTheEnd(from)).sort()).toEqual(expected);
});
