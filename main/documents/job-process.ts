// The entry of the process that does one job.
import { type JobMessage, type JobName, JOBS } from './jobs';

const post = (message: JobMessage): void => process.parentPort.postMessage(message);

process.parentPort.once('message', ({ data }) => {
  const { name, order } = data as { name: JobName; order: never };
  JOBS[name](order, (share, label) => post({ type: 'progress', share, label })).then(
    (result) => post({ type: 'done', result }),
    (error: unknown) => post({ type: 'failed', reason: (error as Error).message }),
  );
});
