import type { Entity } from '../../../../../core/document/document';
import { MAX_DISTANCE } from '../../../../../core/document/schema';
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

function anglesOf({ rotation }: Entity): Vec3 {
  const agreement = typed?.rotation.reduce((sum, part, i) => sum + part * rotation[i], 0) ?? 0;
  return typed && Math.abs(Math.abs(agreement) - 1) < 1e-12 ? typed.angles : toEuler(rotation);
}

export type PoseProperty = Property<Entity, Partial<Entity>>;

export const POSE: readonly PoseProperty[] = [
  entriesFor<Entity>().vector('position', 'Position', MAX_DISTANCE, { unit: 'm' }),
  {
    control: 'numbers',
    label: 'Euler',
    unit: '°',
    decimals: 1,
    range: [-360, 360],
    get: anglesOf,
    set(values) {
      const angles = vec3At(values, 0);
      typed = { angles, rotation: fromEuler(angles) };
      return { rotation: typed.rotation };
    },
  },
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
