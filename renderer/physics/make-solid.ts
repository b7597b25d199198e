import type { SolidMessage, SolidOrder } from '../../core/contracts/collider-worker';
import type { ModelSolid } from '../../core/document/assets';

/** Works out a model's solid in a worker of its own, which `signal` ends wherever it is. */
export function makeSolid(
  { model, quality }: SolidOrder,
  signal: AbortSignal,
  onProgress: (share: number) => void,
): Promise<ModelSolid> {
  signal.throwIfAborted();
  const worker = new Worker(
    new URL('../../physics-worker/hosts/worker/collider-worker.ts', import.meta.url),
    { type: 'module' },
  );
  return new Promise<ModelSolid>((resolve, reject) => {
    signal.addEventListener('abort', () => reject(new Error('It was cancelled.')));
    worker.onerror = () => reject(new Error('It may have run out of memory.'));
    worker.onmessage = ({ data }: MessageEvent<SolidMessage>) => {
      if (data.type === 'progress') onProgress(data.share);
      else if (data.type === 'done') resolve(data.solid);
      else reject(new Error(data.reason));
    };
    worker.postMessage({ model: { ...model, images: [] }, quality } satisfies SolidOrder);
  }).finally(() => worker.terminate());
}
