import { expect, test } from 'vitest';
import { slotOf } from '../../../../core/physics/ids';
import { onEveryEngine } from '../../../testing/worlds';
import { ball, cube, open, wall } from '../testing/breaking';

const at = (position, glue = {}, more = {}) => ({ shape: cube(), position, glue, ...more });

onEveryEngine(({ id }) => {
  test('a ball goes through a glued wall, and the rest stands exactly as it did', () => {
    const rig = open(id, {
      substeps: 2,
      bodies: [...wall(10, 8), ball([0, 1, -1], [0, 0, 12], 400)],
    });
    const start = rig.positions();
    rig.run(25);
    expect(rig.state(80).position[2]).toBeGreaterThan(1);
    expect(rig.clusters()[0]).toBeGreaterThan(40);
    for (const corner of [0, 9, 70, 79])
      expect(rig.state(corner).position).toBeNear(start[corner], 1e-5);
    // It reaches the wall late in tick 3, which an engine that does not look ahead sees in the next.
    expect(rig.breaks()[0]).toMatchObject({ kind: 'glue', tick: expect.toBeOneOf([3, 4]) });
  });

  test('an arm does not sag, and falls in one part when its post is knocked away', () => {
    const post = [0.5, 1.5, 2.5, 3.5].map((y) => at([0, y, 0], { ground: true }));
    const arm = [1, 2, 3].map((x) => at([x, 3.5, 0]));
    const ram = {
      shape: cube(0.5),
      motion: 'kinematic',
      position: [0, 1.5, -2],
      velocity: [0, 0, 2],
    };
    const rig = open(id, { bodies: [...post, ...arm, ram] });
    rig.run(30);
    expect(rig.state(6).position).toBeNear([3, 3.5, 0], 1e-5);
    rig.run(45);
    expect(rig.state(6).position[1]).toBeLessThan(3.2);
    expect(rig.state(0).position).toBeNear([0, 0.5, 0], 1e-5);
    expect(rig.clusters().toSorted()).toEqual([1, 5]);
  });

  test.each([
    ['breakForce', 98.1],
    ['breakTorque', 196.2],
  ])(
    'a joint holds with a %s 10%% over its load, and breaks with one 10%% under',
    (limit, load) => {
      const breaks = [1.1, 0.9].map((share) => {
        const rig = open(id, {
          bodies: [{ name: 'sign', shape: cube(2), position: [2, 5, 0], mass: 10 }],
          joints: [
            { name: 'bolt', type: 'fixed', a: 'sign', anchor: [0, 5, 0], [limit]: share * load },
          ],
        });
        rig.run(30);
        return [rig.breaks().map(({ name }) => name), rig.state(0).position[1] < 4.5];
      });
      expect(breaks).toEqual([
        [[], false],
        [['bolt'], true],
      ]);
    },
  );

  test('a chain breaks at the link that bears too much', () => {
    const links = [0, 1, 2].map((i) => ({
      name: `${i}`,
      shape: cube(0.5),
      position: [0, 9 - i, 0],
      mass: 10,
    }));
    const joints = links.map(({ name }, i) => ({
      ...{ name: `above ${name}`, type: 'ball', a: name, b: links[i - 1]?.name },
      ...{ anchor: [0, 9.5 - i, 0], breakForce: [400, 170, 170][i] },
    }));
    const rig = open(id, { bodies: links, joints });
    rig.run(20);
    expect(rig.breaks().map(({ name }) => name)).toEqual(['above 1']);
  });
});

test('glue bonds across a mortar joint, but not over a gap, at an edge, or to another set', () => {
  const sizes = [
    [1.01, 0],
    [1.1, 0],
    [1, 1],
    [1, 0, 2],
  ].map(([x, y, set]) =>
    open('jolt', { bodies: [at([0, 5, 0]), at([x, 5 + y, 0], { set })] }).clusters(),
  );
  expect(sizes).toEqual([[2], [], [], []]);
});

test('glue holds on to hills, and to a pinned body', () => {
  const onHills = open('jolt', { terrain: { type: 'hills' } });
  const height = onHills.timeline.sync.ground.heightAt(3, 3);
  onHills.editor.edit('Add', {
    add: [{ kind: 'body', ...at([3, height + 0.5, 3], { ground: true }) }],
  });
  const onPost = open('jolt', { bodies: [at([0, 5, 0], {}, { motion: 'static' }), at([1, 5, 0])] });
  for (const rig of [onHills, onPost]) {
    const start = rig.positions().flat();
    rig.run(20);
    expect(rig.positions().flat()).toBeNear(start, 1e-5);
  }
});

test('a ray finds the brick, and a wall at rest leaves the world untouched', () => {
  const rig = open('jolt', { bodies: wall(6, 4) });
  rig.run(5);
  const { world, bodies } = rig.timeline.sync;
  expect(bodies[slotOf(world.castRay([-1, 0.1, 5], [0, 0, -10]).body)].id).toBe(1);
  const { version } = world;
  rig.run(5);
  expect(world.version).toBe(version);
});

test('in mid-run, glue takes hold where bodies are, and deleting a support drops what it bore', () => {
  const rig = open('jolt', {
    bodies: [0.5, 1.5, 2.5].map((y) => ({ shape: cube(), position: [0, y, 0] })),
  });
  rig.run(5);
  rig.editor.edit('Glue', { update: [0, 1, 2].map((id) => ({ id, glue: { ground: true } })) });
  rig.change(2, { density: 500 });
  expect(rig.clusters()).toEqual([3]);
  rig.remove(0);
  rig.run(15);
  expect(rig.clusters()).toEqual([2]);
  expect(rig.state(2).position[1]).toBeLessThan(2.3);
});
