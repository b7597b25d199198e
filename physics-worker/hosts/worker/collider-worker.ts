import type { SolidMessage, SolidOrder } from '../../../core/contracts/collider-worker';
import { decomposeModel, solidOfModel } from '../../../core/document/model-solid';
import { loadVhacd } from '../../engines/vhacd';

const post = (message: SolidMessage): void => postMessage(message);
const onProgress = (share: number): void => post({ type: 'progress', share });

let vhacd: ReturnType<typeof loadVhacd> | undefined;

async function work({ model, quality }: SolidOrder): Promise<void> {
  try {
    const solid = quality
      ? decomposeModel(model, quality, await (vhacd ??= loadVhacd()), onProgress)
      : solidOfModel(model);
    post({ type: 'done', solid });
  } catch (error) {
    post({ type: 'failed', reason: (error as Error).message });
  }
}

addEventListener('message', ({ data }: MessageEvent<SolidOrder>) => void work(data));
