/** Reads a number as people type it, such as "20,000" or "9,81", rounded to `decimals`. */
export function parseNumber(text: string, decimals: number): number | undefined {
  const bare = text.replace(/[\s'_]/g, '');
  const grouped = decimals === 0 && /^\d{1,3}([.,]\d{3})+$/.test(bare);
  const value = Number(grouped ? bare.replace(/[.,]/g, '') : bare.replace(',', '.'));
  return bare === '' || !Number.isFinite(value) ? undefined : Number(value.toFixed(decimals));
}
