import { expect, test } from 'vitest';
import { DEFAULT_ENGINE } from '../../../../core/contracts/engines/engines';
import { G } from '../../../testing/worlds';
import { openSandbox } from '../testing/rig';

/** A row's values after the trail's three. */
const [Y, SPEED, KINETIC, TOTAL] = [4, 6, 7, 9];

function following(rig, key) {
  const start = rig.events.length;
  rig.send({ type: 'watch', watch: { selected: key, trace: true } });
  return () => {
    rig.timeline.settle();
    const traces = rig.events.slice(start).filter(({ type }) => type === 'trace');
    const rows = [];
    for (const { trace } of traces) rows.splice(trace.from, Infinity, ...trace.rows);
    return { rows, labels: traces.at(-1).marks.map(({ label }) => label) };
  };
}

test('a body is traced from its birth, though it was chosen later', () => {
  const rig = openSandbox(DEFAULT_ENGINE);
  rig.place([9, 0, 0]);
  rig.run(10);
  const key = rig.place([0, 20, 0]);
  rig.change(key, { position: [0, 20, 0], angularVelocity: [0, 6, 0] });
  rig.run(30);
  const trace = following(rig, key);
  rig.run(30);

  const { rows, labels } = trace();
  expect(rows).toHaveLength(71);
  expect(rows.findIndex((row) => !Number.isNaN(row[Y]))).toBe(10);
  // A cube of 1,000 kg has a snapshot of inertia of 1000 / 6 kg·m².
  expect([rows[10][KINETIC], rows[10][TOTAL]]).toBeNear([3000, 3000 + 1000 * G * 20], 1);
  expect([rows[70][Y], rows[70][SPEED]]).toBeNear([rig.state(key).position[1], G], 0.001);
  expect(labels).toEqual(['v 9.81 m/s', 'a 9.81 m/s²']);
});

test('the arrows are those of the tick that is shown, and a change there replaces the later rows', () => {
  const rig = openSandbox(DEFAULT_ENGINE);
  const key = rig.place([0, 50, 0]);
  const trace = following(rig, key);
  rig.run(120);
  rig.send({ type: 'seek', tick: 60 });
  expect([trace().rows.length, trace().labels[0]]).toEqual([121, 'v 9.81 m/s']);

  rig.move(key, [0, 45, 0]);
  rig.run(70);
  const { rows } = trace();
  expect([rows.length, rows[59][SPEED], rows[60][SPEED], rows[120][SPEED]]).toBeNear(
    [131, (59 * G) / 60, 0, G],
    0.01,
  );
});
