// The scene in which some bodies settle.
import { combinePoses, IDENTITY_POSE, invertPose, ZERO } from '../../math/vectors';
import { applyChange } from '../change';
import {
  bodiesOf,
  type Body,
  bodyOf,
  childrenOf,
  type Id,
  jointsOf,
  type SceneDocument,
} from '../document';
import type { Edit } from '../edit';
import { isKeyed } from '../keyframes';
import type { SceneCollider } from '../schema';

export interface SettleOrder {
  /** Each body that falls, with the pinned ones under it, which fall as parts of it. */
  units: [id: Id, parts: Id[]][];
  /** Sets them all free. It has to go through `withColliders`, and is never made to the document. */
  freeing: Edit;
}

export function settleOrder(document: SceneDocument, ids: readonly Id[]): SettleOrder {
  const falling = new Set(ids);
  function partsOf(id: Id): Id[] {
    const parts = [];
    const below = childrenOf(document, id);
    for (const entity of below) {
      const isPart =
        entity.kind === 'body' &&
        entity.motion === 'static' &&
        !isKeyed(entity) &&
        !falling.has(entity.id);
      if (isPart) parts.push(entity.id);
      if (isPart || entity.kind === 'group') below.push(...childrenOf(document, entity.id));
    }
    return parts;
  }
  const units = ids.map((id): [Id, Id[]] => [id, partsOf(id)]);
  return { units, freeing: { update: units.flat(2).map((id) => ({ id, motion: 'dynamic' })) } };
}

export function collidersOf({ shape, colliders }: Body): readonly SceneCollider[] {
  return colliders ?? (shape.type === 'empty' ? [] : [{ shape, ...IDENTITY_POSE }]);
}

function joined(body: Body, parts: readonly Body[]): Body {
  if (parts.length === 0) return body;
  const added = parts.flatMap((part) => {
    const inBody = combinePoses(invertPose(body), part);
    return collidersOf(part).map((collider) => ({
      ...collider,
      ...combinePoses(inBody, collider),
    }));
  });
  return { ...body, colliders: [...collidersOf(body), ...added] };
}

/** Of a document with the order's `freeing` applied. Nothing in it moves but for falling. */
export function settlingDocument(
  freed: SceneDocument,
  units: SettleOrder['units'],
  calm: (body: Body) => Body,
): SceneDocument {
  const partsOf = new Map(units);
  const parts = new Set(units.flatMap(([, ids]) => ids));
  const still = {
    velocity: ZERO,
    angularVelocity: ZERO,
    keyframes: undefined,
    release: undefined,
    asleep: false,
  };
  const put = bodiesOf(freed)
    .filter(({ id }) => !parts.has(id))
    .map((body): Body => {
      const own = partsOf.get(body.id)?.flatMap((id) => bodyOf(freed, id) ?? []);
      return calm({
        ...joined(body, own ?? []),
        ...still,
        parent: undefined,
        vehicle: body.vehicle && { ...body.vehicle, throttle: 0 },
        ragdoll: body.ragdoll && { ...body.ragdoll, limpAt: 0 },
        motion: own ? 'dynamic' : 'static',
      });
    });
  const remove = [...parts].flatMap((id) => [id, ...jointsOf(freed, id).map((joint) => joint.id)]);
  return applyChange(freed, {
    put,
    remove: [...new Set(remove)],
    settings: { ...freed.settings, rain: undefined },
  });
}
