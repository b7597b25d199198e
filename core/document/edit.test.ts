import { expect, test } from 'vitest';
import { applyChange } from './change';
import { checkScene } from './check-scene';
import { applyEdit } from './edit';
import { MAX_SCENE_BODIES } from './limits';
import { toDocument, toSceneData } from './scene-data';
import { EMPTY_SCENE } from './scenes';

const BOX = { kind: 'body', shape: { type: 'box' } };
const build = (...add) => applyEdit(toDocument(EMPTY_SCENE), { add }).document;
const read = (fields) => checkScene({ format: 'tumble-scene', version: 2, ...fields }).scene;
const cart = build(
  { kind: 'group', name: 'cart' },
  { ...BOX, name: 'chassis', parent: 0 },
  { ...BOX, name: 'wheel', parent: 1 },
  { kind: 'joint', type: 'hinge', a: 2, b: 1, anchor: [0, 0, 0] },
);

test.each([
  [{ id: 2, position: [1e6, 0, 0] }, /^wheel: position: .*at most 100000/],
  [{ id: 2, name: 'chassis' }, /another body is named "chassis"/],
  [{ id: 0, parent: 2 }, /^cart: parent: nothing can be inside itself/],
  [{ id: 1, shape: { type: 'box', size: [1e5, 1e5, 1e5] } }, /"chassis" would weigh 1.0e\+18 kg/],
  [{ id: 1, shape: { type: 'model', file: 'absent.obj' } }, /^chassis: shape.file: absent.obj/],
  [{ id: 3, b: 2 }, /^The joint of wheel: b: a body cannot be joined to itself/],
  [{ id: 9, hidden: true }, /no longer in the scene/],
])('the update %j is refused with the item and the cause', (update, complaint) => {
  expect(() => applyEdit(cart, { update: [update] })).toThrow(complaint);
});

test('the reader names a body that is too heavy', () => {
  const slab = { name: 'slab', shape: { type: 'box', size: [1e5, 1e5, 1e5] } };
  expect(() => read({ bodies: [slab] })).toThrow(/^bodies\[0\].density: "slab" would weigh/);
});

test('a group takes its bodies and their joints with it, and the inverse brings all back', () => {
  const { document, inverse } = applyEdit(cart, { remove: [0] });
  expect(toSceneData(document)).toEqual(EMPTY_SCENE);
  expect(toSceneData(applyChange(document, inverse))).toEqual(toSceneData(cart));
});

test('ids outlast saving', () => {
  expect(toDocument(read(toSceneData(cart))).names.toObject()).toEqual({
    cart: 0,
    chassis: 1,
    wheel: 2,
  });
});

test('as many bodies as can be made can be opened, and one more is refused', () => {
  const add = Array(MAX_SCENE_BODIES).fill(BOX);
  const full = applyEdit(toDocument(EMPTY_SCENE), { add }).document;
  expect(read(toSceneData(full)).bodies).toHaveLength(MAX_SCENE_BODIES);
  expect(() => applyEdit(full, { add: [BOX] })).toThrow('the limit is 65535');
});
