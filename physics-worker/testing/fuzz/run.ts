// Runs one target's cases for build/fuzz.ts, which outlives a crash or a hang in this process.
import { writeSync } from 'node:fs';
import { inspect } from 'node:util';
import { Chance } from './chance';

const [target, addonFolder, ...numbers] = process.argv.slice(2);
const [first, count, seconds] = numbers.map(Number);

const logCall = (name, args) =>
  writeSync(2, `${name} ${inspect(args, { breakLength: Infinity, compact: true })}\n`);

const run = addonFolder
  ? (await import('./addons')).addonTarget(target, addonFolder, count === 1 ? logCall : undefined)
  : await (await import('./readers')).readerTarget(target);

const end = performance.now() + 1000 * seconds;
for (let seed = first; seed < first + count && performance.now() < end; seed++) {
  // Unbuffered, so that the last mark is that of the case which never ended.
  writeSync(1, '?');
  try {
    writeSync(1, (await run(new Chance(seed))) ? '+' : '-');
  } catch (error) {
    writeSync(2, `${inspect(error)}\n`);
    process.exit(1);
  }
}
