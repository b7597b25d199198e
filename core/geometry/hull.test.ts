import fc from 'fast-check';
import { expect, test } from 'vitest';
import { hullProperties } from './hull';
import { add, dot, normalizeQuat, rotate } from '../math/vectors';

const number = (min, max) => fc.double({ min, max, noNaN: true });

test('the hull of a box, however it is moved and turned, has the properties of that box', () => {
  const rotations = fc
    .tuple(number(-1, 1), number(-1, 1), number(-1, 1), number(0.1, 1))
    .map(normalizeQuat);
  const places = fc.tuple(number(-9, 9), number(-9, 9), number(-9, 9));
  fc.assert(
    fc.property(rotations, places, (rotation, place) => {
      const corners = [-0.5, 0.5].flatMap((x) =>
        [-1, 1].flatMap((y) => [-2, 2].map((z) => [x, y, z])),
      );
      const points = [...corners, [0.1, 0.2, 0.3]].flatMap((point) =>
        add(place, rotate(point, rotation)),
      );
      const hull = hullProperties(new Float32Array(points));
      expect([hull.volume, hull.corners.length]).toBeNear([8, 8], 1e-4);
      expect(hull.frame.position).toBeNear(place, 1e-4);
      expect(hull.unitInertia).toBeNear([20 / 12, 17 / 12, 5 / 12], 1e-4);
      expect(hull.innerRadius).toBeNear(0.5, 1e-4);
      const longAxis = rotate([0, 0, 1], hull.frame.rotation);
      expect(Math.abs(dot(longAxis, rotate([0, 0, 1], rotation)))).toBeNear(1, 1e-4);
    }),
  );
});
