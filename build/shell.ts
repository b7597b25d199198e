import { spawn, spawnSync, type SpawnSyncOptions } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { ROOT } from './paths';

export type Command = readonly [program: string, ...args: string[]];

/** A set-up step that cannot go on. Its message is the whole story: no stack trace is shown. */
export class SetupError extends Error {}

export const isRoot = (): boolean => process.getuid?.() === 0;

/** Progress goes to standard error, so that `tumble --json` keeps standard output to itself. */
export function announce(step: string): void {
  console.error(`› ${step}`);
}

export function findOnPath(program: string, env = process.env): string | undefined {
  return (env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) => ['.exe', ''].map((end) => join(folder, program + end)))
    .find((path) => existsSync(path));
}

export const isOnPath = (program: string): boolean => findOnPath(program) !== undefined;

/** The command for an npm package's executable, in a form that needs no shell on any platform. */
export function tool(packageName: string, binName = packageName): Command {
  const folder = join(ROOT, 'node_modules', packageName);
  const manifest = readFileSync(join(folder, 'package.json'), 'utf8');
  const { bin } = JSON.parse(manifest) as { bin: string | Record<string, string> };
  return [process.execPath, join(folder, typeof bin === 'string' ? bin : bin[binName])];
}

/** Runs a command quietly and returns its output. On failure the error holds the output's end. */
export function capture([program, ...args]: Command, options: SpawnSyncOptions = {}): string {
  const result = spawnSync(program, args, {
    cwd: ROOT,
    maxBuffer: 1 << 28,
    ...options,
    encoding: 'utf8',
  });
  if (result.status === 0) return result.stdout;
  const output = result.error?.message ?? `${result.stdout}${result.stderr}`.trim().slice(-4000);
  throw new SetupError(`${[program, ...args].join(' ')} failed:\n${output}`);
}

/** Runs a command on this terminal and returns its exit code. */
export async function run([program, ...args]: Command, cwd = ROOT): Promise<number> {
  const child = spawn(program, args, { cwd, stdio: 'inherit' });
  const forward = (signal: NodeJS.Signals): boolean => child.kill(signal);
  process.on('SIGTERM', forward);
  const [code] = (await once(child, 'exit')) as [number | null];
  process.off('SIGTERM', forward);
  return code ?? 1;
}
