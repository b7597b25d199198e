import { toUint8Array } from 'js-base64';
import { InputError } from '../../document/input-error';

export { fromUint8Array as encodeBase64 } from 'js-base64';

export const base64Length = (bytes: Uint8Array): number => 4 * Math.ceil(bytes.length / 3);

/** White space and padding are passed over. */
export function decodeBase64(base64: string): Uint8Array {
  try {
    return toUint8Array(base64.replaceAll('=', ''));
  } catch (cause) {
    throw new InputError('its base64 has a wrong character, or is cut off', { cause });
  }
}
