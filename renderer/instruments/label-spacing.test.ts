import { OrthographicCamera, Vector2, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { keepApart } from './label-spacing';

/** By how many of their heights labels at these pixels, with y up, are moved down. */
function drops(...places) {
  const labels = places.map(([x, y]) => ({
    position: new Vector3(x, y, -1),
    center: new Vector2(0.5, 0),
    element: { textContent: 'there' },
  }));
  keepApart(labels, new OrthographicCamera(0, 400, 200, 0), { width: 400, height: 200 });
  return labels.map(({ center }) => Number(Math.abs(center.y).toFixed(3)));
}

test('labels that are beside or well below each other stay where they are', () => {
  expect(drops([100, 100], [200, 100], [100, 70])).toEqual([0, 0, 0]);
});

test('labels that would overlap are stacked, the highest staying put', () => {
  expect(drops([110, 90], [100, 100], [120, 70])).toEqual([0.5, 0, 0.5]);
});
