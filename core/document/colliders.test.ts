import fc from 'fast-check';
import { expect, test } from 'vitest';
import { pointLists } from '../geometry/outer-points';
import { hullProperties } from '../geometry/hull';
import { boundsOf, modelBounds } from './bounds';
import { AS_IT_IS, assetFrom, normalOf, trianglesOf } from '../../physics-worker/testing/assets';
import { boxMesh, glbOf, gltfOf, modelOf } from '../../physics-worker/testing/models';
import { box, flatMesh, onEveryEngine, simulate } from '../../physics-worker/testing/worlds';
import { MAX_HULLS } from '../geometry/join-hulls';
import { heightmapTerrain, modelTerrain } from './asset-meshes';
import { modelShape } from './colliders';
import { hullCorners, MAX_HULL_CORNERS } from '../geometry/hull-corners';

const OFF_CENTRE = modelOf(boxMesh([2, 1, 4], [4, 2, 5]));

test.each(['box', 'hull'])(
  "a %s keeps the model's origin, with its mass where the solid is",
  (collider) => {
    const placement = { scale: 2, up: 'z' };
    const shape = modelShape(OFF_CENTRE, placement, collider);
    const { volume, frame } = hullProperties(shape.points);
    expect([volume, ...frame.position]).toBeNear([16, 6, 9, -3], 1e-5);
    expect(boundsOf([shape.points])).toEqual(modelBounds(OFF_CENTRE, placement));
    expect(modelShape(OFF_CENTRE, { ...placement }, collider)).toBe(shape);
  },
);

test('a ball of many points becomes a hull of few, with most of its volume', () => {
  const count = 50_000;
  const points = Array.from({ length: count }, (_, i) => {
    const y = (2 * i + 1) / count - 1;
    return [
      Math.cos(2.399963 * i) * Math.sqrt(1 - y * y),
      y,
      Math.sin(2.399963 * i) * Math.sqrt(1 - y * y),
    ];
  });
  const corners = hullCorners(new Float32Array(points.flat()));
  expect(corners.length / 3).toBe(MAX_HULL_CORNERS);
  expect(hullProperties(corners).volume / ((4 / 3) * Math.PI)).toBeGreaterThan(0.92);
});

test('a small hull loses nothing, even with many points in one plane', () => {
  const point = fc.array(fc.nat(5), { minLength: 3, maxLength: 3 });
  fc.assert(
    fc.property(fc.array(point, { maxLength: 80, size: 'max' }), (more) => {
      const points = new Float32Array([1, 1, 1, 2, 1, 1, 1, 2, 1, 1, 1, 2, ...more.flat()]);
      expect(hullProperties(hullCorners(points)).volume).toBeNear(
        hullProperties(points).volume,
        1e-6,
      );
    }),
  );
});

test('parts give a hull for each object that is not flat', () => {
  const model = modelOf(boxMesh(), flatMesh(2), boxMesh([2, 0, 0], [4, 1, 1]));
  const shape = modelShape(model, AS_IT_IS, 'parts');
  const hulls = pointLists(shape);
  expect(shape.type).toBe('compound');
  expect(hulls.map((hull) => hullProperties(hull).volume)).toBeNear([1, 2], 1e-6);
});

test('too many objects are joined with their neighbours', () => {
  const row = Array.from({ length: 600 }, (_, i) => (i * 7) % 600).map((x) =>
    boxMesh([x, 0, 0], [x + 1, 1, 1]),
  );
  const hulls = pointLists(modelShape(modelOf(...row), AS_IT_IS, 'parts'));
  expect(hulls).toHaveLength(MAX_HULLS);
  expect(hulls.reduce((sum, hull) => sum + hullProperties(hull).volume, 0)).toBeNear(600, 1e-3);
});

test.each(['box', 'hull', 'parts'])('a flat model has no %s', (collider) => {
  expect(() => modelShape(modelOf(flatMesh(3)), AS_IT_IS, collider)).toThrow(/flat.*terrain/);
});

test('a scale that is far off is refused', () => {
  expect(() => modelTerrain(OFF_CENTRE, { scale: 1e5, up: 'y' })).toThrow('use a smaller scale');
  expect(() => modelShape(OFF_CENTRE, { scale: 1e-5, up: 'y' }, 'hull')).toThrow(
    'use a larger scale',
  );
});

test('terrain shares vertices between parts, and has no triangle without area', () => {
  const sliver = {
    positions: new Float32Array([0, 0, 0, -0, 0, 0, 1, 0, 0]),
    indices: new Uint32Array([0, 1, 2]),
  };
  const model = modelOf(boxMesh([0, 0, 0], [1, 1, 1]), sliver, boxMesh([1, 0, 0], [2, 1, 1]));
  const { positions, indices } = modelTerrain(model, AS_IT_IS);
  expect([positions.length / 3, indices.length / 3]).toEqual([12, 24]);
});

test('a height map is centred, faces up, and has its top row at -z', () => {
  const map = { columns: 3, rows: 2, heights: new Float32Array([1, 0.5, 0, 0, 0, 0]) };
  const mesh = heightmapTerrain(map, [10, 4, 6]);
  expect([...mesh.positions]).toEqual([-5, 4, -3, 0, 2, -3, 5, 0, -3, -5, 0, 3, 0, 0, 3, 5, 0, 3]);
  expect(trianglesOf(mesh).map((triangle) => normalOf(triangle)[1])).toEqual([30, 30, 30, 30]);
});

onEveryEngine(({ createWorld }) => {
  test.each([[[-1, 1, 1]], [[1, -1, 1]]])(
    'a box rests on terrain that is scaled by %j',
    async (scale) => {
      const { document, node } = gltfOf(flatMesh(6));
      node.setScale(scale).setTranslation([0, 2, 0]);
      const terrain = modelTerrain(await assetFrom('a.glb', await glbOf(document)), AS_IT_IS);
      const world = createWorld();
      world.addBody({ shape: { type: 'mesh', ...terrain }, motion: 'static' });
      const body = world.addBody({ shape: box(), position: [0.3, 4, 0.2] });
      simulate(world, 3);
      expect(world.stateOf(body).position).toBeNear([0.3, 2.5, 0.2], 0.06);
    },
  );

  test('a model with an off-centre origin turns about its centre of mass', () => {
    const world = createWorld({ gravity: [0, 0, 0] });
    const body = world.addBody({
      shape: modelShape(OFF_CENTRE, AS_IT_IS, 'hull'),
      angularVelocity: [0, Math.PI, 0],
    });
    simulate(world, 1);
    expect(world.stateOf(body).position).toBeNear([6, 0, 9], 0.05);
  });
});
