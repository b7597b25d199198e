import { expect, test } from 'vitest';
import { TRACE_TICKS } from '../../core/contracts/instruments';
import { Trace } from './trace';

const curve = (label) => ({ label, color: 0 });
const LAYOUT = {
  timestep: 0.1,
  trails: [curve('ball')],
  plots: [{ title: 'Height', unit: 'm', curves: [curve('y'), curve('exact')] }],
};
const rowsOf = (...heights) => heights.map((y) => [1, y, 2, y, -y]);

test('new rows replace those from their tick on, and NaN is a gap in the CSV', () => {
  const trace = new Trace(LAYOUT);
  trace.add({ from: 1, rows: rowsOf(1, 2, 3, 4) });
  trace.add({ from: 2, rows: rowsOf(NaN, 0.1 + 0.2) });
  expect(trace.trails[0][1]).toEqual([1, null, 0.1 + 0.2]);
  expect(trace.toCsv()).toBe(
    '\ufefftick,t (s),Height y (m),Height exact (m)\r\n1,0.1,1,-1\r\n2,0.2,,\r\n3,0.3,0.3,-0.3\r\n',
  );
});

test('data follows the plots in the CSV, without the settings that are hidden', () => {
  const data = [
    { name: 'vx', unit: 'm/s' },
    { name: 'setting mass', unit: 'kg', control: 'mass' },
    { name: 'setting even', control: 'even' },
  ];
  const trace = new Trace({ ...LAYOUT, data });
  trace.add({ from: 0, rows: [[0, 0, 0, 1, 2, 3, 4, 5]] });
  expect(trace.toCsv(['mass'])).toBe(
    '\ufefftick,t (s),Height y (m),Height exact (m),vx (m/s),setting even\r\n0,0,1,2,3,5\r\n',
  );
});

test('it keeps the latest ticks, and starts afresh from a tick that it does not reach', () => {
  const trace = new Trace(LAYOUT);
  trace.add({ from: 0, rows: rowsOf(...Array(TRACE_TICKS + 5).keys()) });
  expect([trace.first, trace.times.length, trace.plots[0][0][0]]).toEqual([5, TRACE_TICKS, 5]);
  trace.add({ from: 2, rows: rowsOf(7) });
  expect([trace.first, trace.plots[0][0]]).toEqual([2, [7]]);
});
