import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { readInputFile } from '../../physics-worker/hosts/node/files';
import { campaign } from '../../physics-worker/modes/breakout/campaign';
import { isPlayable, type LevelSet } from '../../core/contracts/breakout/level';
import { InputError } from '../../core/document/input-error';
import { readLevelSet } from '../../core/formats/levels/level-set';
import { CAMPAIGN_ID, type LevelSetSummary } from '../../core/contracts/ipc/breakout-records';
import { safeFileName } from '../storage/file-name';
import { writeWhole } from '../storage/write-whole';

interface Entry extends LevelSetSummary {
  read: () => LevelSet;
}

function entryFor(id: string, source: Entry['source'], read: () => LevelSet): Entry {
  const { name, levels } = read();
  return { id, name, source, playableLevels: levels.filter(isPlayable).length, read };
}

/** The bytes are kept rather than the levels, which are a hundred times their size. */
function entryFromFile(name: string, bytes: Uint8Array, source: Entry['source']): Entry {
  const id = createHash('sha256').update(bytes).digest('hex').slice(0, 16);
  const entry = entryFor(id, source, () => readLevelSet(name, bytes));
  if (entry.playableLevels === 0) throw new InputError('none of its levels has a brick to break');
  return entry;
}

function pathsIn(folder: string): string[] {
  try {
    return readdirSync(folder).map((name) => join(folder, name));
  } catch {
    return []; // Most of the folders where sets may be do not exist.
  }
}

/** Files that are no level sets are passed over: nobody asked for them. */
function entriesIn(folders: readonly string[], source: Entry['source']): Entry[] {
  const entries = folders.flatMap(pathsIn).flatMap((path) => {
    try {
      return [entryFromFile(basename(path), readInputFile(path), source)];
    } catch (error) {
      if (error instanceof InputError) return [];
      throw error;
    }
  });
  return entries.sort((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true }));
}

/** Every level set that can be played: the campaign, those that were opened, and those installed. */
export class LevelLibrary {
  readonly #entries = new Map<string, Entry>();
  #scanned = false;

  /** `folder` holds a copy of each opened set, so that a saved game outlives the user's file. */
  constructor(
    private readonly folder: string,
    private readonly installedFolders: readonly string[],
  ) {}

  list(): LevelSetSummary[] {
    this.#scan();
    return [...this.#entries.values()].map(({ id, name, playableLevels, source }) => ({
      id,
      name,
      playableLevels,
      source,
    }));
  }

  get(id: string): LevelSet | undefined {
    // The page asks for it as it starts, which should not wait for a search of the disk.
    if (id === CAMPAIGN_ID) return campaign();
    if (!this.#entries.has(id)) this.#scan();
    return this.#entries.get(id)?.read();
  }

  /** Returns the set's id. Throws InputError if it has nothing to play. */
  add(name: string, bytes: Uint8Array, onCopyFailure: (error: Error) => void): string {
    const entry = entryFromFile(name, bytes, 'opened');
    this.#scan();
    if (this.#entries.has(entry.id)) return entry.id;
    this.#entries.set(entry.id, entry);
    try {
      mkdirSync(join(this.folder, entry.id), { recursive: true });
      writeWhole(join(this.folder, entry.id, safeFileName(name)), bytes);
    } catch (error) {
      onCopyFailure(error as Error);
    }
    return entry.id;
  }

  #scan(): void {
    if (this.#scanned) return;
    this.#scanned = true;
    const found = [
      entryFor(CAMPAIGN_ID, 'campaign', campaign),
      ...entriesIn(pathsIn(this.folder), 'opened'),
      ...entriesIn(this.installedFolders, 'installed'),
    ];
    for (const entry of found) if (!this.#entries.has(entry.id)) this.#entries.set(entry.id, entry);
  }
}
