import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { expect, test } from 'vitest';
import { blendAt, createFrameBuffer, FrameReader, FrameWriter } from './frame';

test('no torn frame is ever read while another thread hammers the buffer', async () => {
  const buffer = createFrameBuffer(300);
  const stop = new Int32Array(new SharedArrayBuffer(4));
  const script = JSON.stringify(
    new URL('../../physics-worker/testing/hammer.ts', import.meta.url).href,
  );
  const load = `import('tsx/esm/api').then(({ tsImport }) => tsImport(${script}, ${script}))`;
  const worker = new Worker(load, { eval: true, workerData: { buffer, stop } });
  const exit = once(worker, 'exit');

  const reader = new FrameReader(buffer);
  const faults = [];
  let last = 0;
  // The writer runs flat out, so each whole check of a frame overlaps its writing the next ones.
  for (let seen = 0, spins = 0; seen < 5000 && faults.length === 0; spins++) {
    if (spins % 1e5 === 0) await Promise.race([exit, new Promise(setImmediate)]);
    const { header, current, previous, looks } = reader.read();
    if (header.serial === last) continue;
    if (header.serial < last) faults.push(`frame ${header.serial} came after ${last}`);
    const whole =
      Object.values(header).every((field) => field === header.serial) &&
      [current, previous, looks].every((array) => array.every((x) => x === header.serial % 1e6));
    if (!whole) faults.push(`frame ${header.serial} was torn`);
    last = header.serial;
    seen++;
  }
  Atomics.store(stop, 0, 1);
  await exit;
  expect(faults).toEqual([]);
});

test('the reader keeps its frame until it asks again, and then gets the newest', () => {
  const buffer = createFrameBuffer(1);
  const [writer, reader] = [new FrameWriter(buffer), new FrameReader(buffer)];
  const publish = (tick) => {
    writer.next.current[0] = tick;
    writer.publish({ tick });
  };
  expect(reader.read().header.session).toBe(0);
  publish(1);
  const held = reader.read();
  [2, 3, 4, 5].forEach(publish);
  expect([held.header.tick, held.current[0]]).toEqual([1, 1]);
  expect(reader.read().current[0]).toBe(5);
  expect(reader.read().current[0]).toBe(5);
});

test('blending follows the clock, and stops soon after a frame runs out', () => {
  const header = { startsAt: 1000, lastsMs: 20 };
  expect([1000, 1010, 1020, 9000].map((now) => blendAt(header, now))).toEqual([0, 0.5, 1, 1.25]);
  expect(blendAt({ startsAt: 0, lastsMs: 0 }, 1234)).toBe(1);
});
