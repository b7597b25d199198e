import { expect, test } from 'vitest';
import { length, rotate, subtract } from '../../../core/math/vectors';
import { G, onEveryEngine } from '../../testing/worlds';
import { openLab, samplesOf } from './testing/rig';

const DT = 1 / 60;
const press = (key, from, to) => ({ key, from, to });

test('glide: x grows by 0.01 m a tick', () => {
  const samples = samplesOf('glide', 5);
  expect(samples).toHaveLength(301);
  samples.forEach(({ t, position, velocity }, tick) =>
    expect([t, ...position, ...velocity]).toBeNear(
      [tick * DT, 0.01 * tick, 0, 0, 0.6, 0, 0],
      1e-12,
    ),
  );
});

test.each([
  ['W', [0, 0, -3]],
  ['A', [-3, 0, 0]],
  ['S', [0, 0, 3]],
  ['D', [3, 0, 0]],
])('steer: %s chooses %j m/s, which stays until F', (key, velocity) => {
  const samples = samplesOf('steer', 3, { presses: [press(key, 1), press('F', 2)] });
  expect(samples[60].position).toEqual([0, 0, 0]);
  expect(samples[120].velocity).toBeNear(velocity, 0);
  expect(samples[180].position).toBeNear(velocity, 1e-12);
});

test('steer: a diagonal is √2 times as fast unless it is evened', () => {
  const speeds = [true, false].map((even) => {
    const presses = [press('W', 0, 1), press('D', 0, 1)];
    return length(samplesOf('steer', 1, { presses, settings: { even } }).at(-1).position);
  });
  expect(speeds).toBeNear([3, 3 * Math.SQRT2], 1e-12);
});

test('thrust: the acceleration stays on, and the cube leads the exact ghost by a t dt / 2', () => {
  const { run, send, curve } = openLab('thrust', { acceleration: 2 });
  send({ type: 'hold', keys: ['A'] });
  send({ type: 'hold', keys: [] });
  run(180);
  expect(curve('Velocity', 'x').at(-1)).toBeNear(-6, 1e-12);
  expect(curve('Position', 'exact').at(-1)).toBeNear(-9, 1e-12);
  expect(curve('Position', 'x').at(-1)).toBeNear(-9 - 3 * DT, 1e-12);
});

test('thrust: A undoes D, and S coasts', () => {
  const samples = samplesOf('thrust', 5, {
    presses: [press('D', 0), press('A', 2), press('S', 3)],
  });
  expect([120, 180, 300].map((tick) => samples[tick].velocity[0])).toBeNear([2, 1, 1], 1e-12);
});

test('kick: a key accelerates for one tick however long it is held', () => {
  const samples = samplesOf('kick', 4, { presses: [press('D', 1, 2), press('A', 3)] });
  samples.forEach(({ velocity }, tick) =>
    expect(velocity[0]).toBe(tick > 60 && tick <= 180 ? 1 : 0),
  );
  expect(samples.at(-1).position).toBeNear([2, 0, 0], 1e-12);
});

const WAYPOINTS = [
  [0, 0],
  [10, 0],
  [5, -10],
  [-10, -10],
  [-10, 5],
  [0, 10],
].map(([x, z]) => [x, 1, z]);

/** The waypoints that samples come within `reach` m of, in order. */
const visits = (samples, reach) =>
  samples
    .map(({ position }) =>
      WAYPOINTS.findIndex((point) => length(subtract(point, position)) <= reach),
    )
    .filter((index, i, all) => index >= 0 && index !== all[i - 1]);

test('pursuit: it loops over the waypoints at 6 m/s, and lands on each without overshoot or jitter', () => {
  const samples = samplesOf('pursuit', 25);
  expect(visits(samples, 0)).toEqual([0, 1, 2, 3, 4, 5, 0, 1, 2, 3, 4, 5, 0]);
  expect(samples[100].position).toEqual(WAYPOINTS[1]);
  samples.slice(1).forEach(({ position, velocity }, i) => {
    const step = length(subtract(position, samples[i].position));
    expect(length(velocity)).toBeNear(6, 1e-9);
    if (visits([{ position }], 0).length === 0) {
      expect([step, ...velocity]).toBeNear([0.1, ...samples[i].velocity], 1e-9);
    } else {
      expect(step).toBeNear(0.0505, 0.05);
    }
  });
});

test.each([1, 6, 20])(
  'pursuit: smooth steering at %i m/s reaches every waypoint with no sudden turn',
  (speed) => {
    const samples = samplesOf('pursuit', 90 / Math.sqrt(speed), {
      settings: { smooth: true, speed },
    });
    expect(visits(samples, 1.4).slice(0, 7)).toEqual([0, 1, 2, 3, 4, 5, 0]);
    const turns = samples
      .slice(1)
      .map(({ velocity }, i) => length(subtract(velocity, samples[i].velocity)));
    expect(Math.max(...turns)).toBeLessThan(0.1 * speed);
  },
);

test('pursuit: it follows a waypoint that is moved, also onto another', () => {
  const { lab, run, send } = openLab('pursuit');
  send({ type: 'set', settings: { b: [0, 1, 3], c: [0, 1, 3] } });
  run(30);
  expect(lab.experiment.subject().position).toEqual([0, 1, 3]);
  run(11);
  expect(length(subtract(lab.experiment.subject().position, [0, 1, 3]))).toBeNear(1, 1e-9);
});

test('circle: the sphere is at (cos t, sin t, 0), and its arrows are the derivatives', () => {
  for (const { t, position, velocity } of samplesOf('circle', 7)) {
    const [cos, sin] = [Math.cos(t), Math.sin(t)];
    expect([...position, ...velocity]).toBeNear([cos, sin, 0, -sin, cos, 0], 1e-12);
  }
  const { page } = openLab('circle', { rate: 2 });
  const [velocity, acceleration] = page.report.marks.filter(({ type }) => type === 'arrow');
  expect([velocity.label, acceleration.label]).toEqual(['v 2.00 m/s', 'a 4.00 m/s²']);
  expect([...velocity.vector, ...acceleration.vector].map(Math.sign)).toBeNear(
    [0, 1, 0, -1, 0, 0],
    0,
  );
});

onEveryEngine(({ engine }) => {
  test('drop: a tilted cube of 100 kg falls freely from 7 m, and settles on a face', () => {
    const { lab, run, curve, page } = openLab('drop', {}, engine);
    run(480);
    curve('Height', 'y')
      .slice(0, 60)
      // An engine that divides its step is nearer to the exact fall than one semi-implicit step is.
      .forEach((y, tick) =>
        expect(y).toBeNear(7 - (G * (tick * DT) ** 2) / 2, (G * tick * DT ** 2) / 2 + 1e-4),
      );
    expect(curve('Energy', 'total')[0]).toBeNear(100 * G * 7, 0.01);
    expect(Math.max(...curve('Energy', 'total'))).toBeLessThan(100 * G * 7 + 0.01);
    expect(page.report.notes[0].text).toMatch(/touched down at 1\.1\d s/);

    const { position, velocity, rotation } = lab.experiment.subject();
    expect([position[1], ...velocity]).toBeNear([0.5, 0, 0, 0], 0.015);
    expect(Math.abs(rotate([1, 1, 1], rotation)[1])).toBeNear(1, 0.02);
  });

  test('push: a cube that slides is slowed by the coefficient of friction that is shown', () => {
    const { run, send, curve } = openLab(
      'push',
      { height: 1, tilt: 0, friction: 0.3, force: 40_000 },
      engine,
    );
    run(60);
    send({ type: 'hold', keys: ['F'] });
    run(70);
    const speeds = curve('Velocity', 'x');
    expect(speeds.at(-61) - speeds.at(-1)).toBeNear(0.3 * G, 0.1);
  });

  test('push: 100,000 N for one tick adds 16.67 m/s in the air, and is accounted for on the ground', () => {
    const { run, send, curve, page } = openLab('push', {}, engine);
    send({ type: 'hold', keys: ['F'] });
    run(3);
    expect(curve('Force', 'F')).toEqual([0, 100_000, 0, 0]);
    expect(curve('Velocity', 'x')).toBeNear([0, 16.667, 16.667, 16.667], 0.001);
    expect(page.report.rule.map(([, numbers]) => numbers)).toEqual([
      '100,000 ÷ 60 = 1666.7 N·s',
      '1666.7 ÷ 100 = 16.67 m/s',
      '10.00 × 981 = 9810 N',
    ]);
    expect(page.report.notes[0].text).toMatch(/by 16\.67 m\/s, as worked out/);

    const grounded = openLab('push', { height: 1, tilt: 0 }, engine);
    grounded.run(60);
    grounded.send({ type: 'hold', keys: ['F'] });
    grounded.run(1);
    const [gained, lost] = grounded.page.report.notes[0].text.match(/\d+\.\d+/g).map(Number);
    expect([gained, gained + lost]).toBeNear(
      [grounded.curve('Velocity', 'x').at(-1), 16.667],
      0.02,
    );
  });
});
