import { randomBytes } from 'node:crypto';
import { type FileHandle, open, rename, rm } from 'node:fs/promises';

/** A file that is written piece by piece beside its place, and takes that place only when it is whole. */
export class OutputFile {
  static async open(path: string): Promise<OutputFile> {
    const draft = `${path}.${randomBytes(4).toString('hex')}.part`;
    return new OutputFile(path, draft, await open(draft, 'wx'));
  }

  private constructor(
    private readonly path: string,
    private readonly draft: string,
    private readonly handle: FileHandle,
  ) {}

  write(chunk: Uint8Array): Promise<void> {
    return this.handle.appendFile(chunk);
  }

  async keep(): Promise<void> {
    await this.handle.sync();
    await this.handle.close();
    await rename(this.draft, this.path);
  }

  /** Does nothing once the file has been kept. */
  async discard(): Promise<void> {
    await this.handle.close();
    await rm(this.draft, { force: true });
  }
}
