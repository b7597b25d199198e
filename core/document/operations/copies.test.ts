import { expect, test } from 'vitest';
import { length, rotationAbout, subtract, Y } from '../../math/vectors';
import { bodiesOf, childrenOf } from '../document';
import { arrayEdit, sourceOf } from './array';
import { copy, duplicateEdit, pasteEdit } from './clipboard';
import { boundsOfEntities, sizeOf } from './extent';
import { PATTERNS } from './patterns';
import { body, box, edited, hinge, near, sceneOf } from './testing/scenes';

const BRICK = [0.4, 0.2, 0.2];

function arrayOf(scene, id, values = {}, ids = [0]) {
  const defaults = PATTERNS[id].defaults(sourceOf(copy(scene, ids)));
  return edited(scene, arrayEdit(scene, ids, PATTERNS[id], { ...defaults, ...values }));
}

function overlaps(scene) {
  const boxes = bodiesOf(scene).map((each) => boundsOfEntities([each], scene.assets));
  const meet = (a, b) =>
    a.min.every((min, i) => min < b.max[i] - 1e-6 && b.min[i] < a.max[i] - 1e-6);
  return boxes.filter((a, i) => boxes.slice(0, i).some((b) => meet(a, b))).length;
}

test('a copy has the joints among the selected and to the world, and no others', () => {
  const scene = sceneOf(
    ...[0, 2, 4].map((x) => box([x, 0.5, 0])),
    hinge(0, 1, [1, 0, 0]),
    hinge(1, 2, [3, 0, 0]),
    hinge(0, undefined, [0, 3, 0]),
  );
  const after = edited(scene, duplicateEdit(scene, [0, 1]));
  expect([after.joints.size, after.entities.get(6).position]).toEqual([5, [0, 1.505, 0]]);
  expect(after.joints.get(8)).toMatchObject({ a: 6, b: 7, anchor: [1, 1.005, 0] });
  expect(after.joints.get(9)).not.toHaveProperty('b');
});

test('a paste is in place, unless that is taken', () => {
  const scene = sceneOf(box([0, 0.5, 0]), box([0, 1.505, 0]));
  const fragment = copy(scene, [0]);
  const heightIn = (into) => pasteEdit(into, fragment).add[0].position[1];
  expect([sceneOf(), scene].map(heightIn)).toEqual([0.5, 2.51]);
});

test('a model is pasted with its asset, beside another of the same name', () => {
  const sceneWith = (side) => {
    const positions = new Float32Array([0, 0, 0, side, 0, 0, 0, side, 0, 0, 0, side]);
    const part = {
      object: 0,
      name: '',
      positions,
      indices: new Uint32Array([0, 2, 1, 0, 1, 3, 0, 3, 2, 1, 2, 3]),
    };
    const model = { type: 'model', parts: [part], materials: [], images: [], warnings: [] };
    const add = [body({ type: 'model', file: 'rock.obj' }, [0, 0, 0])];
    return edited(sceneOf(), { assets: new Map([['rock.obj', model]]), add });
  };
  const fragment = copy(sceneWith(2), [0]);
  let scene = sceneWith(1);
  for (let i = 0; i < 2; i++) scene = edited(scene, pasteEdit(scene, fragment, 'copy/'));
  expect([...scene.assets.keys()].sort()).toEqual(['copy/rock.obj', 'rock.obj']);
  const widths = bodiesOf(scene).map((each) => sizeOf(boundsOfEntities([each], scene.assets))[0]);
  expect(widths).toEqual(near([1, 2, 2]));
});

test.each(Object.keys(PATTERNS))(
  'by default, a %s is one group in which nothing overlaps',
  (id) => {
    for (const size of [BRICK, [0.016, 0.016, 0.016], [0.1, 2, 1]]) {
      const scene = arrayOf(sceneOf(box([3, size[1] / 2, 1], size)), id);
      expect(childrenOf(scene, 1).length).toBe(scene.bodyCount);
      expect([scene.bodyCount > 9, overlaps(scene)]).toEqual([true, 0]);
    }
  },
);

test('a staggered wall has flush ends, and no joint above another', () => {
  const scene = arrayOf(sceneOf(box([0, 0.1, 0], BRICK)), 'wall', {
    columns: 20,
    rows: 10,
    gap: 0,
  });
  const bricks = bodiesOf(scene);
  const courses = [0, 20].map((i) => bricks.slice(i, i + 20));
  expect(bricks.length).toBe(200);
  for (const course of courses) {
    const { min, max } = boundsOfEntities(course, scene.assets);
    expect([min[0], max[0]]).toEqual(near([-0.2, 7.6]));
  }
  expect(courses[1][1].position).toEqual([0.2, 0.3, 0]);
});

test('a wall runs the way that its brick lies', () => {
  const turned = box([0, 0.1, 0], BRICK, { rotation: rotationAbout(Y, Math.PI / 6) });
  const [, second] = bodiesOf(arrayOf(sceneOf(turned), 'wall', { gap: 0 }));
  expect(second.position).toEqual(near([0.4 * Math.cos(Math.PI / 6), 0.1, -0.2]));
});

test('a ring keeps its radius, and each copy its own joint', () => {
  const scene = arrayOf(sceneOf(box([0, 1, 0]), hinge(0, undefined, [0, 3, 0])), 'ring', {
    radius: 5,
  });
  expect(scene.joints.size).toBe(12);
  for (const { a, anchor } of scene.joints.values()) {
    const { position } = scene.entities.get(a);
    expect(length(subtract(position, [0, 1, -5]))).toBeCloseTo(5);
    expect(subtract(anchor, position)).toEqual(near([0, 2, 0]));
  }
});

test('too many copies are refused before any is made', () => {
  const scene = sceneOf(box([0, 0.5, 0]));
  expect(() => arrayOf(scene, 'grid', { counts: [9999, 9999, 9999] })).toThrow('may have 20000');
  expect(() => arrayOf(scene, 'scatter', { volume: [4, 4, 4] })).toThrow('Only 8 fit');
});

test('a body without a shape can be scattered', () => {
  const scene = sceneOf({ ...box([0, 0, 0]), shape: { type: 'empty' }, mass: 1 });
  expect(bodiesOf(arrayOf(scene, 'scatter'))).toHaveLength(50);
});
