import { MAX_BODIES } from '../physics/defs';
import { InputError } from './input-error';

const MAX_TRIANGLES = 4_000_000;
export const MAX_FILE_MB = 256;
/** JavaScript's longest string has 512 Mi characters. */
export const MAX_SCENE_MB = 500;

export function checkTriangleCount(count: number): void {
  if (count > MAX_TRIANGLES) {
    throw new InputError(`it has more than the limit of ${MAX_TRIANGLES / 1e6} million triangles`);
  }
}

export function checkFileSize(bytes: number, limitMb: number): void {
  if (bytes > limitMb * 2 ** 20) throw new InputError(`it is over the limit of ${limitMb} MB`);
}

/** All that a world holds beside its terrain. Rain and shots get the room that is left. */
export const MAX_SCENE_BODIES = MAX_BODIES - 1;
