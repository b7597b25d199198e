import { expect, test } from 'vitest';
import { length } from '../../../core/math/vectors';
import { openLab, samplesOf } from './testing/rig';

const G = 9.81;
const radians = (degrees) => (degrees * Math.PI) / 180;
const rowOf = ({ report }, label) => report.findings.rows.find((row) => row.label === label).values;
const largestGap = (a, b) => Math.max(...a.map((value, i) => Math.abs(value - b[i])));

/** The period's integral by the midpoint rule, which shares nothing with the lesson's own working. */
function periodOf(metres, degrees, gravity) {
  const [k, count] = [Math.sin(radians(degrees) / 2), 4000];
  let sum = 0;
  for (let i = 0.5; i < count; i++)
    sum += (1 - (k * Math.sin((i * Math.PI) / 2 / count)) ** 2) ** -0.5;
  return (2 * Math.PI * Math.sqrt(metres / gravity) * sum) / count;
}

test.each([
  [1, 1, G],
  [2, 90, G],
  [0.1, 179, 25],
  [0.1, 30, 1.6],
  [10, 170, G],
])(
  'a pendulum of %f m from %i° at g = %f keeps the exact period and its energy',
  (metres, angle, gravity) => {
    const period = periodOf(metres, angle, gravity);
    const { lab, run, curve, page } = openLab('pendulum', { length: metres, angle, gravity });
    run(Math.ceil(60 * Math.max(5, 1.1 * period)));
    expect(rowOf(page, 'Period')).toBeNear(
      [period, period, 2 * Math.PI * Math.sqrt(metres / gravity)],
      1e-6,
    );
    expect(largestGap(curve('Angle', 'bob'), curve('Angle', 'exact'))).toBeLessThan(0.01);
    expect(curve('Energy', 'total').at(-1)).toBeNear(
      gravity * metres * (1 - Math.cos(radians(angle))),
      1e-6,
    );
    expect(length(lab.experiment.subject().position)).toBeNear(metres, 1e-12);
  },
);

test.each([
  ['block', 0],
  ['ball', 2 / 5],
  ['cylinder', 1 / 2],
  ['hoop', 1],
])('on an incline a %s sticks, slides or rolls as theory says', (shape, inertia) => {
  for (const angle of [0, 10, 30, 45, 60, 85])
    for (const friction of [0, 0.15, 0.58, 1, 2]) {
      const [sin, cos] = [Math.sin(radians(angle)), Math.cos(radians(angle))];
      const gripping = shape === 'block' ? 0 : (G * sin) / (1 + inertia);
      const slipping = G * (sin - friction * cos);
      const acceleration = Math.max(gripping, slipping);
      const { lab, run, curve, page } = openLab('incline', { shape, angle, friction });
      run(60);
      const { position, velocity } = lab.experiment.subject();
      const down = [cos, -sin, 0].map((part) => part * acceleration);
      expect([...velocity, ...position.map((part) => 2 * part)]).toBeNear([...down, ...down], 1e-9);
      expect(rowOf(page, 'Acceleration')).toBeNear([acceleration, acceleration], 1e-9);
      const energies = curve('Energy', 'total');
      const makesHeat = slipping > gripping + 1e-9 && friction > 0;
      expect(energies[0] - energies.at(-1) > 1e-6).toBe(makesHeat);
    }
});

test('the free-body diagram of a block that sticks is in balance', () => {
  const { marks } = openLab('incline', { angle: 20, friction: 0.5, mass: 1 }).page.report;
  const forces = marks.filter(({ type }) => type === 'arrow');
  expect(forces.map(({ label }) => label)).toEqual(['W 9.81 N', 'N 9.22 N', 'f 3.36 N']);
  const net = [0, 1].map((axis) => forces.reduce((sum, { vector }) => sum + vector[axis], 0));
  expect(net).toBeNear([0, 0], 1e-12);
});

test.each([
  [1, 1, 2, 0, 1],
  [0.1, 10, 5, -5, 0.5],
  [10, 0.1, -4.9, -5, 1],
  [3, 2, 2, -3, 0],
])('blocks of %f and %f kg at %f and %f m/s, with e = %f, keep momentum', (m1, m2, u1, u2, e) => {
  const settings = { mass1: m1, mass2: m2, velocity1: u1, velocity2: u2, restitution: e };
  const { run, page, curve } = openLab('collision', settings);
  expect(rowOf(page, 'Momentum')).toHaveLength(1);
  run(200);
  const [v1, v2] = ['block 1', 'block 2'].map((label) => curve('Velocity', label).at(-1));
  expect([m1 * v1 + m2 * v2, v2 - v1]).toBeNear([m1 * u1 + m2 * u2, e * (u1 - u2)], 1e-12);
  const before = (m1 * u1 ** 2 + m2 * u2 ** 2) / 2;
  const after = before - (((1 - e ** 2) * m1 * m2) / (m1 + m2) / 2) * (u1 - u2) ** 2;
  expect(rowOf(page, 'Energy')).toBeNear([before, after, after], 1e-9);
  expect(largestGap(curve('Velocity', 'block 2'), curve('Velocity', 'exact 2'))).toBeLessThan(
    1e-12,
  );
});

test('blocks that are not closing never meet', () => {
  const { run, page, curve } = openLab('collision', { velocity1: 1, velocity2: 1 });
  run(200);
  expect(page.report.notes[0].text).toContain('never meet');
  expect(new Set(curve('Velocity', 'block 2'))).toEqual(new Set([1]));
});

test.each(['long', 'middle', 'short'])(
  'a spin about the %s axis keeps L, and follows Jacobi’s solution',
  (axis) => {
    for (const [rate, wobble] of [
      [15, 0.1],
      [2, 20],
    ]) {
      const { run, curve, page } = openLab('spin', { axis, rate, wobble });
      run(400);
      const [first, last] = [0, -1].map((at) =>
        [...'xyz'].map((part) => curve('Angular momentum', part).at(at)),
      );
      expect(last).toBeNear([0, first[1], 0], 1e-5);
      const lean = curve('Lean', 'mark');
      expect(largestGap(lean, curve('Lean', 'exact'))).toBeLessThan(0.01);
      expect(Math.max(...lean)).toBeNear(page.report.answer.value, 0.05);
      expect(Math.max(...lean) > 90).toBe(axis === 'middle');
    }
  },
);

test('the mark on the middle axis passes from top to bottom at the exact time', () => {
  const { run, page } = openLab('spin');
  run(300);
  const [measured, exact] = rowOf(page, 'First flip');
  expect(measured).toBeNear(exact, 1e-6);
  expect(samplesOf('spin', 5).find(({ position }) => position[1] < 0).t).toBeNear(exact, 1 / 60);
});
