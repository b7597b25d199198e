import { type LevelSet, MAX_SET_BYTES } from '../../contracts/breakout/level';
import { InputError } from '../../document/input-error';
import { decodeText } from '../files/text';
import { readLBreakout } from './lbreakout';
import { isLevelFileName, LEVELS_EXTENSION, LEVELS_FORMAT } from './level-file';
import { readLevelFile } from './read-level-file';

/** Reads a set in Tumble's format or in LBreakout's, whose files have no extension of their own. */
export function readLevelSet(fileName: string, bytes: Uint8Array): LevelSet {
  if (bytes.length > MAX_SET_BYTES) {
    throw new InputError(`it is over the limit of ${MAX_SET_BYTES / 2 ** 20} MB for a level set`);
  }
  const text = decodeText(bytes);
  if (isLevelFileName(fileName))
    return readLevelFile(fileName.slice(0, -LEVELS_EXTENSION.length - 1), text);
  const isJson = /^\s*[{/]/.test(text) && text.includes(LEVELS_FORMAT);
  return isJson ? readLevelFile(fileName, text) : readLBreakout(fileName, text);
}
