import { Vector3 } from 'three';
import { expect, test } from 'vitest';
import { duplicateEdit } from '../../../../../core/document/operations/clipboard';
import {
  ropeEdit,
  ropeEndsOn,
  ropeLineEdit,
} from '../../../../../core/document/operations/rigs/rope';
import { lineOf } from '../../../../../core/document/rigs/lay-rope';
import { rigsOf } from '../../../../../core/document/rigs/rigs';
import { strandOf } from '../../../../../core/document/rigs/rope';
import { skinsOf } from '../../../../../core/document/rigs/skins';
import { joinBytes } from '../../../../../core/formats/files/bytes';
import { play, readValid } from '../../../../../core/formats/motion/testing/read-glb';
import { onEveryEngine } from '../../../../testing/worlds';
import { openSandbox } from '../../testing/rig';
import { answersOf } from '../../timeline/queries';

function tie(engine, type, bodies, ends) {
  const rig = openSandbox(engine);
  const ids = rig.editor.edit('Add', { add: bodies.map((body) => ({ kind: 'body', ...body })) });
  const { id: group, ...edit } = ropeEdit(
    rig.editor.settled,
    type,
    ends ?? ropeEndsOn(rig.editor.settled, ids),
  );
  rig.editor.edit('Tie', edit);
  const first = () => rigsOf(rig.editor.settled).ropes[0];
  const strand = () => strandOf(rig.editor.settled, first());
  const relay = (change) =>
    rig.editor.edit('Change', ropeLineEdit(rig.editor.settled, first(), change));
  return { ...rig, group, strand, relay, line: () => lineOf(strand()) };
}

const weight = (size) => ({
  shape: { type: 'sphere', radius: 0.5 * size },
  density: 7800,
  position: [0, 2 * size, 0],
});
const post = (x) => ({
  shape: { type: 'box', size: [0.4, 0.4, 0.4] },
  position: [x, 0.2, 0],
  motion: 'static',
});

onEveryEngine(({ id }) => {
  test('a chain holds four tonnes, and stretches by less than 2%', () => {
    const rig = tie(id, 'chain', [weight(1)]);
    rig.run(30);
    expect(rig.state(0).position[1]).toBeNear(2, 0.02 * rig.line().length);
  });
});

test.each([0.04, 20])('so does a rope, at %s times the size', (size) => {
  const rig = tie('jolt', 'rope', [weight(size)]);
  rig.run(30);
  expect(rig.state(0).position[1]).toBeNear(2 * size, 0.02 * rig.line().length);
});

test('between two bodies it runs from side to side, above the ground, and goes along with a move', () => {
  const rig = tie('jolt', 'rope', [post(-2), post(2)]);
  expect(rig.line().ends.flat()).toBeNear([-1.8, 0.2, 0, 1.8, 0.2, 0], 1e-6);
  expect(Math.min(...rig.strand().links.map(({ position }) => position[1]))).toBeGreaterThan(0);
  const { length } = rig.line();
  rig.move(1, [5.6, 0.2, 0]);
  expect([...rig.line().ends[1], rig.line().length]).toBeNear([5.4, 0.2, 0, 2 * length], 1e-6);
});

test('its length and links can be changed, undone and copied', () => {
  const rig = tie('jolt', 'rope', [post(-2), post(2)]);
  const before = rig.scene();
  for (const links of [31, 5]) {
    rig.relay({ links, length: 5 });
    const { bodies, joints } = rig.scene();
    expect([bodies.length, joints.length, rig.line().length]).toBeNear(
      [links + 2, links + 1, 5],
      1e-6,
    );
    expect(
      rig
        .strand()
        .ties.map(({ b, anchor }) => [b, ...anchor])
        .flat(),
    ).toBeNear([0, -1.8, 0.2, 0, 1, 1.8, 0.2, 0], 1e-6);
  }
  rig.editor.undo();
  rig.editor.undo();
  expect(rig.scene()).toEqual(before);
  rig.editor.edit('Duplicate', duplicateEdit(rig.editor.settled, [0, 1, rig.group]));
  expect(skinsOf(rig.editor.settled).map(({ bodies }) => bodies.length)).toEqual([20, 20]);
});

test.each(['rope', 'chain'])(
  'a %s between two points is baked as one mesh on a skeleton',
  async (type) => {
    const rig = tie('jolt', type, [], [{ point: [-2, 3, 0] }, { point: [2, 3, 0] }]);
    const middle = rig.strand().links[9].id;
    rig.editor.disturb({ type: 'push', id: middle, direction: [0, 0, 1] });
    rig.run(15);
    const bytes = joinBytes(
      await answersOf(rig.timeline, async () => undefined).export({
        format: 'glb',
        from: 0,
        to: 15,
      }),
    );
    const { root } = await readValid(bytes);
    expect(root.listNodes().flatMap((node) => (node.getMesh() ? node.getName() : []))).toEqual([
      'terrain',
      type,
    ]);
    const link = (await play(bytes)).at(0.25, 'link-10');
    expect(rig.state(middle).position[2]).toBeGreaterThan(0.03);
    expect(link.getWorldPosition(new Vector3()).toArray()).toBeNear(
      rig.state(middle).position,
      1e-3,
    );
  },
);

test('three bodies, or ends in one place, are refused', () => {
  expect(() => tie('jolt', 'rope', [post(0), post(2), post(4)])).toThrow('Select two bodies');
  expect(() => tie('jolt', 'rope', [post(0), post(0.4)])).toThrow('at least 2 cm apart');
});
