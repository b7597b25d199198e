import { expect, test } from 'vitest';
import { length, subtract } from '../../../../core/math/vectors';
import { onEveryEngine, WEIGHTLESS } from '../../../testing/worlds';
import { ball, cube, falling, open, sceneOf } from '../testing/breaking';

const IN_SPACE = { ...WEIGHTLESS, terrain: null };

onEveryEngine(({ id }) => {
  test.each([
    ['a cube', {}, {}],
    ['a small, light one', { side: 0.04, mass: 0.001 }, {}],
    ['a large, bouncy one', { side: 6, restitution: 0.9 }, { substeps: 8 }],
    ['one at a step a tick', {}, { accuracy: 'realtime' }],
    ['one on its edge', { rotation: [0, 0, 0.2, 0.98], position: [0, 0.757, 0] }, {}],
  ])(
    '%s survives a landing 5%% under its strength, and breaks 5%% over it',
    (_, body, settings) => {
      const counts = [4.75, 5.25].map((speed) => {
        const rig = open(id, { ...settings, bodies: [falling(speed, body)] });
        rig.run(speed < 5 ? 20 : 3);
        return rig.ids().length;
      });
      expect(counts).toEqual([1, 12]);
    },
  );

  test('a blow in free space keeps mass and momentum, adds no energy, and leaves the far end in one part', () => {
    const beam = {
      shape: { type: 'box', size: [4, 0.5, 0.5] },
      mass: 200,
      angularVelocity: [0, 0.5, 0],
    };
    const rig = open(id, {
      ...IN_SPACE,
      bodies: [{ ...beam, fracture: { pieces: 24 } }, ball([1.6, 0, -1], [0, 0, 12], 30, 0.2)],
    });
    rig.run(15);
    expect(rig.ids()).toHaveLength(25);
    expect(rig.mass()).toBeCloseTo(230, 3);
    expect(rig.momentum()).toBeNear([0, 0, 360], 3);
    const energy = rig.masses().reduce((sum, one) => sum + one.mass * length(one.velocity) ** 2, 0);
    expect(energy).toBeLessThan(30 * 12 ** 2);
    expect(Math.max(...rig.clusters())).toBeGreaterThan(12);
  });
});

test('a pebble does nothing to a block that a boulder at the same speed breaks', () => {
  const breaks = [0.1, 500].map((mass) => {
    const block = { shape: cube(), position: [0, 0.5, 0], fracture: { pieces: 12 } };
    const rig = open('jolt', { bodies: [block, ball([0, 0.5, -1], [0, 0, 10], mass)] });
    rig.run(5);
    return rig.breaks().length > 0;
  });
  expect(breaks).toEqual([false, true]);
});

test('what is still bonded stays rigid, and breaks again', () => {
  const rig = open('jolt', { bodies: [falling(5.3, { fracture: { pieces: 30, strength: 5 } })] });
  rig.run(10);
  const [{ members }] = rig.timeline.sync.clusters.all.toSorted(
    (a, b) => b.members.length - a.members.length,
  );
  const span = () =>
    length(subtract(rig.state(members[0]).position, rig.state(members.at(-1)).position));
  const before = span();
  rig.run(30);
  expect(members.length).toBeGreaterThan(15);
  expect(span()).toBeCloseTo(before, 5);
  rig.editor.disturb({ type: 'explode', point: [0, 0.5, 0] });
  expect(rig.clusters()).toEqual([]);
});

test('a pinned pane keeps its rim about the hole that a ball makes', () => {
  const pane = { shape: { type: 'box', size: [3, 3, 0.04] }, motion: 'static' };
  const rig = open('jolt', {
    ...IN_SPACE,
    bodies: [
      { ...pane, fracture: { pieces: 40, pattern: 'shards' } },
      ball([0, 0, -1], [0, 0, 10], 100),
    ],
  });
  rig.run(20);
  expect(rig.state(1).position[2]).toBeGreaterThan(1);
  const still = rig.masses().filter(({ velocity }) => length(velocity) === 0).length;
  expect(still).toBeGreaterThan(5);
  expect(still).toBeLessThan(40);
});

test('a joint goes over to the piece that it was on', () => {
  const rig = open('jolt', {
    terrain: null,
    bodies: [{ name: 'lamp', shape: cube(), fracture: { pieces: 8 } }],
    joints: [{ type: 'ball', a: 'lamp', anchor: [0, 0.5, 0] }],
  });
  rig.editor.disturb({ type: 'explode', point: [0, 3, 0] });
  rig.run(90);
  expect(rig.positions().filter((position) => length(position) < 1.5)).toHaveLength(1);
});

test('limits are refused before anything is cut', () => {
  const bodies = (count, fields) =>
    Array.from({ length: count }, () => ({ shape: cube(), ...fields }));
  const refused = (all) => expect(() => sceneOf({ bodies: all }));
  refused(bodies(1, { fracture: { pieces: 1001 } })).toThrow(/fracture\.pieces.*1000/);
  refused(bodies(21, { fracture: { pieces: 1000 } })).toThrow(/21,000 in all; the limit is 20,000/);
  refused(bodies(1, { shape: { type: 'empty' }, fracture: {} })).toThrow(/nothing to break/);
  const rig = open('jolt', { bodies: bodies(4097, { motion: 'static' }) });
  rig.editor.edit('Glue', { update: rig.ids().map((id) => ({ id, motion: 'dynamic', glue: {} })) });
  expect(rig.refusals()).toEqual([expect.stringContaining('at most 4,096 bodies')]);
});
