// A thread that publishes frames as fast as it can, each filled with its own number throughout.
import { workerData } from 'node:worker_threads';
import { FrameWriter } from '../../core/contracts/frame';

const { buffer, stop } = workerData;
const writer = new FrameWriter(buffer);
for (let tick = 1; Atomics.load(stop, 0) === 0; tick++) {
  const { current, previous, looks } = writer.next;
  for (const array of [current, previous, looks]) array.fill(tick % 1e6);
  writer.publish({
    session: tick,
    tick,
    slots: tick,
    bodies: tick,
    awake: tick,
    posesVersion: tick,
    looksVersion: tick,
    startsAt: tick,
    lastsMs: tick,
    tickMs: tick,
    pace: tick,
  });
}
