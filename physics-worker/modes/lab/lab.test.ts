import { expect, test } from 'vitest';
import { POSE_FLOATS } from '../../../core/physics/records';
import { TRACE_TICKS } from '../../../core/contracts/instruments';
import { realEngine } from '../../testing/worlds';
import { LESSON_IDS, LESSONS } from './lessons';
import { openLab } from './testing/rig';

function posesOf({ picture }) {
  const poses = new Float32Array(picture.slotCount * POSE_FLOATS);
  picture.writePoses(poses);
  return poses.filter((_, i) => i % POSE_FLOATS < 3);
}

test.each(LESSON_IDS)('%s has all the parts of a lesson, and shows a past tick as it was', (id) => {
  const { lab, run, send, page } = openLab(id);
  const view = () => ({ ...page.report, last: 0, poses: posesOf(lab) });
  send({ type: 'hold', keys: ['D', 'F'] });
  run(30);
  const early = view();
  run(200);
  const late = view();
  expect(late.poses).not.toEqual(early.poses);
  expect(early.rule.length).toBeNear(2.5, 0.5);
  expect(early.marks.some(({ type }) => type === 'arrow')).toBe(true);
  expect([page.layout.trails.length > 0, page.layout.plots.length > 1]).toEqual([true, true]);

  send({ type: 'seek', tick: 30 });
  expect(view()).toEqual(early);
  run(200);
  expect(view()).toEqual(late);
  expect(page.rows).toHaveLength(231);
});

test.each(LESSON_IDS)('%s gives finite numbers with its sliders at either end', (id) => {
  const sliders = Object.entries(LESSONS[id].controls).filter(([, { type }]) => type === 'slider');
  for (let corner = 0; corner < 2 ** sliders.length; corner++) {
    const settings = Object.fromEntries(
      sliders.map(([name, { range }], i) => [name, range[(corner >> i) & 1]]),
    );
    const { lab, run, send, page } = openLab(id, settings);
    send({ type: 'hold', keys: ['D', 'F'] });
    run(100);
    expect([...posesOf(lab), ...lab.experiment.subject().velocity].every(Number.isFinite)).toBe(
      true,
    );
    expect(JSON.stringify(page.report)).not.toMatch(/NaN|null|Infinity/);
  }
});

test.each([
  ['glide', 1.8],
  ['steer', 3 / Math.SQRT2],
  ['thrust', Math.sqrt(20)],
  ['kick', 1],
  ['pursuit', (10 + Math.hypot(5, 10)) / 6, 0.02],
  ['circle', 2 * Math.PI],
  ['projectile', (196 * Math.sin((100 * Math.PI) / 180)) / 9.81],
  ['spring', (2 * Math.PI) / Math.sqrt(20)],
  ['orbit', 2 * Math.PI * Math.sqrt((6 / (2 - 0.85 ** 2)) ** 3 / 125)],
  ['drop', 1.13, 0.03],
  ['push', 100_000 / 60 / 100, 1e-3],
  ['pendulum', 2.15287, 1e-5],
  ['incline', (9.81 * (0.5 - 0.15 * Math.sqrt(3))) / 2],
  ['collision', 2.4],
  ['spin', 178.4, 0.1],
])('%s answers its question with %f, and not before it has run', (id, value, tolerance = 1e-6) => {
  const { run, send, page } = openLab(id);
  send({ type: 'hold', keys: ['W', 'D', 'F'] });
  expect([page.question.text.endsWith('?'), page.report.answer]).toEqual([true, undefined]);
  run(400);
  expect(page.report.answer.value).toBeNear(value, tolerance);
  expect(page.report.answer.why).not.toMatch(/NaN|undefined|–/);
});

test.each(LESSON_IDS)('%s exports motion on each axis, energy and every setting', (id) => {
  const { run, page } = openLab(id);
  run(5);
  const { data } = page.layout;
  const names = data.map(({ name }) => name);
  for (const quantity of ['x', 'y', 'z', 'vx', 'vy', 'vz', 'ax', 'ay', 'az', 'total energy'])
    expect(names).toContainEqual(expect.stringMatching(`(^| )${quantity}$`));
  expect([...new Set(data.flatMap(({ control }) => control ?? []))]).toEqual(
    Object.keys(LESSONS[id].controls),
  );
  expect(new Set(names).size).toBe(names.length);
  expect(page.rows.flatMap((row) => row.slice(-data.length)).every(Number.isFinite)).toBe(true);
});

test.each([
  ['circle', ''],
  ['pendulum', ''],
  ['incline', ''],
  ['spin', 'mark '],
  ['projectile', 'exact '],
  ['orbit', 'exact star '],
])('in %s the exported velocity and acceleration are the derivatives', (id, owner) => {
  const { run, datum } = openLab(id);
  const [early, now, late] = [30, 1, 1].map((ticks) => {
    run(ticks);
    return ['', 'v', 'a'].map((symbol) => [...'xyz'].map((axis) => datum(owner + symbol + axis)));
  });
  for (const order of [0, 1])
    expect(late[order].map((value, i) => 30 * (value - early[order][i]))).toBeNear(
      now[order + 1],
      0.03,
    );
});

test('a key in the past replaces what came after, and letting one go does not', () => {
  const { run, send, page, curve } = openLab('kick');
  send({ type: 'hold', keys: ['D'] });
  run(100);
  send({ type: 'seek', tick: 40 });
  send({ type: 'hold', keys: [] });
  send({ type: 'step-back' });
  expect(page.report).toMatchObject({ shown: 39, last: 100 });

  send({ type: 'hold', keys: ['D'] });
  run(2);
  expect(page.report).toMatchObject({ shown: 41, last: 41 });
  expect(curve('Velocity', 'x').slice(38)).toEqual([1, 1, 2, 2]);
});

test('scrubbing brings back the settings of that time', () => {
  const { run, send, page } = openLab('pursuit');
  run(10);
  send({ type: 'set', settings: { speed: 12 } });
  run(10);
  const speeds = [9, 15].map((tick) => (send({ type: 'seek', tick }), page.report.settings.speed));
  expect(speeds).toEqual([6, 12]);
});

test('the timeline keeps the latest two minutes', () => {
  const { lab, run, send, page } = openLab('glide');
  run(TRACE_TICKS + 99);
  send({ type: 'seek', tick: 0 });
  expect(page.report).toMatchObject({ first: 100, shown: 100, last: TRACE_TICKS + 99 });
  expect(lab.experiment.subject().position[0]).toBeNear(1, 1e-9);
});

test('a lesson goes on, and can be scrubbed, after a change of engine', async () => {
  const { lab, run, send } = openLab('drop');
  run(20);
  const { position } = lab.experiment.subject();
  lab.moveTo(await realEngine('ammo'));
  run(20);
  expect(lab.experiment.subject().position[1]).toBeLessThan(position[1] - 1);
  send({ type: 'seek', tick: 20 });
  expect(lab.experiment.subject().position).toEqual(position);
});
