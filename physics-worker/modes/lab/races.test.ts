import { describe, expect, test } from 'vitest';
import { length, subtract } from '../../../core/math/vectors';
import { INTEGRATOR_IDS, INTEGRATORS } from './integrators';
import { openLab, samplesOf } from './testing/rig';

const rk4 = (settings) => ({ settings: { integrators: ['rk4'], ...settings } });

describe.each([
  ['projectile', { drag: 0.8 }],
  ['spring', {}],
  ['spring', { damping: 0.7 }],
  ['orbit', {}],
])('in %s with %j', (lesson, settings) => {
  test.each([
    ['euler', 1],
    ['semi-implicit', 1],
    ['verlet', 2],
    ['rk4', 4],
  ])('%s converges with order %i', (id, order) => {
    const [coarse, fine] = [100, 200].map((steps) => {
      const { run, curve } = openLab(lesson, {
        ...settings,
        integrators: [id],
        timestep: 1 / steps,
      });
      run(steps);
      return Math.max(...curve('Error', INTEGRATORS[id].label).slice(1));
    });
    expect(Math.log2(coarse / fine)).toBeNear(order, 0.15);
  });
});

test('a projectile flies a parabola, and rests at v² sin 2θ / g', () => {
  const samples = samplesOf('projectile', 4, rk4({ speed: 12, angle: 30, gravity: 5 }));
  for (const { t, position } of samples.filter(({ t }) => t < 2.4))
    expect(position).toBeNear([6 * Math.sqrt(3) * t, 6 * t - 2.5 * t ** 2, 0], 1e-9);
  expect(samples.at(-1).position).toBeNear([(144 * Math.sin(Math.PI / 3)) / 5, 0, 0], 1e-3);
  expect(samples.at(-1).velocity).toEqual([0, 0, 0]);
});

test('with drag, the speed along x falls as exp(-k t)', () => {
  for (const { t, velocity } of samplesOf(
    'projectile',
    1,
    rk4({ speed: 20, angle: 60, drag: 1.5 }),
  ))
    expect(velocity[0]).toBeNear(10 * Math.exp(-1.5 * t), 1e-6);
});

test('the projectile lesson ends with the range as its answer', () => {
  const { run, page } = openLab('projectile', { speed: 10, angle: 45, gravity: 10 });
  run(80);
  expect(page.report).toMatchObject({ isOver: false, notes: [] });
  run(10);
  expect(page.report.isOver).toBe(true);
  expect(page.report.notes[0].text).toBe('The exact ball landed at 10.00 m.');
  expect(page.report.answer.value).toBeNear(10, 1e-9);
});

test.each([
  ['rk4', 1 / 60],
  ['rk4', 0.5],
  ['verlet', 0.2],
])('%s flies a parabola exactly, and landing adds no error at a step of %f s', (id, timestep) => {
  const { run, curve, page } = openLab('projectile', { integrators: [id], timestep });
  run(200);
  expect(page.report.isOver).toBe(true);
  expect(Math.max(...curve('Error', INTEGRATORS[id].label).slice(1))).toBeLessThan(1e-11);
});

test.each([
  { gravity: 1.62 },
  { gravity: 1.6, speed: 20, angle: 90 },
  { gravity: 25, speed: 2, angle: 5 },
  { drag: 2 },
])('with %j the flight and the ground are in view, and fill a fair part of it', (settings) => {
  const { centre, span } = openLab('projectile', settings).page.staging;
  const shares = samplesOf('projectile', 26, rk4(settings)).flatMap(({ position }) =>
    [0, 1].map((axis) => (position[axis] - centre[axis]) / span[axis] + 0.5),
  );
  expect(Math.min(...shares)).toBeGreaterThan(0);
  expect(Math.max(...shares)).toBeNear(0.75, 0.25);
});

test('a spring blows up only beyond its limit of 2/ω, however wide a steady swing is', () => {
  const notesAt = (timestep) => {
    const { run, page } = openLab('spring', { integrators: ['semi-implicit'], timestep });
    run(1400);
    return page.report.notes.map(({ text }) => text).join();
  };
  expect(notesAt(0.1)).toBe('');
  expect(notesAt(0.43)).toMatch(/^Semi-implicit has swung out to 7\.3 m, .* under 0\.447 s\.$/);
  expect(notesAt(0.447)).not.toContain('blew up');
  expect(notesAt(0.448)).toMatch(/^Semi-implicit blew up .* under 0\.447 s\.$/);
});

test.each(INTEGRATOR_IDS)('%s is said to have blown up on a spring only if it does', (id) => {
  for (const [timestep, stiffness, damping] of [
    [0.44, 20, 0],
    [0.4, 20, 1.5],
    [0.3, 88, 0],
    [0.3, 100, 0.2],
    [0.05, 20, 1.2],
  ]) {
    const { lab, run, page } = openLab('spring', {
      integrators: [id],
      timestep,
      stiffness,
      damping,
    });
    run(400);
    const isFarOut = Math.abs(lab.experiment.subject().position[0]) > 100;
    expect(page.report.notes.some(({ text }) => text.includes('blew up'))).toBe(isFarOut);
  }
});

test('an orbit that only widens or drifts is not said to have blown up', () => {
  const noteOf = (settings) => {
    const { run, page } = openLab('orbit', settings);
    for (let i = 0; i < 100 && page.report.notes.length === 0; i++) run(100);
    return page.report.notes[0].text;
  };
  expect(noteOf({ integrators: ['euler'], timestep: 0.2, speed: 100 })).toMatch(
    /left the scene .* still bound/,
  );
  expect(noteOf({ integrators: ['euler'], timestep: 0.5, speed: 55, mass: 20 })).toMatch(
    /blew up .* escape/,
  );
});

test('a spring is undamped by default, and swings as 2 cos(√(k/m) t)', () => {
  for (const { t, position } of samplesOf('spring', 10, rk4({ stiffness: 18, mass: 2 })))
    expect(position).toBeNear([2 * Math.cos(3 * t), 0, 0], 1e-5);
});

test('Euler gains energy on a spring by 1 + ω²dt² a step, and the others keep it', () => {
  const { run, curve } = openLab('spring', { integrators: INTEGRATOR_IDS });
  run(240);
  expect(curve('Energy', 'Euler').at(-1)).toBeNear(40 * (1 + 20 / 3600) ** 240, 1e-6);
  for (const [label, tolerance] of [
    ['Semi-implicit', 1.6],
    ['Verlet', 0.06],
    ['RK4', 1e-4],
    ['exact', 1e-9],
  ])
    expect(curve('Energy', label)).toBeNear(Array(241).fill(40), tolerance);
});

test('a race gives each integrator the motion that it has alone', () => {
  const errors = (integrators) => {
    const { run, curve } = openLab('orbit', { integrators });
    run(100);
    return curve('Error', 'Verlet');
  };
  expect(errors(INTEGRATOR_IDS)).toEqual(errors(['verlet']));
});

test.each([55, 85, 115])(
  "an orbit at %i hundredths of a circle's speed closes after Kepler's period",
  (speed) => {
    const major = 6 / (2 - (speed / 100) ** 2);
    const period = 2 * Math.PI * Math.sqrt(major ** 3 / (5 * 25));
    const settings = { integrators: ['rk4'], speed, timestep: period / 1000 };
    const samples = samplesOf('orbit', period, { settings });
    expect(length(subtract(samples[500].position, samples[0].position))).toBeNear(
      0.8 * 2 * major,
      1e-3,
    );
    expect(samples[1000].position).toBeNear(samples[0].position, 1e-3);

    const { run, curve } = openLab('orbit', settings);
    run(1000);
    expect(Math.max(...curve('Error', 'RK4').slice(1))).toBeLessThan(1e-3);
  },
);

test.each(INTEGRATOR_IDS)('%s keeps momentum in orbit, unless it updates in place', (id) => {
  const [kept, made] = [false, true].map((inPlace) => {
    const { run, curve } = openLab('orbit', { integrators: [id], inPlace });
    run(180);
    return Math.max(...curve('Momentum', INTEGRATORS[id].label));
  });
  expect(kept).toBeLessThan(1e-10);
  expect(made).toBeGreaterThan(0.1);
});

test('an integrator that blows up is explained and hidden, the others go on, and scrubbing brings it back', () => {
  const { lab, run, send, page, curve } = openLab('spring', {
    integrators: ['euler', 'rk4'],
    timestep: 0.5,
  });
  const drawn = lab.picture.drawnCount;
  run(2000);
  expect(page.report.notes).toEqual([
    { isWarning: true, text: expect.stringMatching(/^Euler blew up at 1\.0 s\. Every step/) },
  ]);
  expect(lab.picture.drawnCount).toBe(drawn - 1);
  expect(curve('Energy', 'Euler').at(-1)).toBeNaN();
  expect(curve('Energy', 'RK4').every(Number.isFinite)).toBe(true);
  expect(lab.experiment.subject().position.every(Number.isFinite)).toBe(true);

  send({ type: 'seek', tick: 0 });
  expect([page.report.notes, lab.picture.drawnCount]).toEqual([[], drawn]);
});
