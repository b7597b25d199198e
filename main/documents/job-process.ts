// The entry of the process that does one job.
import type { MessagePortMain } from 'electron';
import { messageOf } from '../../core/text/message-of';
import { type JobMessage, type JobName, JOBS } from './jobs';

const post = (message: JobMessage): void => process.parentPort.postMessage(message);

/** Rejects if the page has gone. */
function deliver(port: MessagePortMain, goods: unknown): Promise<unknown> {
  return new Promise((resolve, reject) => {
    port
      .once('message', resolve)
      .once('close', () => reject(new Error('The window did not take the file.')));
    port.start();
    port.postMessage(goods);
  });
}

async function run(
  { name, order }: { name: JobName; order: never },
  [toPage]: MessagePortMain[],
): Promise<void> {
  try {
    const result = await JOBS[name](
      order,
      (share, label) => post({ type: 'progress', share, label }),
      (goods) => deliver(toPage, goods),
    );
    post({ type: 'done', result });
  } catch (error) {
    post({ type: 'failed', reason: messageOf(error) });
  }
}

process.parentPort.once(
  'message',
  ({ data, ports }) => void run(data as Parameters<typeof run>[0], ports),
);
