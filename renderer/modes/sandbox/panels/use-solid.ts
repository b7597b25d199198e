import { useEffect, useState } from 'preact/hooks';
import type { Model } from '../../../../core/document/assets';
import { type ColliderChoice, qualityOf } from '../../../../core/document/colliders';
import { isPrepared } from '../../../../core/document/prepare-colliders';
import { messageOf } from '../../../../core/text/message-of';
import { makeSolid } from '../../../physics/make-solid';

interface Prepared {
  model: Model;
  choice: ColliderChoice;
  isReady: boolean;
  share?: number;
  fault?: string;
}

/** Works out what a collider needs while the user looks on. Until one is `chosen`, it is the best. */
export function useSolid(given: Model, chosen: Partial<ColliderChoice>): Prepared {
  const [model, setModel] = useState(given);
  const [status, setStatus] = useState<Pick<Prepared, 'share' | 'fault'>>({});
  const collider = chosen.collider ?? model.solid?.bestCollider;
  const choice = { ...chosen, collider: collider ?? 'hull' };
  const isReady = collider !== undefined && isPrepared(model, choice);
  const quality = qualityOf(choice);
  useEffect(() => {
    setStatus({});
    if (isReady) return undefined;
    const stop = new AbortController();
    makeSolid({ model, quality }, stop.signal, (share) => setStatus({ share })).then(
      (solid) => setModel({ ...model, solid }),
      (error: unknown) => stop.signal.aborted || setStatus({ fault: messageOf(error) }),
    );
    return () => stop.abort();
  }, [model, quality, isReady]);
  return { model, choice, isReady, ...status };
}
