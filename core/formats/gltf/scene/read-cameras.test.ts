import { expect, test } from 'vitest';
import { gltfScene } from '../../../../physics-worker/testing/gltf-physics';
import { rotationAbout } from '../../../math/vectors';

test('cameras keep their field of view and their roll, and one on a body rides with it', async () => {
  const { scene } = await gltfScene([
    { name: 'Car', mesh: 0, children: [1] },
    { name: 'Dash', camera: 0, translation: [0, 1, 4] },
    {
      name: 'Top',
      camera: 0,
      translation: [0, 9, 0],
      rotation: rotationAbout([1, 0, 0], -Math.PI / 2),
    },
  ]);
  const [dash, top] = scene.cameras;
  expect(dash).toMatchObject({ name: 'Dash', follow: { body: 'Car', mode: 'mount' } });
  expect([dash.fov, dash.up]).toEqual([57.2958, undefined]);
  expect([...top.target, ...top.up]).toBeNear([0, 0, 0, 0, 0, -1], 1e-6);
});
