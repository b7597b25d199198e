// The files of a film. As any export, they take their places only when all of it is there.
import { randomUUID } from 'node:crypto';
import { mkdirSync, rmSync } from 'node:fs';
import { rename, writeFile } from 'node:fs/promises';
import { extname, join } from 'node:path';
import type { FilmOrder } from '../../core/contracts/film';
import { OutputFile } from '../../physics-worker/hosts/node/output-file';
import { draftPath, outputTarget } from '../../physics-worker/hosts/node/output-target';

export type FilmShape = Pick<FilmOrder, 'format' | 'frames'>;

export interface FilmOutput {
  write(bytes: Uint8Array, at: number): Promise<void>;
  keep(): Promise<void>;
  /** Always call it last. What has been kept stays. */
  discard(): Promise<void>;
}

const isSequence = ({ format, frames }: FilmShape): boolean => format === 'png' && frames > 1;

/** A sequence for `shot.png` is `shot-0000.png`, `shot-0001.png` and so on. */
export function filmPaths(path: string, shape: FilmShape): string[] {
  if (!isSequence(shape)) return [path];
  const extension = extname(path);
  const stem = path.slice(0, path.length - extension.length);
  const digits = Math.max(4, String(shape.frames - 1).length);
  return Array.from(
    { length: shape.frames },
    (_, frame) => `${stem}-${String(frame).padStart(digits, '0')}${extension}`,
  );
}

/** Its frames wait in a hidden folder beside their places. */
class OutputSequence implements FilmOutput {
  readonly #targets: string[];
  readonly #drafts: string;

  constructor(paths: readonly string[], inputs: readonly string[]) {
    this.#targets = paths.map((path) => outputTarget(path, inputs).path);
    this.#drafts = draftPath({ path: this.#targets[0] }, randomUUID());
    mkdirSync(this.#drafts);
    process.on('exit', this.#removeDrafts);
  }

  write(bytes: Uint8Array, frame: number): Promise<void> {
    return writeFile(join(this.#drafts, String(frame)), bytes);
  }

  async keep(): Promise<void> {
    for (const [frame, path] of this.#targets.entries())
      await rename(join(this.#drafts, String(frame)), path);
  }

  discard(): Promise<void> {
    return Promise.resolve(this.#removeDrafts());
  }

  readonly #removeDrafts = (): void => {
    process.off('exit', this.#removeDrafts);
    rmSync(this.#drafts, { recursive: true, force: true });
  };
}

/** Throws, for `whyNotWritten`, if the film cannot be written there or would replace one of `inputs`. */
export function openFilmOutput(
  path: string,
  shape: FilmShape,
  inputs: readonly string[],
): FilmOutput {
  return isSequence(shape)
    ? new OutputSequence(filmPaths(path, shape), inputs)
    : new OutputFile(path, inputs);
}
