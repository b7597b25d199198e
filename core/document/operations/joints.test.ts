import { expect, test } from 'vitest';
import { rotationAbout, X, Y, Z } from '../../math/vectors';
import { joinEdit } from './joints';
import { MATERIALS, materialOf } from './materials';
import { placeEdit } from './place';
import { posed } from './scope';
import { body, box, edited, near, sceneOf } from './testing/scenes';

const wheel = body({ type: 'cylinder', radius: 0.5, height: 0.2 }, [1, 0.5, 0.7], {
  rotation: rotationAbout(X, Math.PI / 2),
});
const CART = sceneOf(box([0, 0.5, 0], [3, 0.4, 1]), wheel);
const onChassis = { id: 0, point: [0.2, 0.7, 0.1], normal: Y };
const onHub = { id: 1, point: [1.2, 0.6, 0.8], normal: Z };
const onTread = { id: 1, point: [1, 1, 0.72], normal: Y };
const jointOf = (...args) => edited(CART, joinEdit(CART, ...args)).joints.get(2);

test.each([
  ['its side, then the chassis', [onHub, onChassis], 0.8],
  ['its tread, then the chassis', [onTread, onChassis], 0.7],
  ['the chassis first', [onChassis, onHub], 0.8],
])('a wheel that is clicked on %s turns about its own axis', (_, clicks, z) => {
  expect(jointOf('hinge', clicks)).toMatchObject({ a: 1, b: 0, anchor: [1, 0.5, z], axis: Z });
});

test('a box is joined at the nearest face or edge, or without snapping at the click', () => {
  expect(jointOf('hinge', [onChassis])).toMatchObject({ anchor: [0, 0.7, 0], axis: Y });
  const nearEdge = { id: 0, point: [1.45, 0.7, 0.1], normal: Y };
  expect(jointOf('hinge', [nearEdge])).toMatchObject({ anchor: [1.5, 0.7, 0], axis: Z });
  expect(jointOf('hinge', [nearEdge], { snaps: false }).anchor).toEqual(near(nearEdge.point));
});

test('a click on a body that has moved counts from where it starts', () => {
  const shown = posed(CART, [{ ...CART.entities.get(1), position: [11, 0.5, 0.7] }]);
  const click = { ...onHub, point: [11.2, 0.6, 0.8] };
  expect(jointOf('ball', [click], { shown }).anchor).toEqual([1, 0.5, 0.8]);
});

test('a placed body rests on the surface, on the grid, and is of its material', () => {
  const draft = { shape: { type: 'sphere', radius: 0.5 }, ...MATERIALS.steel };
  const scene = edited(CART, placeEdit(CART, draft, { point: [0.23, 0.7, -0.4], normal: Y }, 0.25));
  expect(scene.entities.get(2).position).toEqual([0.25, 1.205, -0.5]);
  expect([0, 2].map((id) => materialOf(scene.entities.get(id)))).toEqual([undefined, 'steel']);
});
