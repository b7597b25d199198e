// The file that a command writes, as for `--out`.
import { constants } from 'node:os';
import { InputError } from '../../core/document/input-error';
import { OutputFile } from '../../physics-worker/hosts/node/output-file';
import { whyNotWritten } from '../../physics-worker/hosts/node/output-target';

type Chunks = Iterable<Uint8Array> | AsyncIterable<Uint8Array>;

export const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Unlike a signal's own effect, an exit removes the draft. */
function exitBy(signal: NodeJS.Signals): void {
  process.exit(128 + constants.signals[signal]);
}

/** Signals are caught only meanwhile: a listener would not be heard while a run keeps the thread. */
async function writeAll(file: OutputFile, chunks: Chunks): Promise<void> {
  for (const signal of SIGNALS) process.on(signal, exitBy);
  try {
    for await (const chunk of chunks) await file.write(chunk);
    await file.keep();
  } finally {
    await file.discard();
    for (const signal of SIGNALS) process.off(signal, exitBy);
  }
}

/**
 * Call it before the work, so that a wrong place costs no waiting. It gives the function that writes
 * the result. `inputs` are the paths that the command has read.
 */
export function prepareOutFile(
  path: string,
  inputs: readonly string[],
): (chunks: Chunks) => Promise<void> {
  const complaint = (error: unknown): string => `${path}: ${whyNotWritten(error)}`;
  try {
    const file = new OutputFile(path, inputs);
    return (chunks) =>
      writeAll(file, chunks).catch((cause: unknown) => {
        throw new Error(complaint(cause), { cause });
      });
  } catch (cause) {
    throw new InputError(complaint(cause), { cause });
  }
}
