import type { CutOrder, SolidMessage, SolidOrder } from '../../core/contracts/collider-worker';
import type { CutPiece, ModelSolid } from '../../core/document/assets';

interface Make {
  (order: SolidOrder): Promise<ModelSolid>;
  (order: CutOrder): Promise<CutPiece[]>;
}

/**
 * Lends `work` a worker that makes solids and cuts one after another: starting one takes longer than a small
 * prop does. `signal` ends it wherever it is.
 */
export async function withSolidWorker<T>(
  signal: AbortSignal,
  onProgress: (share: number) => void,
  work: (make: Make) => Promise<T>,
): Promise<T> {
  let started: Worker | undefined;
  const make = (order: SolidOrder | CutOrder): Promise<ModelSolid | CutPiece[]> =>
    new Promise((resolve, reject) => {
      signal.throwIfAborted();
      const worker = (started ??= new Worker(
        new URL('../../physics-worker/hosts/worker/collider-worker.ts', import.meta.url),
        { type: 'module' },
      ));
      signal.addEventListener('abort', () => reject(new Error('It was cancelled.')));
      worker.onerror = () => reject(new Error('It may have run out of memory.'));
      worker.onmessage = ({ data }: MessageEvent<SolidMessage>) => {
        if (data.type === 'progress') onProgress(data.share);
        else if (data.type === 'done') resolve(data.result);
        else reject(new Error(data.reason));
      };
      const bare = { ...order.model, images: [], original: undefined, cuts: undefined };
      worker.postMessage({ ...order, model: bare });
    });
  try {
    return await work(make as Make);
  } finally {
    started?.terminate();
  }
}

export const makeSolid = (
  order: SolidOrder,
  signal: AbortSignal,
  onProgress: (share: number) => void,
): Promise<ModelSolid> => withSolidWorker(signal, onProgress, (make) => make(order));
