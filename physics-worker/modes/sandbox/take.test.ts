import fc from 'fast-check';
import { expect, test } from 'vitest';
import { length, subtract } from '../../../core/math/vectors';
import { EMPTY_SCENE } from '../../../core/document/scenes';
import { readScene } from '../../../core/formats/scene/read-scene';
import { writeScene } from '../../../core/formats/scene/write-scene';
import { TOOLS } from '../../testing/assets';
import { boxMesh, modelOf } from '../../testing/models';
import { onEveryEngine } from '../../testing/worlds';
import { bodiesIn } from './snapshot';
import { anyEdit, anyPoke, sendAny } from './testing/commands';
import { BOX, openSandbox } from './testing/rig';

onEveryEngine(({ id }) => {
  test.each([
    [BOX, 0.5],
    [{ type: 'sphere', radius: 2 }, 2],
    [{ type: 'capsule', radius: 0.4, height: 1.8 }, 0.9],
    [{ type: 'cylinder', radius: 0.5, height: 3 }, 1.5],
    [{ type: 'model', file: 'off-centre', collider: 'parts', scale: 2, up: 'y' }, -10],
  ])('a placed %j rests where it was set down', (shape, height) => {
    const rig = openSandbox(id);
    rig.send({
      type: 'add-asset',
      file: 'off-centre',
      asset: modelOf(boxMesh([-1, 5, -1], [1, 6, 1])),
    });
    const key = rig.place([3, 0, -2], shape);
    rig.run(30);
    expect(rig.state(key).position).toBeNear([3, height, -2], 0.03);
  });

  test('a duplicate stands on top with a name of its own, and falls when what holds it is deleted', () => {
    const rig = openSandbox(id);
    const key = rig.place([0, 0, 0], { type: 'box', size: [1, 2, 1] });
    rig.send({ type: 'duplicate', key });
    expect(rig.timeline.scene().bodies.map(({ name }) => name)).toEqual(['box-1', 'box-2']);
    rig.run(120);
    expect(rig.state(key + 1).position[1]).toBeNear(3, 0.03);
    rig.send({ type: 'remove', key });
    rig.run(90);
    expect(rig.state(key + 1).position[1]).toBeNear(1, 0.03);
  });

  test('a pinned body stays in the air, and keeps its joint for when it is let go', () => {
    const rig = openSandbox(id);
    const key = rig.place([3, 8, 0]);
    rig.send({ type: 'join', a: key, joint: { type: 'hinge', anchor: [0, 8.505, 0] } });
    rig.change(key, { motion: 'static' });
    rig.run(30);
    expect(rig.state(key).position).toBeNear([3, 8.505, 0], 1e-5);
    rig.change(key, { motion: 'dynamic' });
    rig.run(50);
    expect(length(subtract(rig.state(key).position, [0, 8.505, 0]))).toBeNear(3, 0.03);
    expect(rig.state(key).position[1]).toBeLessThan(7);
  });

  test('a joint can be given a motor and then limits, and be taken away', () => {
    const rig = openSandbox(id);
    const body = rig.place([0, 5, 0]);
    rig.send({ type: 'join', a: body, joint: { type: 'hinge', axis: [0, 1, 0] } });
    rig.send({ type: 'watch', watch: { selected: body } });
    const [{ key }] = rig.report().selected.joints;
    rig.send({ type: 'change-joint', key, change: { motorSpeed: 1, motorTorque: 1e5 } });
    rig.run(10);
    expect(rig.state(body).angularVelocity).toBeNear([0, 1, 0], 0.01);
    rig.send({ type: 'change-joint', key, change: { limits: [-0.5, 0.5] } });
    rig.run(90);
    expect(2 * Math.asin(rig.state(body).rotation[1])).toBeNear(0.5, 0.03);
    rig.send({ type: 'unjoin', key });
    rig.run(90);
    expect(rig.state(body).position[1]).toBeLessThan(1);
  });

  test('moving a joined body leaves its joint where it is, so that nothing snaps', () => {
    const rig = openSandbox(id);
    const key = rig.place([0, 5, 0]);
    rig.send({ type: 'join', a: key, joint: { type: 'hinge', anchor: [0, 9, 0] } });
    rig.change(key, { position: [0, 3, 0] });
    rig.run(30);
    expect(rig.state(key).position).toBeNear([0, 3, 0], 0.02);
    expect(rig.timeline.scene().joints[0].anchor).toBeNear([0, 9, 0], 1e-5);
  });

  test('a grabbed body follows the hand, and flies on when it is let go', () => {
    const rig = openSandbox(id);
    const key = rig.place([0, 0, 0]);
    rig.send({ type: 'grab', key, point: [0.5, 1, 0.5] });
    rig.send({ type: 'drag', target: [0, 6, 0] });
    rig.run(180);
    expect(rig.state(key).position).toBeNear([0, 5.3, 0], 0.6);
    for (let tick = 1; tick <= 30; tick++) {
      rig.send({ type: 'drag', target: [tick / 4, 6, 0] });
      rig.run(1);
    }
    rig.send({ type: 'release' });
    rig.run(20);
    expect(rig.state(key).velocity[0]).toBeNear(15, 2);
  });

  test('a shot, a blast and a push move a body but do not change the scene', () => {
    for (const poke of [
      { type: 'shoot', origin: [-9, 0.6, 0], direction: [1, 0, 0] },
      { type: 'explode', point: [-2, 0, 0] },
      { type: 'push', key: 0, direction: [1, 0, 0] },
    ]) {
      const rig = openSandbox(id);
      const key = rig.place([0, 0, 0]);
      const [scene, { revision }] = [rig.timeline.scene(), rig.outline()];
      rig.send(poke);
      rig.run(60);
      expect(rig.state(key).position[0]).toBeGreaterThan(2);
      expect([rig.timeline.scene(), rig.outline().revision]).toEqual([scene, revision]);
    }
  });

  test('a reset goes back to where bodies were put, keeps later changes, and can be undone past', () => {
    const rig = openSandbox(id);
    const key = rig.place([0, 10, 0]);
    rig.run(120);
    rig.change(key, { density: 7 });
    rig.send({ type: 'reset' });
    const bodies = () => rig.timeline.scene().bodies.map(({ density }) => density);
    expect([rig.timeline.tickCount, bodies()]).toEqual([0, [7]]);
    expect(rig.state(0).position[1]).toBeNear(10.505, 1e-5);
    const seen = ['undo', 'undo', 'undo', 'redo', 'redo', 'redo'].map(
      (type) => (rig.send({ type }), bodies()),
    );
    expect(seen).toEqual([[1000], [], [], [1000], [7], [7]]);
  });

  test('one drag of a slider is one step to undo', () => {
    const rig = openSandbox(id);
    for (const down of [1, 2, 3])
      rig.send({ type: 'configure', gravity: [0, -down, 0], gesture: 'drag' });
    rig.send({ type: 'undo' });
    expect(rig.outline()).toMatchObject({
      gravity: EMPTY_SCENE.gravity,
      canUndo: false,
      revision: 0,
    });
  });

  test('what cannot be done is refused with a reason, and changes nothing', () => {
    const rig = openSandbox(id);
    const [a, b] = [rig.place([0, 0, 0]), rig.place([3, 0, 0])];
    for (const key of [a, b]) rig.change(key, { motion: 'static' });
    const before = [rig.timeline.scene(), rig.outline()];
    rig.change(b, { name: 'box-1' });
    rig.change(a, { shape: { type: 'model', file: 'absent' } });
    rig.send({ type: 'join', a, b, joint: {} });
    rig.send({ type: 'remove', key: 77 });
    expect(rig.refusals()).toEqual(
      [/named "box-1"/, /absent/, /pinned/, /no longer there/].map((words) =>
        expect.stringMatching(words),
      ),
    );
    expect([rig.timeline.scene(), rig.outline()]).toEqual(before);
  });

  test('the inspector is told of mass and joints, and the overlays of contacts and velocities', () => {
    const rig = openSandbox(id);
    const key = rig.place([0, 0, 0], { type: 'box', size: [1, 2, 3] });
    rig.place([9, 50, 0]);
    rig.send({ type: 'watch', watch: { selected: key, contacts: true, velocities: true } });
    rig.run(20);
    const { selected, contacts, velocities } = rig.report();
    expect(selected).toMatchObject({ mass: 6000, joints: [] });
    expect([contacts.length / 6, contacts[4], velocities.length / 6, velocities[4]]).toBeNear(
      [4, 1, 1, -9.81 / 3],
      0.01,
    );
  });

  const work = fc.array(fc.tuple(fc.oneof({ arbitrary: anyEdit, weight: 4 }, anyPoke), fc.nat(4)), {
    minLength: 4,
    maxLength: 14,
  });

  test('undo goes back through every snapshot before an edit, and redo forward again', () => {
    fc.assert(
      fc.property(work, (steps) => {
        const rig = openSandbox(id);
        const picture = () => ({
          scene: rig.timeline.scene(),
          places: bodiesIn(rig.timeline.sync)
            .sort((a, b) => a.key - b.key)
            .flatMap(({ key }) => [key, ...rig.state(key).position]),
        });
        const expectPicture = ({ scene, places }) => {
          expect(picture().scene).toEqual(scene);
          expect(picture().places).toBeNear(places, 1e-3);
        };
        const pictures = [];
        for (const [command, ticks] of steps) {
          const [before, refusals] = [picture(), rig.refusals().length];
          sendAny(rig, command);
          if (command.type !== 'drag' && rig.refusals().length === refusals) pictures.push(before);
          rig.run(ticks);
        }
        const end = picture();
        for (const earlier of pictures.toReversed())
          expectPicture((rig.send({ type: 'undo' }), earlier));
        expect(rig.outline().canUndo).toBe(false);
        for (const later of [...pictures, end].slice(1))
          expectPicture((rig.send({ type: 'redo' }), later));
        rig.timeline.dispose();
      }),
      { numRuns: 25 },
    );
  });

  test('whatever was built opens again as it was saved, and runs as a reset does', async () => {
    await fc.assert(
      fc.asyncProperty(work, async (steps) => {
        const rig = openSandbox(id);
        for (const [command, ticks] of steps) rig.run((sendAny(rig, command), ticks));
        const saved = rig.timeline.scene();
        const { scene } = await readScene(writeScene(saved, new Map()), undefined, TOOLS);
        expect(scene).toEqual(saved);

        const reopened = openSandbox(id, { scene });
        rig.send({ type: 'reset' });
        for (const either of [rig, reopened]) either.run(10);
        expect(reopened.hash()).toBe(rig.hash());
        for (const either of [rig, reopened]) either.timeline.dispose();
      }),
      { numRuns: 15 },
    );
  });
});
