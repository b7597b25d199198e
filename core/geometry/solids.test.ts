import {
  BoxGeometry,
  CapsuleGeometry,
  ConeGeometry,
  CylinderGeometry,
  Matrix4,
  PlaneGeometry,
  SphereGeometry,
  TorusGeometry,
} from 'three';
import { expect, test } from 'vitest';
import { chooseCollider } from './choose-collider';
import { closeMesh } from './closed-mesh';
import { fitShape } from './fit';
import { joinMeshes } from './meshes';
import { placedBulk, momentsOf } from './moments';
import { box, meshOf, MUG, PAPER_CUP } from './testing/meshes';

const SIZE = [1, 2, 4];
const AT = [10, 20, 30];
const BRICK = box(SIZE, AT);
const withIndices = (change) => ({ ...BRICK, indices: change(BRICK.indices.slice()) });
const measure = (mesh, matrix = new Matrix4()) =>
  placedBulk(momentsOf(closeMesh(mesh)), matrix.elements);

test.each([
  ['whole', BRICK],
  ['inside out', withIndices((all) => all.reverse())],
  [
    'with a triangle the wrong way round',
    withIndices((all) => (all.subarray(0, 3).reverse(), all)),
  ],
  ['with two sides missing', withIndices((all) => all.subarray(12))],
  ['with every face doubled by its back', joinMeshes([BRICK, withIndices((all) => all.reverse())])],
  [
    'of two halves that overlap',
    joinMeshes([box([1, 2, 3], [10, 20, 29.5]), box([1, 2, 3], [10, 20, 30.5])]),
  ],
  [
    'of two halves that touch',
    joinMeshes([box([1, 1, 4], [10, 19.5, 30]), box([1, 1, 4], [10, 20.5, 30])]),
  ],
  ['with another inside it', joinMeshes([BRICK, box([0.5, 0.5, 2], [10, 20.5, 30])])],
])('a brick %s has the mass properties of a brick', (_, mesh) => {
  const { volume, frame, unitInertia } = measure(mesh);
  expect([volume, ...frame.position]).toBeNear([8, ...AT], 0.01);
  expect(unitInertia).toBeNear([20 / 12, 17 / 12, 5 / 12], 0.01);
});

test('a cavity weighs nothing, and a matrix stretches the solid', () => {
  const cavity = box([0.5, 1, 2], AT);
  expect(
    measure(joinMeshes([BRICK, { ...cavity, indices: cavity.indices.reverse() }])).volume,
  ).toBeNear(7, 1e-5);
  const cube = measure(BRICK, new Matrix4().makeScale(-4, 2, 1).setPosition(1, 0, 0));
  expect([cube.volume, ...cube.frame.position, cube.unitInertia[1]]).toBeNear(
    [64, -39, 40, 30, 32 / 12],
    1e-4,
  );
});

test('a capsule is fitted along the axis that it lies on', () => {
  const { positions } = meshOf(
    new CapsuleGeometry(0.5, 2, 8, 16).rotateX(Math.PI / 2).translate(...AT),
  );
  const { shape, position, rotation } = fitShape(positions, 'capsule');
  expect([shape.radius, shape.height, ...position]).toBeNear([0.5, 3, ...AT], 0.01);
  expect(rotation).toBeNear([Math.SQRT1_2, 0, 0, Math.SQRT1_2], 1e-6);
});

test.each([
  ['box', BRICK],
  ['box', meshOf(new PlaneGeometry())],
  ['sphere', meshOf(new SphereGeometry(1, 16, 12))],
  ['capsule', meshOf(new CapsuleGeometry(0.5, 2, 8, 16))],
  ['cylinder', meshOf(new CylinderGeometry(1, 1, 0.4).rotateZ(Math.PI / 2))],
  ['hull', meshOf(new ConeGeometry())],
  ['concave', meshOf(new TorusGeometry())],
  ['concave', MUG],
  ['concave', PAPER_CUP],
])('the chooser takes a %s', (kind, mesh) => {
  const shells = closeMesh(mesh);
  expect(chooseCollider(shells, momentsOf(shells).volume)).toBe(kind);
});

test('the chooser takes a box for a speck that is too small to be a hull', () => {
  const shells = closeMesh(meshOf(new BoxGeometry(5e-5, 5e-5, 5e-5)));
  expect(chooseCollider(shells, momentsOf(shells).volume)).toBe('box');
});
