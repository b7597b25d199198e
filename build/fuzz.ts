// npm run fuzz. The targets are in physics-worker/testing/fuzz; this watches over them.
import { Command as Program } from '@commander-js/extra-typings';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { OUT, ROOT } from './paths';
import { compileAddons, NATIVE_ENGINES } from './setup/addons';
import { announce, capture, SetupError } from './shell';

const READERS = [
  ...['scene', 'replay', 'physics', 'obj', 'stl', 'gltf', 'png', 'hdr'],
  ...['levels', 'lbreakout', 'lesson'],
];
const TARGETS = [...READERS, ...NATIVE_ENGINES.map(({ id }) => id)];
const SANITIZED = join(OUT, 'fuzz');
const RUNNER = join(ROOT, 'physics-worker/testing/fuzz/run.ts');
/** A case that takes longer has hung. */
const PATIENCE_MS = 30_000;
const MAX_FINDINGS = 10;

/** Builds a target's addon with the sanitizers, if it has one, and says how to run it. */
function prepare(target: string): { folder: string; env: NodeJS.ProcessEnv } {
  const engine = NATIVE_ENGINES.find(({ id }) => id === target);
  if (!engine) return { folder: '', env: process.env };
  if (process.platform !== 'linux') throw new SetupError('Addons are fuzzed on Linux, with GCC.');
  compileAddons(engine, SANITIZED, { sanitize: true });
  const env = {
    ...process.env,
    // Node is not built with it, and it has to come first.
    LD_PRELOAD: capture(['c++', '-print-file-name=libasan.so']).trim(),
    // Node frees little at its end.
    ASAN_OPTIONS: 'detect_leaks=0:handle_abort=1:handle_sigill=1',
    UBSAN_OPTIONS: 'print_stacktrace=1',
  };
  return { folder: SANITIZED, env };
}

interface Batch {
  cases: number;
  /** Those that got as far as moving a body. */
  accepted: number;
  /** What the last case left on standard error, if it failed. */
  failure?: string;
}

/** Runs cases in another process, up to the first that fails. */
async function runBatch(args: string[], env: NodeJS.ProcessEnv): Promise<Batch> {
  const child = spawn(process.execPath, ['--import', 'tsx', RUNNER, ...args], { cwd: ROOT, env });
  const batch = { cases: 0, accepted: 0 };
  let errors = '';
  const watchdog = setTimeout(() => {
    errors += `No answer for ${PATIENCE_MS / 1000} s.\n`;
    child.kill('SIGKILL');
  }, PATIENCE_MS);
  child.stderr.on('data', (text: Buffer) => (errors += text.toString()));
  child.stdout.on('data', (marks: Buffer) => {
    watchdog.refresh();
    batch.cases += marks.toString().split('?').length - 1;
    batch.accepted += marks.toString().split('+').length - 1;
  });
  const [code, signal] = (await once(child, 'close')) as [number | null, string | null];
  clearTimeout(watchdog);
  if (code === 0) return batch;
  if (batch.cases === 0) throw new SetupError(`The target did not start:\n${errors}`);
  return { ...batch, failure: `${errors}${signal ?? ''}` };
}

/** Returns how many findings there were. */
async function fuzzTarget(
  target: string,
  limits: { seed: number; cases: number; seconds: number },
): Promise<number> {
  const { folder, env } = prepare(target);
  announce(`Fuzzing ${target}`);
  const end = Date.now() + 1000 * limits.seconds;
  let [cases, accepted, findings] = [0, 0, 0];
  while (findings < MAX_FINDINGS && cases < limits.cases && Date.now() < end) {
    const left = [limits.seed + cases, limits.cases - cases, (end - Date.now()) / 1000];
    const batch = await runBatch([target, folder, ...left.map(String)], env);
    cases += batch.cases;
    accepted += batch.accepted;
    if (batch.failure === undefined) break;
    findings++;
    const again = `npm run fuzz -- ${target} --seed ${limits.seed + cases - 1} --cases 1`;
    console.log(`\nFinding: ${again}\n${batch.failure}`);
  }
  console.log(`${target}: ${cases} cases, ${accepted} accepted, ${findings} findings`);
  return findings;
}

function wholeNumber(text: string): number {
  if (!/^\d+$/.test(text)) throw new SetupError(`"${text}" is not a whole number.`);
  return Number(text);
}

export async function fuzz(args: string[]): Promise<number> {
  const program = new Program('npm run fuzz --')
    .argument('[targets...]', `some of ${TARGETS.join(', ')}`, TARGETS)
    .option('--seed <n>', 'of the first case; the others count on from it', wholeNumber, 1)
    .option('--seconds <n>', 'for each target', wholeNumber, 30)
    .option('--cases <n>', 'the most for each target', wholeNumber, Infinity)
    .parse(args, { from: 'user' });
  const [targets] = program.processedArgs;
  const unknown = targets.find((target) => !TARGETS.includes(target));
  if (unknown) throw new SetupError(`"${unknown}" is not one of ${TARGETS.join(', ')}.`);

  let findings = 0;
  for (const target of targets) findings += await fuzzTarget(target, program.opts());
  return findings > 0 ? 1 : 0;
}
