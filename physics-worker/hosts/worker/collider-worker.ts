import type { CutOrder, SolidMessage, SolidOrder } from '../../../core/contracts/collider-worker';
import type { CutPiece, ModelSolid } from '../../../core/document/assets';
import { cutModel } from '../../../core/document/breaking/cut-model';
import { decomposeModel, solidOfModel } from '../../../core/document/model-solid';
import { messageOf } from '../../../core/text/message-of';
import { loadVhacd } from '../../engines/vhacd';

const post = (message: SolidMessage): void => postMessage(message);
const onProgress = (share: number): void => post({ type: 'progress', share });

let vhacd: ReturnType<typeof loadVhacd> | undefined;

async function resultOf(order: SolidOrder | CutOrder): Promise<ModelSolid | CutPiece[]> {
  if ('cut' in order) return cutModel(order.model, order.cut, onProgress);
  const { model, quality } = order;
  return quality
    ? decomposeModel(model, quality, await (vhacd ??= loadVhacd()), onProgress)
    : solidOfModel(model);
}

async function work(order: SolidOrder | CutOrder): Promise<void> {
  try {
    post({ type: 'done', result: await resultOf(order) });
  } catch (error) {
    post({ type: 'failed', reason: messageOf(error) });
  }
}

addEventListener('message', ({ data }: MessageEvent<SolidOrder | CutOrder>) => void work(data));
