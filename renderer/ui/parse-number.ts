/**
 * Reads a number as people type it, such as "20,000" or "9,81", rounded to `finest` decimals.
 * Marks group thousands only in a field that shows no `decimals`, and a dot only if it takes none.
 */
export function parseNumber(text: string, decimals: number, finest = decimals): number | undefined {
  const bare = text.replace(/[\s'_]/g, '');
  const groups = finest === 0 ? /^\d{1,3}([.,]\d{3})+$/ : /^[1-9]\d{0,2}(,\d{3})+$/;
  const grouped = decimals === 0 && groups.test(bare);
  const value = Number(grouped ? bare.replace(/[.,]/g, '') : bare.replace(',', '.'));
  return bare === '' || !Number.isFinite(value) ? undefined : Number(value.toFixed(finest));
}

const METRES: Partial<Record<string, number>> = { mm: 0.001, cm: 0.01, m: 1, km: 1000 };

/** In m, from a number that may have a unit, such as "65 mm". */
export function parseLength(text: string, decimals: number, finest = decimals): number | undefined {
  const [, number = text, unit = ''] = /^(.*?)([mck]?m)\s*$/i.exec(text) ?? [];
  const metres = METRES[unit.toLowerCase()];
  if (metres === undefined) return parseNumber(text, decimals, finest);
  const value = parseNumber(number, decimals, finest + 3);
  return value === undefined ? undefined : Number((value * metres).toFixed(finest));
}
