// The rules have no Buffer, and atob and btoa are too slow for a hundred megabytes.
import { InputError } from '../../document/input-error';
import { encodeText } from './text';

const DIGITS = encodeText('ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/');
const PADDING = 0x3d;
const VALUES = new Int8Array(128).fill(-1);
DIGITS.forEach((digit, value) => (VALUES[digit] = value));

export const base64Length = (bytes: Uint8Array): number => 4 * Math.ceil(bytes.length / 3);

/** Gives the characters as bytes. */
export function encodeBase64(bytes: Uint8Array): Uint8Array {
  const text = new Uint8Array(base64Length(bytes));
  for (let from = 0, to = 0; from < bytes.length; from += 3, to += 4) {
    const left = bytes.length - from;
    const bits =
      (bytes[from] << 16) |
      (left > 1 ? bytes[from + 1] << 8 : 0) |
      (left > 2 ? bytes[from + 2] : 0);
    text[to] = DIGITS[bits >> 18];
    text[to + 1] = DIGITS[(bits >> 12) & 63];
    text[to + 2] = left > 1 ? DIGITS[(bits >> 6) & 63] : PADDING;
    text[to + 3] = left > 2 ? DIGITS[bits & 63] : PADDING;
  }
  return text;
}

/** White space and padding are passed over. */
export function decodeBase64(base64: string): Uint8Array {
  const text = encodeText(base64);
  const bytes = new Uint8Array(Math.floor(text.length * 0.75));
  let length = 0;
  let bits = 0;
  let bitCount = 0;
  for (let at = 0; at < text.length; at++) {
    const code = text[at];
    const value = code < VALUES.length ? VALUES[code] : -1;
    if (value < 0) {
      if (code <= 0x20 || code === PADDING) continue;
      throw new InputError(`its base64 has a wrong character at place ${at + 1}`);
    }
    bits = (bits << 6) | value;
    bitCount += 6;
    if (bitCount < 8) continue;
    bitCount -= 8;
    bytes[length++] = bits >> bitCount;
  }
  return bytes.subarray(0, length);
}
