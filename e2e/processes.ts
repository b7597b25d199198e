// What the app's processes cost. Linux only, since it reads /proc.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';

/** Those of all the app's processes. */
export function processIds({ app }) {
  const ids = execFileSync('pgrep', ['-g', String(app.process().pid)], { encoding: 'utf8' });
  return ids.trim().split('\n');
}

/** In s. The kernel counts user and system time in hundredths. */
function cpuTimeOf(id) {
  const fields = readFileSync(`/proc/${id}/stat`, 'utf8').split(') ')[1].split(' ');
  return (Number(fields[11]) + Number(fields[12])) / 100;
}

/** What all the app's processes use together over some seconds, in per cent of one core. */
export async function cpuShare(tumble, seconds) {
  const ids = processIds(tumble);
  const before = ids.map(cpuTimeOf);
  await new Promise((wake) => setTimeout(wake, 1000 * seconds));
  return (100 * ids.reduce((sum, id, i) => sum + cpuTimeOf(id) - before[i], 0)) / seconds;
}
