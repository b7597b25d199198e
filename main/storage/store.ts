import { existsSync, mkdirSync, readFileSync, renameSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { z } from 'zod';
import { parseJson } from '../../core/formats/files/json';
import { decodeText } from '../../core/formats/files/text';
import { whyNotWritten, writeWhole } from './write-whole';

/** A JSON file in the user's data folder. It holds `format`, `version` and the value's fields. */
export interface StoredFile<T> {
  name: string;
  format: string;
  version: number;
  schema: z.ZodType<T>;
  initial: T;
}

/** Keeps a value in a versioned file. Writes are atomic, and a file it cannot read is never lost. */
export class Store<T extends object> {
  readonly #path: string;
  #value: T;
  #writable = true;
  #lastWriteFailed = false;

  constructor(
    folder: string,
    private readonly file: StoredFile<T>,
    private readonly notify: (text: string) => void,
  ) {
    this.#path = join(folder, file.name);
    this.#value = existsSync(this.#path) ? this.#read() : file.initial;
  }

  get value(): T {
    return this.#value;
  }

  update(change: Partial<T>): void {
    this.#value = { ...this.#value, ...change };
    if (!this.#writable) return;
    const { name, format, version } = this.file;
    try {
      mkdirSync(dirname(this.#path), { recursive: true });
      writeWhole(this.#path, `${JSON.stringify({ format, version, ...this.#value })}\n`);
      this.#lastWriteFailed = false;
    } catch (error) {
      if (!this.#lastWriteFailed)
        this.notify(`${name} could not be saved: ${whyNotWritten(error)}.`);
      this.#lastWriteFailed = true;
    }
  }

  #read(): T {
    const { name, format, version, schema, initial } = this.file;
    try {
      const data = parseJson(decodeText(readFileSync(this.#path)));
      const header = z.object({ format: z.literal(format), version: z.int().min(1) }).parse(data);
      if (header.version <= version) return schema.parse(data);
      this.#writable = false;
      this.notify(
        `${name} is from a newer Tumble. It is left as it is, so changes will not be saved.`,
      );
    } catch {
      this.#setAside();
    }
    return initial;
  }

  #setAside(): void {
    const { name } = this.file;
    let aside = `${this.#path}.damaged`;
    for (let n = 2; existsSync(aside); n++) aside = `${this.#path}.damaged-${n}`;
    try {
      renameSync(this.#path, aside);
      this.notify(
        `${name} was damaged, so Tumble has started a new one. The old one is kept as ${aside}`,
      );
    } catch {
      this.#writable = false;
      this.notify(`${name} cannot be read. It is left as it is, so changes will not be saved.`);
    }
  }
}
