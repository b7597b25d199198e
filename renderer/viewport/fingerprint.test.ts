import {
  BoxGeometry,
  Color,
  Mesh,
  MeshStandardMaterial,
  PerspectiveCamera,
  PointLight,
  Scene,
  ShaderMaterial,
  Texture,
} from 'three';
import { expect, test } from 'vitest';
import { fingerprint } from './fingerprint';

function stage() {
  const box = new Mesh(new BoxGeometry(), new MeshStandardMaterial({ map: new Texture() }));
  const shaded = new Mesh(undefined, new ShaderMaterial({ uniforms: { glow: { value: [1, 2] } } }));
  const [light, camera] = [new PointLight(), new PerspectiveCamera()];
  const scene = new Scene().add(box, shaded, light);
  const { position } = box.geometry.attributes;
  const print = () => fingerprint(camera, [scene]);
  print();
  position.needsUpdate = true;
  return { box, shaded, light, camera, scene, position, print };
}

test.each(
  Object.entries({
    'a move': ({ box }) => (box.position.x = 0.001),
    hiding: ({ box }) => (box.visible = false),
    'a colour': ({ box }) => box.material.color.set('red'),
    'another material': ({ box }) => (box.material = new MeshStandardMaterial()),
    'a decoded texture': ({ box }) => (box.material.map.needsUpdate = true),
    'a vertex': ({ position }) => (position.setX(0, 9).needsUpdate = true),
    'a draw range': ({ box }) => box.geometry.setDrawRange(0, 3),
    'a uniform': ({ shaded }) => (shaded.material.uniforms.glow.value[1] = 3),
    'a light': ({ light }) => (light.intensity = 2),
    'a background': ({ scene }) => (scene.background = new Color(0)),
    'a turn of the camera': ({ camera }) => camera.rotateY(0.001),
    'a lens': ({ camera }) => camera.setFocalLength(80),
  }),
)('%s changes it', (_, change) => {
  const parts = stage();
  const before = parts.print();
  change(parts);
  expect(parts.print()).not.toBe(before);
});

test('the same data marked for upload again, and the last of a damped motion, do not', () => {
  const { box, position, print } = stage();
  const before = print();
  position.needsUpdate = box.material.needsUpdate = true;
  box.position.x = 1e-7;
  expect(print()).toBe(before);
});
