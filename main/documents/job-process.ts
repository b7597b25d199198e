// The entry of the process that does one job.
import { type JobMessage, type JobName, JOBS } from './jobs';

const post = (message: JobMessage): void => process.parentPort.postMessage(message);

async function run({ name, order }: { name: JobName; order: never }): Promise<void> {
  try {
    const result = await JOBS[name](order, (share, label) =>
      post({ type: 'progress', share, label }),
    );
    post({ type: 'done', result });
  } catch (error) {
    post({ type: 'failed', reason: (error as Error).message });
  }
}

process.parentPort.once('message', ({ data }) => void run(data as Parameters<typeof run>[0]));
