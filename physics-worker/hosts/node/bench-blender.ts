// Times a whole `tumble run --out F.glb` against Blender's simulation of the same boxes.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { InputError } from '../../../core/document/input-error';
import { writeScene } from '../../../core/formats/scene/write-scene';
import { median } from '../../../core/math/statistics';
import script from '../../benchmarks/blender.py?raw';
import { PILE_FRICTION, pileOnPlane } from '../../benchmarks/pile';
import type { Contender, OnProgress } from './bench-checks';

export const BAKE = { bodies: 2000, steps: 400 };

export interface BakeOptions {
  bodies: number;
  steps: number;
  runs: number;
  /** Blender's executable, and the words that start this command line. */
  blender: string;
  tumble: readonly string[];
}

export interface BakeTimes extends Pick<BakeOptions, 'bodies' | 'steps' | 'runs'> {
  /** Times are medians, in s. Blender's is without its start, building the scene, or any export. */
  blender: { version: string; seconds: number };
  engines: { engine: string; threads: number; seconds: number; speedup: number }[];
}

/** Gives what it printed. */
function execute([program, ...args]: readonly string[]): string {
  const { error, status, stdout, stderr } = spawnSync(program, args, { encoding: 'utf8' });
  if (error && 'code' in error && error.code === 'ENOENT')
    throw new InputError(
      `"${program}" was not found. Install Blender, or give its path after --blender.`,
    );
  if (error ?? status !== 0)
    throw new Error(`${program} failed. ${error?.message ?? stderr.trim()}`);
  return stdout;
}

function timeBlender(blender: string, scriptFile: string, jobFile: string): BakeTimes['blender'] {
  const flags = ['--background', '--factory-startup', '--python-exit-code', '1'];
  const printed = execute([blender, ...flags, '--python', scriptFile, '--', jobFile]);
  const result = /^RESULT (.*)$/m.exec(printed)?.[1];
  if (!result) throw new InputError(`"${blender}" gave no time. Is it Blender?`);
  return JSON.parse(result) as BakeTimes['blender'];
}

/** They take turns, so that a busy spell slows them all. */
export function benchBake(
  engines: readonly Contender[],
  { bodies, steps, runs, blender, tumble }: BakeOptions,
  onProgress: OnProgress,
): BakeTimes {
  const folder = mkdtempSync(join(tmpdir(), 'tumble-bench-'));
  const put = (name: string, content: string | Uint8Array): string => {
    writeFileSync(join(folder, name), content);
    return join(folder, name);
  };
  try {
    const scene = pileOnPlane(bodies);
    const { gravity, timestep } = scene;
    const job = { gravity, timestep, steps, friction: PILE_FRICTION, boxes: scene.bodies };
    const [scriptFile, jobFile] = [put('bake.py', script), put('job.json', JSON.stringify(job))];
    const run = [...tumble, 'run', put('pile.tumble', writeScene(scene, new Map()))];
    run.push('--steps', String(steps), '--out', join(folder, 'pile.glb'));

    const rounds = Array.from({ length: runs }, (_, round) => {
      onProgress('baking', round / runs);
      const theirs = timeBlender(blender, scriptFile, jobFile);
      const ours = engines.map(({ id, engine }) => {
        const start = performance.now();
        execute([...run, '--engine', id, '--threads', String(engine.threads)]);
        return (performance.now() - start) / 1000;
      });
      return { theirs, ours };
    });
    const theirs = median(rounds.map((round) => round.theirs.seconds));
    return {
      ...{ bodies, steps, runs },
      blender: { version: rounds[0].theirs.version, seconds: theirs },
      engines: engines.map(({ id, engine }, i) => {
        const seconds = median(rounds.map(({ ours }) => ours[i]));
        return { engine: id, threads: engine.threads, seconds, speedup: theirs / seconds };
      }),
    };
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
