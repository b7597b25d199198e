// What the command line prints. Results go to standard output, everything else to standard error.
import { warningsOf } from '../../core/contracts/compare';

/** Users' names stay text: a control character in one could rewrite the terminal. */
function printable(text: string): string {
  return text.replace(/[^\P{Cc}\n]/gu, '\uFFFD');
}

export function warn(message: string): void {
  console.error(`tumble: ${printable(message)}`);
}

/** Each once, with the engines that it concerns. */
export function warnOfEngines(
  results: readonly { engine: string; warnings: readonly string[] }[],
): void {
  for (const { warning, engines } of warningsOf(results)) warn(`${engines.join(', ')}: ${warning}`);
}

export const vector = (parts: readonly number[]): string =>
  parts.map((part) => part.toFixed(3).padStart(8)).join(' ');

/** Lines up columns: text to the left, numbers to the right. */
export function table(head: readonly string[], rows: readonly (readonly string[])[]): string {
  const all = [head, ...rows].map((row) => row.map((cell) => cell.replaceAll('\n', ' ')));
  const columns = head.map((_, i) => ({
    width: all.reduce((widest, row) => Math.max(widest, row[i].length), 0),
    numeric: i > 0 && rows.every((row) => /^[-−–\d ]/.test(row[i])),
  }));
  const pad = (cell: string, i: number): string =>
    columns[i].numeric ? cell.padStart(columns[i].width) : cell.padEnd(columns[i].width);
  return all.map((row) => row.map(pad).join('  ').trimEnd()).join('\n');
}

export function printResult<T>(
  result: T,
  asJson: boolean | undefined,
  describe: (result: T) => string,
): void {
  if (process.stderr.isTTY) process.stderr.write('\r\x1b[K');
  process.stdout.write(
    `${asJson ? JSON.stringify(result, undefined, 2) : printable(describe(result))}\n`,
  );
}

/** Shows progress once work has gone on for a while: in place on a terminal, else as a few lines. */
export function createProgress(): (label: string, share: number) => void {
  const { isTTY } = process.stderr;
  let nextAt = performance.now() + (isTTY ? 500 : 5000);
  return (label, share) => {
    if (performance.now() < nextAt) return;
    nextAt = performance.now() + (isTTY ? 100 : 5000);
    const line = `${label}: ${Math.floor(100 * share)}%`;
    process.stderr.write(isTTY ? `\r\x1b[K${line}` : `${line}\n`);
  };
}
