// How `tumble render` hands its work to the app that it starts.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Deserializer, Serializer } from 'node:v8';
import type { RenderJob } from '../../core/contracts/ipc/film';

/** With the temporary folder that holds the job, and is that app's data folder. */
export const RENDER_FLAG = '--tumble-render=';
const JOB_FILE = 'job';

export interface JobFile {
  job: RenderJob;
  /** An absolute path. */
  out: string;
}

/** Not `v8.serialize`, whose typed arrays come back as views on the whole file. */
export function writeJobFile(folder: string, file: JobFile): void {
  const serializer = new Serializer();
  serializer.writeHeader();
  serializer.writeValue(file);
  writeFileSync(join(folder, JOB_FILE), serializer.releaseBuffer());
}

export function readJobFile(folder: string): JobFile {
  const deserializer = new Deserializer(readFileSync(join(folder, JOB_FILE)));
  deserializer.readHeader();
  return deserializer.readValue() as JobFile;
}
