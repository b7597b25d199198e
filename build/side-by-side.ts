import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { ROOT } from './paths';
import { announce, type Command } from './shell';

async function runAndReport(name: string, [program, ...args]: Command): Promise<boolean> {
  const start = performance.now();
  const child = spawn(program, args, { cwd: ROOT, stdio: ['ignore', 'pipe', 'pipe'] });
  const output: Buffer[] = [];
  for (const stream of [child.stdout, child.stderr])
    stream.on('data', (chunk: Buffer) => output.push(chunk));
  const stop = (): boolean => child.kill();
  process.on('SIGTERM', stop);
  const [code] = (await once(child, 'close')) as [number | null];
  process.off('SIGTERM', stop);

  const seconds = Math.round((performance.now() - start) / 1000);
  announce(`${name}: ${code === 0 ? 'passed' : 'FAILED'} after ${seconds} s`);
  process.stdout.write(Buffer.concat(output));
  return code === 0;
}

/** Runs named commands at once, and shows each one's output whole as it ends. Returns an exit code. */
export async function runSideBySide(commands: Record<string, Command>): Promise<number> {
  const names = Object.keys(commands);
  announce(`Side by side: ${names.join(', ')}`);
  const passed = await Promise.all(names.map((name) => runAndReport(name, commands[name])));
  const failed = names.filter((_, index) => !passed[index]);
  if (failed.length === 0) return 0;
  announce(`Failed: ${failed.join(', ')}`);
  return 1;
}
