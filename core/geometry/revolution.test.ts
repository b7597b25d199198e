import { expect, test } from 'vitest';
import { bulkOf } from './bulk';
import { hullProperties } from './hull';
import { facetPoints } from './revolution';

const tapered = (type, radiusTop, radiusBottom, shaft) => ({
  type,
  radiusTop,
  radiusBottom,
  shaft,
});
const figures = ({ volume, frame, unitInertia }) => [volume, frame.position[1], ...unitInertia];

test.each([
  ['a cone', tapered('taperedCylinder', 0, 1, 2), [(2 * Math.PI) / 3, -0.5, 0.3, 0.3, 0.3]],
  [
    'an even capsule',
    tapered('taperedCapsule', 1, 1, 3),
    figures(bulkOf({ type: 'capsule', radius: 1, height: 5 })),
  ],
  [
    'a capsule whose one end holds the other',
    tapered('taperedCapsule', 1, 0.1, 0.5),
    [(4 * Math.PI) / 3, 0.25, 0.4, 0.4, 0.4],
  ],
])('%s has the volume, centre and inertia of its formula', (_, shape, expected) => {
  expect(figures(bulkOf(shape))).toBeNear(expected, 1e-3);
});

test('the facets of a tapered capsule hold nearly all of it', () => {
  const shape = tapered('taperedCapsule', 0.25, 1, 2);
  const share = hullProperties(facetPoints(shape)).volume / bulkOf(shape).volume;
  expect(share).toBeGreaterThan(0.93);
  expect(share).toBeLessThan(1);
});
