// Between Tumble's values and those of Havok's bindings.
import type {
  HavokPhysicsWithBindings,
  HP_WorldId,
  QTransform,
  Quaternion,
  Result,
  Vector3,
} from '@babylonjs/havok';
import type { Pose, Quat, Vec3 } from '../../../core/math/vectors';
import { EngineError } from '../../../core/physics/errors';

export type Havok = HavokPhysicsWithBindings;

/** A world, and the module that it lives in. */
export interface Space {
  havok: Havok;
  world: HP_WorldId;
}

/** Havok's types are mutable, though it only reads its arguments. */
export const toVector = (vector: Vec3): Vector3 => vector as Vector3;
export const toQuaternion = (rotation: Quat): Quaternion => rotation as Quaternion;
export const toTransform = ({ position, rotation }: Pose): QTransform => [
  toVector(position),
  toQuaternion(rotation),
];

/** What a call made, unless it failed. */
export function made<Id>(havok: Havok, [result, id]: [Result, Id], what: string): Id {
  if (result !== havok.Result.RESULT_OK) throw new EngineError(`Havok could not make ${what}.`);
  return id;
}

/** Lends `use` the address of a copy of `data` in Havok's memory. */
export function withCopy<T>(
  havok: Havok,
  data: Float32Array | Uint32Array,
  use: (address: number) => T,
): T {
  const address = havok._malloc(data.byteLength);
  if (address === 0) throw new EngineError('Havok has run out of memory.');
  try {
    havok.HEAPU8.set(new Uint8Array(data.buffer, data.byteOffset, data.byteLength), address);
    return use(address);
  } finally {
    havok._free(address);
  }
}
