import { randomUUID } from 'node:crypto';
import { rmSync, writeFileSync } from 'node:fs';
import { type FileHandle, open, rename } from 'node:fs/promises';
import { draftPath, type OutputTarget, outputTarget } from './output-target';

/**
 * A file that is written piece by piece beside its place, and takes that place only when it is whole.
 * Nothing is on the disk before the first piece, so work that is killed until then leaves no trace.
 */
export class OutputFile {
  readonly #target: OutputTarget;
  readonly #draft: string;
  #end = 0;
  #handle: Promise<FileHandle> | undefined;

  /** Throws, for `whyNotWritten`, if `path` cannot be written or is one of `inputs`. */
  constructor(path: string, inputs: readonly string[]) {
    this.#target = outputTarget(path, inputs);
    this.#draft = draftPath(this.#target, randomUUID());
    this.#createDraft(); // Only trying tells for certain that the folder takes it.
    this.#removeDraft();
  }

  /** After the last piece, or at a place in the file. */
  async write(chunk: Uint8Array, at = this.#end): Promise<void> {
    this.#end = at + chunk.length;
    const handle = await this.#open();
    for (let done = 0; done < chunk.length;)
      done += (await handle.write(chunk, done, chunk.length - done, at + done)).bytesWritten;
  }

  async keep(): Promise<void> {
    const handle = await this.#open();
    await handle.sync();
    await handle.close();
    await rename(this.#draft, this.#target.path);
  }

  /** Always call it last. A file that has been kept stays. */
  async discard(): Promise<void> {
    const handle = await this.#handle?.catch(() => undefined);
    await handle?.close();
    this.#removeDraft();
  }

  #open(): Promise<FileHandle> {
    if (!this.#handle) this.#createDraft();
    return (this.#handle ??= open(this.#draft, 'r+'));
  }

  /** At once, so that an exit cannot come before the file that it has to remove. */
  #createDraft(): void {
    writeFileSync(this.#draft, '', { flag: 'wx', mode: this.#target.mode });
    process.on('exit', this.#removeDraft);
  }

  readonly #removeDraft = (): void => {
    process.off('exit', this.#removeDraft);
    rmSync(this.#draft, { force: true });
  };
}
