import { MessageChannelMain } from 'electron';
import { basename } from 'node:path';
import type { SceneData } from '../../core/document/schema';
import { filesUsedBy } from '../../core/formats/replay/replay-file';
import { sceneChunks } from '../../core/formats/scene/write-scene';
import { messageOf } from '../../core/text/message-of';
import type { Page } from '../page';
import { ENGINES_FOLDER } from '../paths';
import { writeWholeInBackground } from '../storage/write-whole';
import { sourcesOf } from './copied-files';
import type { Content, JobResult, Source, Sources } from './jobs';
import { runJob } from './run-job';

/** What was read. Its assets have gone straight to the page, under the number `delivery`. */
type Read = JobResult<'open'> & { delivery: number };

/** Those of the sources that are used. */
function filesOf({ scene, recording }: Content, sources: Sources): Sources['files'] {
  const named = filesUsedBy(scene, recording);
  // Opening the result would look for such a file on the disk, where the page has no say.
  const unknown = named.find((file) => !sources.needs.has(file));
  if (unknown !== undefined) throw new Error(`${unknown} is not one of the scene's files`);
  return sourcesOf(sources, named).files;
}

/** Reads scenes one by one, with the progress shown, and writes them one by one. */
export class SceneDisk {
  #readings = new AbortController();
  #read: Promise<unknown> = Promise.resolve();
  #written: Promise<unknown> = Promise.resolve();
  #deliveries = 0;

  constructor(private readonly page: Page) {}

  /** Resolves when the writings so far are over. */
  get written(): Promise<unknown> {
    return this.#written;
  }

  /** Undefined if it was cancelled, or failed and a notice says why. */
  read(source: Source): Promise<Read | undefined> {
    const { signal } = this.#readings;
    const reading = this.#read.then(() =>
      signal.aborted ? undefined : this.#open(source, signal),
    );
    this.#read = reading;
    return reading;
  }

  /** Also those that wait their turn. */
  cancelReading(): void {
    this.#readings.abort();
    this.#readings = new AbortController();
  }

  /** Rejects with a reason for the user. */
  async write(path: string, content: Content, sources: Sources): Promise<void> {
    const files = filesOf(content, sources);
    return this.#inTurn(() => runJob('save', { path, content, files }));
  }

  /** For what is written again and again: it starts no process, and encodes each file only once. */
  async writeCopy(path: string, scene: SceneData, sources: Sources): Promise<void> {
    const files = filesOf({ scene }, sources);
    return this.#inTurn(() => writeWholeInBackground(path, sceneChunks(scene, files)));
  }

  #inTurn(write: () => Promise<void>): Promise<void> {
    const writing = this.#written.then(write);
    this.#written = writing.catch(() => undefined);
    return writing;
  }

  async #open(source: Source, signal: AbortSignal): Promise<Read | undefined> {
    const { send, notify } = this.page;
    const path = 'path' in source ? source.path : '';
    const { port1, port2 } = new MessageChannelMain();
    const delivery = ++this.#deliveries;
    send('opening', { label: `Opening ${basename(path) || 'the scene'}` });
    this.page.sendPort(delivery, port2);
    try {
      const read = await runJob(
        'open',
        { source, enginesFolder: ENGINES_FOLDER },
        {
          signal,
          toPage: port1,
          onProgress: ({ label, share }) => send('opening', { label, share: share || undefined }),
        },
      );
      return { ...read, delivery };
    } catch (error) {
      if (!signal.aborted) notify(messageOf(error).replace(path, () => basename(path)));
      return undefined;
    } finally {
      send('opening', undefined);
    }
  }
}
