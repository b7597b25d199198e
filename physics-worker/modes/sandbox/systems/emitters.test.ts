import { expect, test } from 'vitest';
import { addEmitterEdit } from '../../../../core/document/operations/volumes';
import { length, rotationAbout } from '../../../../core/math/vectors';
import { bodiesIn } from '../snapshot';
import { openSandbox } from '../testing/rig';

const BALL = { kind: 'body', shape: { type: 'sphere', radius: 0.1 } };
const emitted = (rig) => bodiesIn(rig.timeline.sync).filter(({ role }) => role === 'emitted');

function open(emitter) {
  const rig = openSandbox('jolt');
  const volume = { type: 'box', size: [2, 0.5, 2] };
  rig.editor.edit('Add', {
    add: [
      { kind: 'group', id: 0, name: 'tap', position: [0, 3, 0], emitter: { volume, ...emitter } },
      ...['#ff0000', '#0000ff'].map((color) => ({ ...BALL, color, parent: 0 })),
    ],
  });
  return rig;
}

test('it makes its count evenly over its span, from each of its bodies, which stay out', () => {
  const rig = open({ count: 60, start: 0.5, end: 1.5 });
  rig.run(30);
  expect(rig.ids()).toEqual([]);
  rig.run(30);
  expect(rig.ids()).toHaveLength(30);
  rig.change(1, { friction: 0.1 });
  rig.run(60);
  expect(rig.ids()).toHaveLength(60);
  expect(new Set(emitted(rig).map(({ def }) => def.color)).size).toBe(2);
  expect(rig.refusals()).toEqual([]);
});

test('a crowded one never puts a body inside another, and says how many it made', () => {
  const rig = open({ count: 500, end: 0.1 });
  rig.run(8);
  const speeds = rig.ids().map((id) => length(rig.state(id).velocity));
  expect(Math.max(...speeds)).toBeLessThan((9.81 * 8.1) / 60);
  expect(rig.refusals()).toEqual([expect.stringContaining(`tap made ${speeds.length} of its 500`)]);
});

test('it goes on from the past, and after Start from here, without making any twice', async () => {
  const rig = open({ count: 40, end: 1 });
  rig.run(40);
  rig.send({ type: 'seek', tick: 20 });
  rig.send({ type: 'explode', point: [50, 0, 0] });
  rig.run(10);
  await rig.editor.startFromHere();
  rig.run(60);
  expect(rig.ids()).toHaveLength(40);
});

test('one action on a sweet and a jar fills the jar', () => {
  const rig = openSandbox('jolt');
  const walls = [0, 1, 2, 3].map((side) => ({
    kind: 'body',
    motion: 'static',
    shape: { type: 'box', size: [0.13, 0.2, 0.01] },
    position: [0.06 * Math.sin((side * Math.PI) / 2), 0.1, 0.06 * Math.cos((side * Math.PI) / 2)],
    rotation: rotationAbout([0, 1, 0], (side * Math.PI) / 2),
  }));
  const sweet = { kind: 'body', shape: { type: 'sphere', radius: 0.008 }, position: [1, 0, 0] };
  const ids = rig.editor.edit('Add', { add: [...walls, sweet] });
  const [id] = rig.editor.edit('Emit', addEmitterEdit(rig.editor.settled, ids));
  const { emitter } = rig.editor.settled.entities.get(id);
  rig.run(60 * (emitter.end + 0.5));
  const inJar = emitted(rig).filter((body) => length(rig.state(body.id).position) < 0.2);
  expect(inJar).toHaveLength(emitter.count);
});
