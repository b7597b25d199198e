import { significant } from '../../core/math/scalars';

/**
 * With `decimals`, or with up to `finest` for a value that somebody chose. That is one of a few
 * significant digits, also after a trip through an engine's 32-bit floats.
 */
export function formatNumber(value: number, decimals: number, finest = decimals): string {
  const short = significant(value, 4);
  let shown = decimals;
  if (Math.fround(short) === Math.fround(value)) {
    while (shown <= finest && Number(short.toFixed(shown)) !== short) shown++;
  }
  return value.toFixed(shown > finest ? decimals : shown).replace(/^-([0.]+)$/, '$1');
}
