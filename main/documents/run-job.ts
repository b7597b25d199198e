import { type MessagePortMain, utilityProcess } from 'electron';
import type { Progress } from '../../core/contracts/ipc/documents';
import { JOB_SCRIPT } from '../paths';
import type { JobMessage, JobName, JobOrder, JobResult } from './jobs';

interface Options {
  /** Ends the job's process, which stops it wherever it is. */
  signal?: AbortSignal;
  /** For what the job hands to the page. */
  toPage?: MessagePortMain;
  onProgress?: (progress: Progress) => void;
}

export function runJob<N extends JobName>(
  name: N,
  order: JobOrder<N>,
  { signal, toPage, onProgress }: Options = {},
): Promise<JobResult<N>> {
  const child = utilityProcess.fork(JOB_SCRIPT, [], { serviceName: 'Tumble files' });
  return new Promise<JobResult<N>>((resolve, reject) => {
    signal?.addEventListener('abort', () => reject(new Error('It was cancelled.')));
    child.on('exit', () =>
      reject(new Error('Tumble could not finish with the file. It may have run out of memory.')),
    );
    child.on('message', (message: JobMessage) => {
      if (message.type === 'progress') onProgress?.(message);
      else if (message.type === 'done') resolve(message.result as JobResult<N>);
      else reject(new Error(message.reason));
    });
    child.postMessage({ name, order }, toPage && [toPage]);
  }).finally(() => {
    // It cannot be ended before it has started.
    if (!child.kill()) child.once('spawn', () => child.kill());
  });
}
