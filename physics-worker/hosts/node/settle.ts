import type { SandboxProtocol } from '../../../core/contracts/sandbox/messages';
import { bodiesOf } from '../../../core/document/document';
import { applyEdit } from '../../../core/document/edit';
import { InputError } from '../../../core/document/input-error';
import { isKeyed } from '../../../core/document/keyframes';
import { withColliders } from '../../../core/document/operations/colliders';
import { settleOrder } from '../../../core/document/operations/settle';
import { toDocument } from '../../../core/document/scene-data';
import type { Tools } from '../../../core/formats/files/tools';
import { solidMaker } from '../../../core/formats/scene/load-colliders';
import { sourceToWrite, writePoses } from '../../../core/formats/gltf/rewrite/write-poses';
import type { Pose } from '../../../core/math/vectors';
import { ColliderCache } from '../../modes/sandbox/collider-cache';
import { Settling } from '../../modes/sandbox/settle';
import type { Engine } from '../../world/backend';

export interface SettleReport {
  /** Simulated. */
  seconds: number;
  atRest: boolean;
  /** Those that fell, as they are written. One that is `lost` had nothing to land on. */
  bodies: (Pose & { name: string; state: 'resting' | 'moving' | 'lost' })[];
  warnings: string[];
}

/** Lets a scene's free bodies fall for at most `limit` seconds. Gives its glTF file with their poses. */
export async function settleScene(
  engine: Engine,
  { scene, assets }: SandboxProtocol['setup'],
  limit: number,
  tools: Tools,
): Promise<{ report: SettleReport; chunks: Uint8Array[] }> {
  const before = toDocument(scene, assets);
  sourceToWrite(before);
  const free = bodiesOf(before).filter((body) => body.motion === 'dynamic' && !isKeyed(body));
  if (free.length === 0)
    throw new InputError('nothing in it is free to fall; name what is with --dynamic');
  const ids = new Set(free.map(({ id }) => id));

  const { units, freeing } = settleOrder(before, [...ids]);
  const freed = applyEdit(before, await withColliders(before, freeing, solidMaker(tools))).document;
  const settling = new Settling(
    engine,
    freed,
    units,
    new ColliderCache(freed.assets, () => undefined),
    limit,
  );
  try {
    while (settling.advance()) tools.onProgress?.(settling.share, 'settling');
    const { edit, seconds, moving, lost, warnings } = settling.result();
    const { document } = applyEdit(before, edit);
    const states = new Map([
      ...moving.map((id) => [id, 'moving'] as const),
      ...lost.map((id) => [id, 'lost'] as const),
    ]);
    const bodies = bodiesOf(document)
      .filter(({ id }) => ids.has(id))
      .map(({ id, name, position, rotation }) => ({
        name,
        position,
        rotation,
        state: states.get(id) ?? ('resting' as const),
      }));
    const written = writePoses(document);
    const report = {
      seconds,
      atRest: states.size === 0,
      bodies,
      warnings: [...warnings, ...written.warnings],
    };
    return { report, chunks: written.chunks };
  } finally {
    settling.dispose();
  }
}
