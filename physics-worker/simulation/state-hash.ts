import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import type { World } from '../world/world';

/** 16 hex digits that change with any bit of any body's pose or velocity. */
export function stateHash(world: World): string {
  const numbers = world.bodyIds().flatMap((id) => {
    const { position, rotation, velocity, angularVelocity } = world.stateOf(id);
    return [...position, ...rotation, ...velocity, ...angularVelocity];
  });
  return bytesToHex(sha256(new Uint8Array(Float32Array.from(numbers).buffer))).slice(0, 16);
}
