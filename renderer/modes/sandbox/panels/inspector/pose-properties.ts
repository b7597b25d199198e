import type { Entity } from '../../../../../core/document/document';
import { MAX_DISTANCE } from '../../../../../core/document/schema';
import { sumOf } from '../../../../../core/math/statistics';
import {
  normalizeQuat,
  type Quat,
  quatAt,
  type Vec3,
  vec3At,
} from '../../../../../core/math/vectors';
import { entriesFor } from '../../../../editor/inspector/entries';
import type { Property } from '../../../../editor/inspector/property';
import { fromEuler, toEuler } from '../../euler';

/** Several triples of angles give one rotation. The one that was typed stays while it holds. */
let typed: { angles: Vec3; rotation: Quat } | undefined;

function anglesOf(rotation: Quat): Vec3 {
  const agreement = sumOf(typed?.rotation ?? [], (part, i) => part * rotation[i]);
  return typed && Math.abs(Math.abs(agreement) - 1) < 1e-12 ? typed.angles : toEuler(rotation);
}

/** A rotation of an item's, as three angles. */
export function eulerOf<Item>(
  label: string,
  get: (item: Item) => Quat,
  set: (rotation: Quat, item: Item) => Partial<Item>,
): Property<Item, Partial<Item>> {
  return {
    control: 'numbers',
    label,
    unit: '°',
    decimals: 1,
    range: [-360, 360],
    get: (item) => anglesOf(get(item)),
    set(values, item) {
      const angles = vec3At(values, 0);
      typed = { angles, rotation: fromEuler(angles) };
      return set(typed.rotation, item);
    },
  };
}

export type PoseProperty = Property<Entity, Partial<Entity>>;

export const POSE: readonly PoseProperty[] = [
  entriesFor<Entity>().vector('position', 'Position', MAX_DISTANCE, { unit: 'm' }),
  eulerOf<Entity>(
    'Euler',
    ({ rotation }) => rotation,
    (rotation) => ({ rotation }),
  ),
];

export const QUATERNION: readonly PoseProperty[] = [
  {
    control: 'numbers',
    label: 'Quaternion',
    unit: 'x, y, z, w',
    decimals: 3,
    range: [-1, 1],
    get: ({ rotation }) => rotation,
    set: (parts) => (parts.some(Boolean) ? { rotation: normalizeQuat(quatAt(parts, 0)) } : {}),
  },
];
