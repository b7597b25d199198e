/** A number for reading: a true minus sign, no "−0.00", and a power of ten when it is huge. */
export function figure(value: number, decimals = 2): string {
  const size = Math.abs(value);
  if (!Number.isFinite(size)) return '–';
  const digits =
    size >= 1e7
      ? size.toExponential(1).replace('+', '')
      : size >= 1e4
        ? Math.round(size).toLocaleString('en-US')
        : size.toFixed(decimals);
  return value < 0 && /[1-9]/.test(digits) ? `−${digits}` : digits;
}
