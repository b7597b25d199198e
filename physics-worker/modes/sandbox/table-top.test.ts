import { expect, test } from 'vitest';
import { openSandbox } from './testing/rig';

const DIE = { type: 'box', size: [0.016, 0.016, 0.016] };

test('a coin is set down, and copied, with less than its thickness to fall', () => {
  const rig = openSandbox('jolt');
  const key = rig.place([0, 0, 0], { type: 'cylinder', radius: 0.012, height: 0.002 });
  rig.duplicate(key);
  expect(rig.ids().map((each) => rig.state(each).position[1])).toBeNear([0.0011, 0.0032], 1e-6);
});

test('close up, a grabbed die hangs at the pointer', () => {
  const rig = openSandbox('jolt');
  const key = rig.place([0, 0, 0], DIE);
  rig.send({ type: 'grab', id: key, point: rig.state(key).position, scale: 0.01 });
  rig.send({ type: 'drag', target: [0, 0.05, 0] });
  rig.run(120);
  expect(rig.state(key).position).toBeNear([0, 0.05, 0], 0.002);
});

test('close up, a shot, a push and a blast are of the size of dice', () => {
  const rig = openSandbox('jolt');
  const [near, pushed] = [0.02, 0.2].map((x) => rig.place([x, 0, 0], DIE));
  const scale = 0.01;
  rig.send({ type: 'explode', point: [0, 0, 0], scale });
  rig.send({ type: 'push', id: pushed, direction: [1, 0, 0], scale });
  rig.send({ type: 'shoot', origin: [0, 0.1, 0], direction: [0, 0, 1], scale });
  const shot = rig.ids().at(-1);
  expect(Math.hypot(...rig.state(near).velocity)).toBeNear(1.5, 0.1);
  expect(rig.state(pushed).velocity).toBeNear([0.8, 0, 0], 1e-3);
  expect(rig.state(shot).velocity).toBeNear([0, 0, 5.5], 1e-3);
  expect(rig.timeline.sync.body(shot).def.shape.radius).toBeNear(0.004, 1e-9);
});
