// Writes digits straight into bytes: making a string for each number is several times slower.
import { encodeText } from '../files/text';

/** As in -0.000123456789. */
export const MAX_FLOAT_CHARS = 15;

const [ZERO, POINT, MINUS, EXPONENT] = encodeText('0.-e');

/** Enough to scale any 32-bit float to nine digits. */
const MAX_POWER = 55;
const POWERS = Float64Array.from({ length: 2 * MAX_POWER + 1 }, (_, i) =>
  Number(`1e${i - MAX_POWER}`),
);
const tenTo = (power: number): number => POWERS[power + MAX_POWER];

function digitCount(whole: number): number {
  let count = 1;
  while (whole >= tenTo(count)) count++;
  return count;
}

/** Writes `digits` (below 2³¹) with a point before the last `decimals`, and returns the end. */
function writeDecimal(out: Uint8Array, at: number, digits: number, decimals: number): number {
  const end = at + Math.max(digitCount(digits), decimals + 1) + (decimals > 0 ? 1 : 0);
  const point = decimals > 0 ? end - decimals - 1 : -1;
  for (let i = end - 1, rest = digits | 0; i >= at; i--) {
    if (i === point) out[i--] = POINT;
    const higher = (rest / 10) | 0;
    out[i] = ZERO + rest - 10 * higher;
    rest = higher;
  }
  return end;
}

/** Writes the fewest digits that read back as the 32-bit float `value`, and returns the end. */
export function writeFloat(out: Uint8Array, start: number, value: number): number {
  if (value === 0) return writeDecimal(out, start, 0, 0);
  if (!Number.isFinite(value)) {
    const word = encodeText(String(value));
    out.set(word, start);
    return start + word.length;
  }
  let at = start;
  if (value < 0) out[at++] = MINUS;
  const size = Math.abs(value);

  // Nine digits always do. If fewer than six would, six end in zeros.
  let decimals = 5 - Math.floor(Math.log10(size));
  let digits = Math.round(size * tenTo(decimals));
  for (let tried = 6; tried < 9 && Math.fround(digits / tenTo(decimals)) !== size; tried++) {
    digits = Math.round(size * tenTo(++decimals));
  }
  for (digits |= 0; digits % 10 === 0; decimals--) digits = (digits / 10) | 0;

  if (size >= 1e-4 && size < 1e9) {
    return decimals < 0
      ? writeDecimal(out, at, digits * tenTo(-decimals), 0)
      : writeDecimal(out, at, digits, decimals);
  }
  const afterFirst = digitCount(digits) - 1;
  const exponent = afterFirst - decimals;
  at = writeDecimal(out, at, digits, afterFirst);
  out[at++] = EXPONENT;
  if (exponent < 0) out[at++] = MINUS;
  return writeDecimal(out, at, Math.abs(exponent), 0);
}
