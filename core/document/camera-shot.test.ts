import { expect, test } from 'vitest';
import { NO_ROTATION, rotationAbout } from '../math/vectors';
import { keyFor, shotAt } from './camera-shot';
import { camerasSchema, FOLLOW_MODES } from './cameras';
import { checkScene } from './check-scene';
import { applyEdit } from './edit';
import { importSceneEdit } from './operations/import-scene';
import { toDocument, toSceneData } from './scene-data';

const AT_ORIGIN = { position: [0, 0, 10], target: [0, 0, 0] };
const cameraWith = (fields) => camerasSchema.parse([{ ...AT_ORIGIN, ...fields }])[0];
const keyAt = (t, x, fields) => ({ t, position: [x, 0, 10], target: [x, 0, 0], ...fields });
const sceneWith = (fields) => checkScene({ format: 'tumble-scene', version: 2, ...fields }).scene;

test('smooth keys ease in and out, pass through without a jolt, and never overshoot', () => {
  const camera = cameraWith({ keyframes: [keyAt(1, 0), keyAt(2, 1), keyAt(4, 9), keyAt(5, 9)] });
  const x = (t) => shotAt(camera, t).position[0];
  const speed = (t) => (x(t + 1e-5) - x(t)) / 1e-5;
  expect([0, 1, 2, 4, 4.5, 9].map(x)).toEqual([0, 0, 1, 9, 9, 9]);
  expect([speed(1), speed(4 - 1e-5)]).toBeNear([0, 0], 1e-3);
  expect(speed(2)).toBeGreaterThan(1);
  expect(speed(2 - 1e-5)).toBeNear(speed(2), 1e-3);
  for (let t = 1; t < 5; t += 0.01) expect(speed(t)).toBeGreaterThanOrEqual(0);
});

test('a linear key zooms at one speed, and a cut comes exactly at its time', () => {
  const keyframes = [
    keyAt(0, 0, { interpolation: 'linear' }),
    keyAt(0.2, 4, { fov: 20, interpolation: 'step' }),
    keyAt(0.1 + 0.2, -7),
  ];
  const camera = cameraWith({ fov: 60, keyframes });
  expect([shotAt(camera, 0.05).position[0], shotAt(camera, 0.05).fov]).toBeNear([1, 50], 1e-9);
  expect([0.299, 0.3].map((t) => shotAt(camera, t).position[0])).toEqual([4, -7]);
});

test('an orbit goes anticlockwise round the target', () => {
  expect(shotAt(cameraWith({ orbit: 45 }), 2).position).toBeNear([10, 0, 0], 1e-9);
});

test('each way of following carries the camera as it says', () => {
  const start = { position: [0, 0, 0], rotation: NO_ROTATION };
  const seen = (mode, axis) => {
    const now = { position: [5, 0, 0], rotation: rotationAbout(axis, Math.PI / 2) };
    const shot = shotAt(cameraWith({ follow: { body: 'car', mode } }), 1, { start, now });
    expect(shot.target).toBeNear([5, 0, 0], 1e-9);
    return shot.position;
  };
  expect(seen('aim', [0, 1, 0])).toEqual([0, 0, 10]);
  expect(seen('track', [0, 1, 0])).toBeNear([5, 0, 10], 1e-9);
  expect(seen('chase', [0, 1, 0])).toBeNear([15, 0, 0], 1e-9);
  expect(seen('chase', [1, 0, 0])).toBeNear([5, 0, 10], 1e-9);
  expect(seen('mount', [1, 0, 0])).toBeNear([5, -10, 0], 1e-9);
});

test.each(FOLLOW_MODES)(
  'a view that is keyed while orbiting with %s is what is then seen',
  (mode) => {
    const subject = {
      start: { position: [1, 2, 3], rotation: rotationAbout([0, 0, 1], 0.3) },
      now: { position: [-4, 0, 7], rotation: rotationAbout([0.6, 0.8, 0], 2) },
    };
    const camera = cameraWith({ orbit: 33, follow: { body: 'car', mode } });
    const view = { position: [3, 4, 5], target: [0, 1, -2], up: [0, 1, 0], fov: 30 };
    const shot = shotAt({ ...camera, ...keyFor(camera, view, 2, subject) }, 2, subject);
    expect(Object.values(shot).flat()).toBeNear(Object.values(view).flat(), 1e-9);
  },
);

test('a camera keeps its body through a renaming, and lets it go when it is deleted', () => {
  const cameras = [{ ...AT_ORIGIN, follow: { body: 'car' } }];
  const document = toDocument(
    sceneWith({ bodies: [{ name: 'car', shape: { type: 'box' } }], cameras }),
  );
  const followAfter = (edit) =>
    sceneWith(toSceneData(applyEdit(document, edit).document)).cameras[0].follow;
  expect(followAfter({ update: [{ id: 0, name: 'van' }] })).toEqual({ body: 'van', mode: 'track' });
  expect(followAfter({ remove: [0] })).toBeUndefined();
  expect(() => sceneWith({ cameras })).toThrow('cameras[0].follow.body: no body is named "car"');
});

test('an imported camera is scaled and turned with its scene, and comes after those that are there', () => {
  const scene = sceneWith({ bodies: [{ shape: { type: 'box' } }], cameras: [AT_ORIGIN] });
  const document = toDocument(scene);
  const edit = importSceneEdit(document, scene, new Map(), { scale: 0.5, up: 'z' });
  const [own, added] = applyEdit(document, edit).document.settings.cameras;
  expect([own.name, added.name]).toEqual(['Camera', 'Camera-1']);
  expect([...added.position, ...added.up]).toBeNear([0, 5, 0, 0, 0, -1], 1e-9);
});
