import { basename } from 'node:path';
import { filesUsedBy } from '../../core/formats/replay/replay-file';
import type { Page } from '../page';
import { ENGINES_FOLDER } from '../paths';
import type { Content, JobResult, Source, Sources } from './jobs';
import { runJob } from './run-job';

/** Runs the jobs on scenes: the latest reading, with its progress shown, and writings one by one. */
export class SceneDisk {
  #reading: AbortController | undefined;
  #written: Promise<unknown> = Promise.resolve();

  constructor(private readonly page: Page) {}

  /** Resolves when the writings so far are over. */
  get written(): Promise<unknown> {
    return this.#written;
  }

  /** Undefined if it was cancelled, or failed and a notice says why. */
  async read(source: Source): Promise<JobResult<'open'> | undefined> {
    const { send, notify } = this.page;
    const path = 'path' in source ? source.path : '';
    this.cancelReading();
    const reading = (this.#reading = new AbortController());
    send('opening', { label: `Opening ${basename(path) || 'the scene'}` });
    try {
      return await runJob(
        'open',
        { source, enginesFolder: ENGINES_FOLDER },
        {
          signal: reading.signal,
          onProgress: ({ label, share }) => send('opening', { label, share: share || undefined }),
        },
      );
    } catch (error) {
      if (!reading.signal.aborted)
        notify((error as Error).message.replace(path, () => basename(path)));
      return undefined;
    } finally {
      if (this.#reading === reading) send('opening', undefined);
    }
  }

  cancelReading(): void {
    this.#reading?.abort();
  }

  /** Embeds those of the sources that are used. Rejects with a reason for the user. */
  async write(path: string, content: Content, { files: all, needs }: Sources): Promise<void> {
    const named = filesUsedBy(content.scene, content.recording);
    // Opening the result would look for such a file on the disk, where the page has no say.
    const unknown = named.find((file) => !needs.has(file));
    if (unknown !== undefined) throw new Error(`${unknown} is not one of the scene's files`);
    const used = new Set(named.flatMap((file) => needs.get(file) ?? []));
    const files = new Map([...all].filter(([file]) => used.has(file)));
    const writing = this.#written.then(() => runJob('save', { path, content, files }));
    this.#written = writing.catch(() => undefined);
    return writing;
  }
}
