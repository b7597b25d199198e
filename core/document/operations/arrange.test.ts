import { expect, test } from 'vitest';
import { NO_ROTATION, rotationAbout, X, Y, Z } from '../../math/vectors';
import { bodiesOf } from '../document';
import { align, distribute } from './arrange';
import { drop, Surfaces } from './drop';
import { groupEdit, reparentEdit, ungroupEdit } from './hierarchy';
import { entitiesIn } from './scope';
import { body, box, edited, hinge, movedTo, near, sceneOf } from './testing/scenes';
import { movedTogether, scaleEdit, snapToGrid, translation, turnAbout } from './transform';

const along = (document, axis) => bodiesOf(document).map(({ position }) => position[axis]);
const ball = (position, radius = 0.5) => body({ type: 'sphere', radius }, position);

test('a turn about a pivot carries bodies and their joint', () => {
  const scene = sceneOf(box([1, 0, 0]), box([3, 0, 0]), hinge(0, 1, [2, 0, 0]));
  const motion = turnAbout([1, 0, 0], rotationAbout(Y, Math.PI / 2));
  const after = movedTo(scene, movedTogether(entitiesIn(scene, [0, 1]), motion));
  expect(after.entities.get(1).position).toEqual([1, 0, -2]);
  expect(after.joints.get(2)).toMatchObject({ anchor: near([1, 0, -1]), axis: near(X) });
});

test('a joint to the world stays, unless the whole group moves', () => {
  let scene = sceneOf(box([0, 1, 0]), hinge(0, undefined, [0, 3, 0]));
  scene = edited(scene, groupEdit(scene, [0]));
  const anchorAfter = (id) =>
    movedTo(scene, movedTogether(entitiesIn(scene, [id]), translation(X))).joints.get(1).anchor;
  expect([0, 2].map(anchorAfter)).toEqual([near([0, 3, 0]), near([1, 3, 0])]);
});

test('scaling stretches each body along whichever of its axes lies that way', () => {
  const lying = { rotation: rotationAbout(Z, Math.PI / 2) };
  const rod = body({ type: 'cylinder', radius: 0.5, height: 2 }, [2, 0, 0], lying);
  const scene = sceneOf(box([0, 0, 0]), rod, hinge(0, 1, [1, 0, 0]));
  const frame = { position: [0, 0, 0], rotation: NO_ROTATION };
  const after = edited(scene, scaleEdit(scene, [0, 1], frame, [3, 1, 1]));
  expect(bodiesOf(after)).toMatchObject([
    { shape: { size: [3, 1, 1] } },
    { position: [6, 0, 0], shape: { radius: 0.5, height: 6 } },
  ]);
  expect(after.joints.get(2).anchor).toEqual([3, 0, 0]);
});

test('the grid takes only the coordinates that moved', () => {
  expect(snapToGrid([0, 0.505, 0], [0.33, 0.505, 0], 0.1)).toEqual([0.3, 0.505, 0]);
});

test('aligning and distributing go by sides, not by centres', () => {
  const scene = sceneOf(box([0, 1, 0]), box([2, 5, 0], [3, 3, 3]), box([10, 2, 0]));
  expect(along(movedTo(scene, align(scene, [0, 1, 2], 1, 'min')), 1)).toEqual([1, 2, 1]);
  expect(along(movedTo(scene, distribute(scene, [0, 1, 2], 0)), 0)).toEqual([0, 5, 10]);
});

test.each([
  [
    'a tilted box on its edge',
    [box([0, 5, 0], [1, 1, 1], { rotation: rotationAbout(Z, Math.PI / 4) })],
    Math.SQRT1_2,
  ],
  ['a sunken box up', [box([0, -0.2, 0])], 0.5],
  ['a plank across another', [box([1, 5, 0], [4, 0.2, 0.2]), box([0, 1, 1], [0.2, 0.2, 4])], 1.2],
  ['a ball on the shoulder of a ball', [ball([0.6, 5, 0]), ball([0, 1, 0])], 1.8],
  ['a box past one that it touches', [box([1, 5, 0]), box([0, 2, 0])], 0.5],
  ['a ball past the corner of its footprint', [ball([0.9, 5, 0.9]), ball([0, 2, 0])], 0.5],
  ['a box under a roof', [box([0, 2, 0]), box([0, 4, 0])], 0.5],
])('drop sets %s', (_, bodies, height) => {
  expect(drop(sceneOf(...bodies), [0]).get(0).position[1]).toBeCloseTo(height, 3);
});

test('dropped bodies stack, and joined ones keep their places to each other', () => {
  const scene = sceneOf(
    box([0, 9, 0]),
    box([0, 4, 0]),
    box([5, 3, 0]),
    box([7, 6, 0]),
    hinge(2, 3, [6, 4, 0]),
  );
  expect(along(movedTo(scene, drop(scene, [0, 1, 2, 3])), 1)).toEqual([1.5, 0.5, 0.5, 3.5]);
});

test('a ball comes to rest on sloping terrain, and stays where there is none', () => {
  const scene = edited(sceneOf(ball([0, 9, 0]), ball([50, 9, 0])), {
    settings: { terrain: undefined },
  });
  const positions = new Float32Array([-9, -9, -9, -9, -9, 9, 9, 9, 0]);
  const poses = drop(scene, [0, 1], { positions, indices: new Uint32Array([0, 1, 2]) });
  expect(poses.get(0).position[1]).toBeCloseTo(Math.SQRT1_2, 3);
  expect(poses.get(1).position[1]).toBe(9);
});

test('a body that snaps to surfaces climbs what is in its way, and can be lifted but not sunk', () => {
  const scene = sceneOf(box([0, 0.5, 0]), box([5, 0.6, 0], [4, 0.3, 2]));
  const moving = entitiesIn(scene, [0]);
  const surfaces = new Surfaces(scene, moving);
  expect(surfaces.snap(moving, [5, 0, 0], false)).toEqual(near([5, 0.75, 0]));
  expect(surfaces.snap(moving, [-2, 3, 0], false)).toEqual(near([-2, 0, 0]));
  expect([3, -3].map((y) => surfaces.snap(moving, [0, y, 0], true)[1])).toEqual(near([3, 0]));
});

test('groups nest, and ungrouping keeps what was in them', () => {
  let scene = sceneOf(box([0, 0, 0]), box([2, 0, 0]));
  scene = edited(scene, groupEdit(scene, [0, 1]));
  scene = edited(scene, groupEdit(scene, [0]));
  expect(scene.entities.get(2).position).toEqual([1, 0, 0]);
  expect([0, 1, 3].map((id) => scene.entities.get(id).parent)).toEqual([3, 2, 2]);
  expect(() => edited(scene, reparentEdit(scene, [2], 0))).toThrow('inside itself');
  const flat = edited(scene, ungroupEdit(scene, [2, 3]));
  expect([...flat.entities.values()].map(({ parent }) => parent)).toEqual([undefined, undefined]);
});
