/** From here on, a number is written with a power of ten. */
export const HUGE = 1e7;

/** With commas between the thousands. */
export const grouped = (value: number): string => value.toLocaleString('en');

/** A number for reading: a true minus sign, no "−0.00", and a power of ten when it is huge. */
export function figure(value: number, decimals = 2): string {
  const size = Math.abs(value);
  if (!Number.isFinite(size)) return '–';
  const digits =
    size >= HUGE
      ? size.toExponential(1).replace('+', '')
      : size >= 1e4
        ? grouped(Math.round(size))
        : size.toFixed(decimals);
  return value < 0 && /[1-9]/.test(digits) ? `−${digits}` : digits;
}

/** Three figures that matter, with no exponent. */
export const roughly = (value: number): string =>
  value.toLocaleString('en', { maximumSignificantDigits: 3 });
