import { expect, test } from 'vitest';
import { EMPTY_SCENE } from '../../../core/document/scenes';
import { length, subtract } from '../../../core/math/vectors';
import { boxMesh, modelOf } from '../../testing/models';
import { onEveryEngine } from '../../testing/worlds';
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
    rig.editor.edit('Import', {
      assets: new Map([['off-centre', modelOf(boxMesh([-1, 5, -1], [1, 6, 1]))]]),
    });
    const key = rig.place([3, 0, -2], shape);
    rig.run(30);
    expect(rig.state(key).position).toBeNear([3, height, -2], 0.03);
  });

  test('a duplicate stands on top with a name of its own, and falls when what holds it is deleted', () => {
    const rig = openSandbox(id);
    const key = rig.place([0, 0, 0], { type: 'box', size: [1, 2, 1] });
    rig.duplicate(key);
    expect(rig.scene().bodies.map(({ name }) => name)).toEqual(['box-1', 'box-2']);
    rig.run(120);
    expect(rig.state(key + 1).position[1]).toBeNear(3, 0.03);
    rig.remove(key);
    rig.run(90);
    expect(rig.state(key + 1).position[1]).toBeNear(1, 0.03);
  });

  test('a pinned body stays in the air, and keeps its joint for when it is let go', () => {
    const rig = openSandbox(id);
    const key = rig.place([3, 8, 0]);
    rig.join({ a: key, type: 'hinge', anchor: [0, 8.505, 0] });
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
    const key = rig.join({ a: body, type: 'hinge', anchor: [0, 5.505, 0], axis: [0, 1, 0] });
    rig.change(key, { motorSpeed: 1, motorTorque: 1e5 });
    rig.run(10);
    expect(rig.state(body).angularVelocity).toBeNear([0, 1, 0], 0.01);
    rig.change(key, { limits: [-0.5, 0.5] });
    rig.run(90);
    expect(2 * Math.asin(rig.state(body).rotation[1])).toBeNear(0.5, 0.03);
    rig.remove(key);
    rig.run(90);
    expect(rig.state(body).position[1]).toBeLessThan(1);
  });

  test('moving a joined body leaves its joint where it is, so that nothing snaps', () => {
    const rig = openSandbox(id);
    const key = rig.place([0, 5, 0]);
    rig.join({ a: key, type: 'hinge', anchor: [0, 9, 0] });
    rig.move(key, [0, 3, 0]);
    rig.run(30);
    expect(rig.state(key).position).toBeNear([0, 3, 0], 0.02);
    expect(rig.scene().joints[0].anchor).toBeNear([0, 9, 0], 1e-5);
  });

  test('a grabbed body follows the hand, and flies on when it is let go', () => {
    const rig = openSandbox(id);
    const key = rig.place([0, 0, 0]);
    rig.send({ type: 'grab', id: key, point: [0.5, 1, 0.5] });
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

  test('a shot, a blast and a push move a body but not its start, and can be undone', () => {
    for (const poke of [
      { type: 'shoot', origin: [-9, 0.6, 0], direction: [1, 0, 0] },
      { type: 'explode', point: [-2, 0, 0] },
      { type: 'push', id: 0, direction: [1, 0, 0] },
    ]) {
      const rig = openSandbox(id);
      const key = rig.place([0, 0, 0]);
      const [scene, revision] = [rig.scene(), rig.editor.revision.value];
      rig.editor.disturb(poke);
      rig.run(60);
      expect(rig.state(key).position[0]).toBeGreaterThan(2);
      expect([rig.scene(), rig.editor.revision.value]).toEqual([scene, revision]);
      rig.editor.undo();
      expect([rig.ids(), rig.state(key).position[0]]).toEqual([[key], 0]);
    }
  });

  test('a reset goes back to where bodies were put, keeps later changes, and can be undone past', () => {
    const rig = openSandbox(id);
    const key = rig.place([0, 10, 0]);
    rig.run(120);
    rig.change(key, { density: 7 });
    rig.reset();
    const bodies = () => rig.scene().bodies.map(({ density }) => density);
    expect([rig.timeline.tickCount, bodies()]).toEqual([0, [7]]);
    expect(rig.state(0).position[1]).toBeNear(10.505, 1e-5);
    const seen = ['undo', 'undo', 'undo', 'redo', 'redo', 'redo'].map(
      (type) => (rig.editor[type](), bodies()),
    );
    expect(seen).toEqual([[1000], [], [], [1000], [7], [7]]);
  });

  test('one drag of a slider is one step to undo', () => {
    const rig = openSandbox(id);
    for (const down of [1, 2, 3]) rig.configure({ gravity: [0, -down, 0] }, 'drag');
    rig.editor.undo();
    expect(rig.timeline.sync.world.def.gravity).toEqual(EMPTY_SCENE.gravity);
    expect([rig.editor.history.undoLabel.value, rig.editor.revision.value]).toEqual([undefined, 0]);
  });

  test('the inspector is told of its body, and the overlays of contacts and velocities', () => {
    const rig = openSandbox(id);
    const key = rig.place([0, 0, 0], { type: 'box', size: [1, 2, 3] });
    rig.place([9, 50, 0]);
    rig.send({ type: 'watch', watch: { selected: key, contacts: true, velocities: true } });
    rig.run(20);
    const { selected, contacts, velocities } = rig.report();
    expect(selected.state).toEqual(rig.state(key));
    expect([contacts.length / 6, contacts[4], velocities.length / 6, velocities[4]]).toBeNear(
      [4, 1, 1, -9.81 / 3],
      0.01,
    );
  });

  test('a mass takes the place of the density, whatever the size', () => {
    const rig = openSandbox(id);
    const key = rig.place([0, 0, 0]);
    const massAfter = (fields) => {
      rig.change(key, fields);
      rig.run(1);
      return rig.timeline.sync.world.massOf(rig.timeline.sync.handleOf(key));
    };
    const changes = [{ mass: 12 }, { shape: { type: 'box', size: [2, 1, 1] } }, { density: 10 }];
    expect(changes.map(massAfter)).toBeNear([12, 12, 20], 1e-9);
  });
});

test('a preview that gives the ids of the last one to other kinds leaves nothing of it', () => {
  const rig = openSandbox('jolt');
  const [a, body] = [rig.place([0, 0, 0]), { kind: 'body', shape: BOX, position: [5, 5, 0] }];
  const joint = { kind: 'joint', type: 'ball', a, anchor: [0, 1, 0] };
  rig.editor.preview({ add: [body, joint] });
  rig.editor.preview({ add: [{ kind: 'group' }, body] });
  expect(rig.ids()).toEqual([a, a + 2]);
  expect(rig.timeline.sync.joints.all.size).toBe(0);
});
