import { significant } from '../../math/scalars';

/** Without it, spreadsheets read UTF-8 as the local code page. */
export const BYTE_ORDER_MARK = '\ufeff';

/** What is not a finite number or text is left empty. */
export type Cell = string | number | null | undefined;

export function textField(text: string): string {
  // A spreadsheet would run these as formulas.
  const inert = /^[=+\-@\t\r]/.test(text) ? `'${text}` : text;
  // Some spreadsheets also split at semicolons and tabs.
  return /[",;\t\r\n]/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
}

function field(cell: Cell): string {
  if (typeof cell === 'string') return textField(cell);
  // Twelve digits drop the noise of sums and products, as in 3 × 0.1.
  return typeof cell === 'number' && Number.isFinite(cell) ? String(significant(cell, 12)) : '';
}

export const csvLine = (cells: readonly Cell[]): string => `${cells.map(field).join(',')}\r\n`;
